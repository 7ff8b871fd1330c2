#include "games/snakes/module.hpp"

#include "engine/words/words.hpp"
#include "games/snakes/art/board_drawing.hpp"
#include "games/snakes/art/jump_words.hpp"
#include "games/snakes/boards/board_file.hpp"
#include "games/snakes/lab/lab.hpp"
#include "games/snakes/odds/analysis.hpp"
#include "games/snakes/print/sheet.hpp"
#include "games/snakes/text/text.hpp"
#include "games/snakes/view/library.hpp"
#include "games/snakes/view/scene.hpp"
#include "games/snakes/workshop/scene.hpp"
#include "table/art/art.hpp"
#include "table/artwork.hpp"
#include "table/dialog.hpp"

#include <array>
#include <cmath>

namespace pegs::snakes {
namespace {

auto drawn_lesson(const char* key, draw::Drawing (*make)(const draw::Set&)) {
    return [=](ui::Page& page, Point at, double scale) { put_of_set(page, key, make, at, 0.8 * scale); };
}

std::string goal_lesson(Finish finish) {
    if (finish == Finish::pass) {
        return tr("The first to reach or pass the last square wins.");
    }
    return finish == Finish::exact
               ? tr("The first to stop on the last square wins. Roll too many, and you stay put.")
               : tr("The first to stop on the last square wins. Roll too many, and you bounce back.");
}

Forecast forecast_of(const std::optional<odds::BoardFigures>& figures, const Setup& setup) {
    if (!figures) {
        return {tr("Too long to finish"),
                tr("A token would need over {0} turns. Try another board or other rules.",
                   std::lround(odds::most_expected_turns)),
                true};
    }
    return Forecast::lasting(words::minutes_for(figures->rolls, words::seconds_a_roll(setup)),
                             words::rounds_in_words(figures->rounds, figures->method));
}

class SnakesView final : public GameView {
public:
    explicit SnakesView(const ViewKit& kit)
        : GameView(kit.session,
                   {.felt = Felt::first,
                    .illustration = put_illustration,
                    .icon = "ladder",
                    .icon_colour = theme::teal,
                    .best_heading = tr_later("Fewest turns"),
                    .progress_caption = tr_later("The square reached, move by move"),
                    .counting =
                        tr_later("After a roll, count along and press the square that your token reaches."),
                    .take_back = tr_later("A chosen move can be taken back until the next roll.")}),
          library_(kit.folder.root(), kit.settings),
          workshop_file_(kit.folder, kit.saver), workshop_{kit.stage,        kit.navigator, kit.worker,
                                                           kit.session,      library_,      workshop_file_,
                                                           kit.folder.root()} {}

    std::unique_ptr<TableScene> table(const TableKit& kit) const override {
        return std::make_unique<SnakesScene>(kit);
    }
    std::unique_ptr<SetupPart> setup_part() const override { return board_setup(workshop_.stage, library_); }
    std::string pitch(const AnyRules& rules) const override {
        return tr(set_words().pitch, rules.as<Rules>().board.squares());
    }

    std::vector<Lesson> lessons(const AnyRules& given) const override {
        const auto& rules = given.as<Rules>();
        const Dice dice = rules.dice;
        return {{tr("Roll and move"),
                 rules.choose && dice.count > 1
                     ? tr("Take turns to roll, and move by the total or by one die.")
                     : tr("Take turns to roll, and move that many squares."),
                 dice_lesson(std::vector<int>(to_size(dice.count), std::min(4, dice.sides)), dice.sides)},
                {tr(set_words().up.lesson_title), tr(set_words().up.lesson),
                 drawn_lesson("ladder lesson", art::ladder_lesson)},
                {tr(set_words().down.lesson_title), tr(set_words().down.lesson),
                 drawn_lesson("snake lesson", art::snake_lesson)},
                {tr("Reach the goal"), goal_lesson(rules.finish), trophy_lesson}};
    }

    std::string keys_help(const AnyRules& rules) const override {
        return rules.as<Rules>().choose
                   ? tr("Space rolls, and the number keys pick a move. Hint, or H, shows the best one.")
                   : tr("Space rolls.");
    }

    Job<Forecaster> forecast(AnyRules rules, int players) const override {
        auto working = odds::board_figures(rules.as<Rules>(), players, odds::Depth::full);
        const std::optional<odds::BoardFigures> figures = co_await working;
        co_return std::bind_front(forecast_of, figures);
    }

    std::unique_ptr<LabPart> lab_part() const override { return lab_board(); }

    std::vector<MenuLink> links() override {
        return {{"workshop", tr("Workshop"), "board",
                 [this] { workshop_.stage.show(std::make_unique<WorkshopScene>(workshop_)); }}};
    }

    /// A board that no scene takes goes to Players & rules.
    bool take_file(const DroppedFile& file) override {
        const BoardOffer offer = offer_from_file(file);
        if (!offer.board) {
            refuse_board(workshop_.stage, offer.refusal);
        } else if (!library_.deliver(*offer.board)) {
            library_.choose(*offer.board);
            workshop_.navigator.open_setup(info(), SetupTab::own);
        }
        pass_on_warnings(workshop_.stage, offer.warnings);
        return true;
    }

private:
    const JumpWords& set_words() const { return jump_words(set_in(workshop_.stage.comfort())); }

    BoardLibrary library_;
    WorkshopFile workshop_file_;
    WorkshopKit workshop_;
};

std::optional<NamedFile> check_file(const std::filesystem::path& name, std::string_view bytes) {
    if (name.parent_path() == SavedBoards("").folder()) {
        refuse_if_larger(name, bytes.size(), largest_board_file);
        parse_board(decode_text(bytes), name);
    } else if (to_text(name.filename()).starts_with("workshop")) {
        return NamedFile{"boards/workshop.json", board_text(parse_workshop(bytes, name, {}).board)};
    }
    return std::nullopt;
}

} // namespace

GameModule game_module() {
    static constexpr std::array<Worksheet, 1> worksheets{
        {{"counting", tr_later("Counting on"), "ladder", counting_exercise}}};
    return {&info(), as_text, make_view<SnakesView>, check_file, lab_questions(), worksheets};
}

} // namespace pegs::snakes
