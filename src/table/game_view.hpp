#pragma once

#include "draw/drawing.hpp"
#include "store/save/saver.hpp"
#include "table/artwork.hpp"
#include "table/settings_in_force.hpp"
#include "table/table_scene.hpp"
#include "ui/choices.hpp"

namespace pegs {

/// One part of a setup, and the way to replace it.
template <class Value>
struct Editable {
    Value value;
    std::function<void(Value)> replace;

    /// What a control does: it replaces the value with a copy that `change` has been at.
    template <class Change>
    auto edit(const Change& change) const {
        return [self = *this, change](const auto&... arguments) {
            Value changed = self.value;
            change(changed, arguments...);
            self.replace(std::move(changed));
        };
    }
};

/// One step of the rules, and the picture for it, drawn round a point at a scale. At 1 it fits `lesson_size`.
struct Lesson {
    std::string title;
    std::string text;
    std::function<void(ui::Page&, Point, double scale)> picture;
};
constexpr Size lesson_size{190, 116};

/// Pictures for lessons.
decltype(Lesson::picture) dice_lesson(const std::vector<int>& faces, int sides);
void trophy_lesson(ui::Page& page, Point at, double scale);

/// What to expect of a setup.
struct Forecast {
    std::string headline;
    std::string detail;
    bool warns = false;

    static Forecast lasting(double minutes, std::string detail);
};

/// The words are made for each frame, since the language, the seats and the aids may change.
using Forecaster = std::function<Forecast(const Setup&)>;

/// A button that leads to a screen of one game.
struct MenuLink {
    std::string id;
    std::string label;
    std::string icon;
    std::function<void()> press;
    bool featured = false;
};

/// A game's own part of Players & rules, for as long as that is open.
class SetupPart {
public:
    virtual ~SetupPart() = default;

    /// A small picture of the table that a setup would give.
    virtual ui::Block preview(const Setup& setup) = 0;
    /// A tab of its own, if it has one.
    virtual std::optional<ui::Option> tab() const { return {}; }
    virtual ui::Block tab_page(const Editable<AnyRules>& /*rules*/) { return {}; }
};

/// Figures for each square of a board, from its first.
struct BoardMap {
    AnyRules rules;
    std::vector<double> seen;
    std::vector<double> exact; ///< Empty until the answer is shown.
    double top = 1;            ///< Of the scale, which two boards share.
    std::optional<int> guess;
    std::function<void(int)> mark;
};

/// A game's own pictures in the lab, for one set of rules.
class LabPart {
public:
    virtual ~LabPart() = default;

    /// The table, while its latest move plays out. `before` is the game without that.
    virtual ui::Block trial(const Match& match, const AnyGame& before, ui::Tween move) = 0;
    /// For a question whose bars are `on_board`.
    virtual ui::Block map(const BoardMap& /*figures*/) { return {}; }
};

/// How a game is shown in the shared screens. The words are marked with `tr_later`.
struct GameLook {
    Felt felt = Felt::first;
    /// A picture of 440 by 200 round a point, which moves on a lively page.
    void (*illustration)(ui::Page&, const draw::Set&, Point centre, double scale) = nullptr;
    const char* icon = "die";
    Colour icon_colour;
    const char* best_heading = nullptr;     ///< Over a player's best result in the statistics.
    const char* progress_caption = nullptr; ///< Over a lone player's chart in the review.
    const char* counting = nullptr;         ///< What these aids do. Null if the game lacks one.
    const char* guard = nullptr;
    const char* take_back = nullptr;
    bool rates_choices = false; ///< The statistics count its best choices.
};

/// In the page's set, unless another is given.
ui::Block illustration(const GameLook& look, double least, const draw::Set* set = nullptr);

/// What a game's view is made with, and shares out among its scenes.
struct ViewKit {
    Session& session;
    ui::Stage& stage;
    Navigator& navigator;
    SettingsInForce& settings;
    Worker& worker;
    store::Saver& saver;
    const store::DataFolder& folder;
    Speaker speaker;
};

/// A file that was dropped on the window, and is no saved game.
struct DroppedFile {
    std::filesystem::path path;
    std::optional<std::string> text; ///< Nothing if it has not been read.
    std::size_t bytes = 0;
};

/// A game in the window: its table, and what the shared screens say of it.
class GameView {
public:
    GameView(const Session& session, const GameLook& look) : session_(session), look_(look) {}
    virtual ~GameView() = default;

    const Session& session() const { return session_; }
    const GameInfo& info() const { return session_.match().info(); }
    const GameLook& look() const { return look_; }

    virtual std::unique_ptr<TableScene> table(const TableKit& kit) const = 0;
    /// The line under its name in the menu.
    virtual std::string pitch(const AnyRules& rules) const = 0;
    virtual std::vector<Lesson> lessons(const AnyRules& rules) const = 0;
    virtual std::string keys_help(const AnyRules& rules) const = 0;
    virtual std::unique_ptr<SetupPart> setup_part() const = 0;
    virtual Job<Forecaster> forecast(AnyRules rules, int players) const = 0;

    // A simple game leaves the rest as they are.

    /// For the foot of the menu.
    virtual std::vector<MenuLink> links() { return {}; }
    /// A game that has questions for the lab has one.
    virtual std::unique_ptr<LabPart> lab_part() const { return nullptr; }
    /// For the review and the statistics: a way to practise.
    virtual std::optional<Tool> practice() const { return {}; }
    /// For its card in the menu.
    virtual Task<std::optional<std::int64_t>> best_result(const Setup& /*chosen*/) const { return {}; }
    /// Returns whether it has dealt with the file.
    virtual bool take_file(const DroppedFile& /*file*/) { return false; }

private:
    const Session& session_;
    GameLook look_;
};

using GameViews = std::vector<std::unique_ptr<GameView>>;

const GameView& view_of(const GameViews& views, const GameInfo& game);

/// For a `GameModule`.
template <class View>
std::unique_ptr<GameView> make_view(const ViewKit& kit) {
    return std::make_unique<View>(kit);
}

} // namespace pegs
