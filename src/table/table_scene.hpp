#pragma once

#include "engine/series.hpp"
#include "engine/session.hpp"
#include "store/formats.hpp"
#include "table/ending.hpp"
#include "table/navigator.hpp"
#include "table/parts.hpp"
#include "table/soundtrack.hpp"
#include "ui/stage.hpp"

namespace pegs {

/// How long the computer leaves a roll or a move to be seen, before it acts.
constexpr Seconds computer_pause = 0.7;

/// All that a table uses.
struct TableKit {
    Session& session;
    ui::Stage& stage;
    Navigator& navigator;
    const store::Preferences& preferences;
    Speaker speaker;
};

/// The help that a player has asked for.
struct Advice {
    bool hinted = false; ///< For the decision in hand only.
    bool coach_open = false;
};

/// What a recording has in the place of the heading and of Roll.
struct Watcher {
    std::function<ui::Block()> heading;
    std::function<ui::Block()> transport;
};

/// What all tables share: showing moves and their sounds, the chances, the heading and its keys.
class TableScene : public ui::Scene {
public:
    explicit TableScene(TableKit kit)
        : kit_(std::move(kit)), odds_hidden_(match().setup().anyone_has(&Aids::count_yourself)) {}

    std::string name() const override { return std::string(match().info().id); }
    void compose(ui::Page& page) final;
    bool key(const ui::KeyPressed& input) override;
    bool busy() const override { return playing_out() || computer_is_due() || advice_is_late(); }
    bool settled() const override;
    bool animated() const override {
        return !settled() || ending_.running(now()) || celebration_.running(now());
    }

    bool has_life() const override { return true; }

    /// Has it show a recording, under another heading: nobody plays.
    void watch(Watcher watcher) { watcher_ = std::move(watcher); }
    /// Makes a legal move, and returns when it will have played out.
    Seconds play(const Move& move);
    /// Lays out another position at once.
    void jump_to(Match position);
    /// The latest move is still being shown.
    bool playing_out() const { return now() < shown_at_; }
    /// How long something takes at the chosen speed.
    Seconds paced(Seconds normal) const;
    /// Whose move it is, or else who won.
    std::string state_in_words() const;

protected:
    ui::Stage& stage() const { return kit_.stage; }
    Session& session() const { return kit_.session; }
    const Match& match() const { return session().match(); }
    bool watched() const { return watcher_.heading != nullptr; }
    std::string name_of(int player) const;
    bool person_plays() const { return !watched() && !match().computer_to_move(); }

    /// Null while it is at work.
    SharedSolver solver() const { return session().solver(); }
    bool speaks() const { return kit_.preferences.voice; }
    bool shows_odds() const { return kit_.preferences.show_odds && !odds_hidden_; }
    /// They glide to the latest position that has been both seen and solved. Empty if odds are off.
    Gauges win_gauges(Seconds at);

    /// A person has a decision to make, on which Hint and Coach can advise.
    virtual bool person_chooses() const = 0;
    virtual bool coach_can_speak() const { return person_chooses(); }
    virtual void advice_asked() {}
    /// The best move, once a hint has been asked for.
    virtual std::string hint_in_words() const { return {}; }
    /// What the coach has to say that its list does not.
    virtual std::string coach_in_words() const { return {}; }
    ui::Block hint_and_coach();
    Advice& advice() { return advice_; }
    const Advice& advice() const { return advice_; }

    /// How long a player's dice tumble at normal speed. Faces that were tapped in are known already.
    Seconds tumble_of(int player) const;

    /// Throws these dice, or asks for their faces if people have their own. Does nothing unless `may_roll`.
    void roll(Dice dice);
    /// The same with the usual dice.
    void roll();
    virtual bool may_roll() const { return person_plays() && !match().game().dice_on_offer().empty(); }

    /// Where people tap in their own dice, one tap a die. `other` is a button for the foot of it.
    ui::Block dice_pad(const ui::Page& page, Dice dice, const ui::Block& other = {});
    /// The faces that it has been given for the roll to come.
    const Roll& tapped() const { return tapped_; }
    /// Puts what lies beside the board. The pad that asks for confirmation takes its place, and hides no
    /// board.
    void put_beside_board(ui::Page& page, const ui::Block& cards, Rect room);

    /// For a move that waited for the player part of the way through.
    void play_out_until(Seconds end);
    /// Who has finished. Unless a game says more, that is the winners of one that is over.
    virtual Ending ending() const;
    /// There is an `ending` to show: the game's, or for a moment that of one player.
    bool shows_ending() const;

    /// Keeps only so many moves.
    void take_back(std::size_t kept);
    /// `next` with Take back beside it, at a table where there can be a use for that.
    ui::Block with_undo(const ui::Block& next);

    /// Forgets the sounds still to come, for those of a new animation.
    Soundtrack& new_soundtrack() { return soundtrack_ = {}; }
    void make_due_sound();
    /// Has it said once the move has played out, so that the words never run ahead of the picture.
    void announce(std::string sentence) { unsaid_.push_back(std::move(sentence)); }
    void say_what_is_due();
    void update() override;

    /// The title and the buttons, and `between` them the first of some choices that fits.
    ui::Block heading(const ui::Blocks& between = {ui::Block()});
    /// Play on, Play again and Review, once the game is over.
    ui::Block ways_on();
    ui::Block tally() const { return tally_strip(match().setup().seats, tally_of(match())); }
    /// For a table that is watched.
    ui::Block transport() const { return watcher_.transport(); }
    /// A tray that throws the dice when it is tapped.
    ui::Block tray(const Throw& shown);

private:
    /// All that lies on the table.
    virtual void put_game(ui::Page& page) = 0;
    /// Plans how the latest move appears, and returns when it will have played out. `before` is the game
    /// without it.
    virtual Seconds show(const AnyGame& before) = 0;
    /// Forgets what `show` planned.
    virtual void cut_short() = 0;

    bool computer_is_due() const { return !watched() && session().computer_is_due(); }
    /// It has been asked for, and is not yet on screen.
    bool advice_is_late() const;
    void ask_for_hint();
    /// Forgets the move that was being shown, now that the match is another.
    void show_afresh();
    void undo();
    void tap_face(int face);
    /// Returns whether the key was a face for the pad.
    bool type_face(const ui::KeyPressed& input);
    void play_on();
    const Chances* chances();

    TableKit kit_;
    Watcher watcher_;
    bool odds_hidden_;     ///< They would distract a child who counts.
    Seconds heard_at_ = 0; ///< When the voice should have caught up.
    Seconds shown_at_ = 0;
    ui::Tween ending_; ///< Enter does nothing meanwhile, so that one too many cannot wipe the result.
    ui::Tween celebration_;
    Soundtrack soundtrack_;
    std::vector<std::string> unsaid_;
    bool hint_unsaid_ = false;
    bool coach_unsaid_ = false;
    Task<Chances> next_chances_;
    std::optional<std::size_t> chances_asked_at_; ///< A count of moves.
    std::optional<Chances> chances_;
    bool chances_owed_ = false; ///< The latest picture showed older ones, or none.
    Glide bars_;
    Advice advice_;
    Roll tapped_;
    int latest_face_ = 1; ///< The focus stays on it from one die to the next.
    Rect pad_room_;
    std::optional<Seconds> drawn_unsolved_at_; ///< The solver may finish just after such a frame.
};

} // namespace pegs
