#pragma once

#include "base/worker.hpp"
#include "engine/game_kind.hpp"
#include "engine/match.hpp"
#include "engine/odds.hpp"
#include "table/advice.hpp"
#include "table/gauges.hpp"
#include "table/soundtrack.hpp"
#include "ui/scene.hpp"

namespace pegs {

class App;

/// How long the computer leaves a roll or a move to be seen, before it acts.
constexpr Seconds computer_pause = 0.7;

/// What the two games' tables share: making moves, the computer's turns, the heading and its keys.
template <DiceGame Game>
class TableScene : public ui::Scene {
public:
    using Event = typename Game::Event;

    TableScene(App& app, Match<Game>& match) : app_(app), match_(match) {}

    const Match<Game>& match() const { return match_; }

    std::string name() const override;
    bool key(const ui::KeyPressed& input) override;
    bool busy() const override { return playing_out() || computer_is_due() || advice_is_late(); }
    bool settled() const override;
    bool animated() const override {
        return !settled() || ending_.running(now()) || celebration_.running(now());
    }

protected:
    App& app() const { return app_; }
    const Game& game() const { return match_.game(); }
    std::string name_of(int player) const;

    bool person_plays() const { return !watched() && !match_.computer_to_move(); }

    /// Null while the solver is at work.
    std::shared_ptr<const Odds<Game>> odds() const;
    bool shows_odds() const;
    /// They glide to the latest position that has been both seen and solved. Empty if odds are off.
    Gauges win_gauges(Seconds at);

    /// A person has a decision to make, on which Hint and Coach can advise.
    virtual bool person_chooses() const = 0;
    virtual bool coach_can_speak() const { return person_chooses(); }
    Advice& advice() { return advice_; }
    const Advice& advice() const { return advice_; }

    /// How long a player's dice tumble at normal speed. Faces that were tapped in are known already.
    Seconds tumble_of(int player) const;

    /// Makes a legal move, and has it shown.
    void play(const Move& move);

    /// A recording is on show: nobody plays, nothing is solved or saved, and the Roll button's box is free.
    virtual bool watched() const { return false; }
    /// Makes a recording's next move, and returns when it will have played out.
    Seconds present(const Move& move);
    /// Lays out another position at once.
    void jump_to(Match<Game> position);

    /// Throws these dice, or asks for their faces if people have their own. Does nothing unless `may_roll`.
    void roll(Dice dice);
    /// The same with the usual dice.
    void roll();
    virtual bool may_roll() const { return person_plays() && !game().dice_on_offer().empty(); }

    /// The latest move is still being shown.
    bool playing_out() const { return now() < shown_at_; }
    /// For a move that waited for the player part of the way through.
    void play_out_until(Seconds end);
    /// How long something takes at the chosen speed.
    Seconds paced(Seconds normal) const;
    ui::Tween celebration() const { return celebration_; }

    /// Forgets the sounds still to come, for those of a new animation.
    Soundtrack& new_soundtrack() { return soundtrack_ = {}; }
    void make_due_sound();
    void update() override;

    /// Draws the title and the buttons, and returns the room between them.
    virtual Rect put_heading(ui::Page& page, Rect strip, double title_size);
    /// Play again and Review, once the game is over: in two boxes, or side by side in one.
    void put_ways_on(ui::Page& page, Rect again, Rect review);
    void put_ways_on(ui::Page& page, Rect strip);

private:
    /// Plans how a move appears, and returns when it will have played out. `before` is the game without it.
    virtual Seconds show(const Event& event, const Game& before) = 0;
    /// Forgets what `show` planned.
    virtual void cut_short() = 0;
    /// The player has yet to do something about the latest move, such as count it out.
    virtual bool move_waits() const { return false; }
    bool computer_is_due() const { return !watched() && match_.computer_to_move() && !move_waits(); }
    bool advice_is_late() const { return coach_can_speak() && advice_.late(odds() != nullptr, now()); }
    sound::Effect verdict() const;
    const Chances* chances();

    App& app_;
    Match<Game>& match_;
    Seconds shown_at_ = 0;
    ui::Tween ending_; ///< Enter does nothing meanwhile, so that one too many cannot wipe the result.
    ui::Tween celebration_;
    Soundtrack soundtrack_;
    Task<Chances> next_chances_;
    std::optional<std::size_t> chances_asked_at_; ///< A count of moves.
    std::optional<Chances> chances_;
    bool chances_owed_ = false; ///< The latest picture showed older ones, or none.
    Glide bars_;
    Advice advice_;
};

} // namespace pegs
