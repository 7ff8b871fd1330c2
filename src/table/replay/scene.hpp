#pragma once

#include "games/elimination/view/scene.hpp"
#include "games/snakes/view/scene.hpp"

namespace pegs {

/// A recorded match, and a copy of it that has got only as far as the watcher has.
template <DiceGame Game>
struct Reel {
    explicit Reel(Match<Game> match) : recorded(std::move(match)), seen(up_to(0)) {}

    /// The copy has no aids, as nobody is there to count or to throw dice.
    Match<Game> up_to(int moves) const {
        Match<Game> part({recorded.setup().rules, recorded.setup().seats}, recorded.cup());
        for (int move = 0; move < moves; ++move) {
            part.play(recorded.moves()[move]);
        }
        return part;
    }

    Match<Game> recorded;
    Match<Game> seen;
};

template <DiceGame Game>
using TableOf =
    std::conditional_t<kind_of<Game> == GameKind::snakes, snakes::SnakesScene, elimination::EliminationScene>;

/// A game's own table, with a recording in place of the players. The reel is a base so that it is built
/// before the table that shows it.
template <DiceGame Game>
class ReplayScene : private Reel<Game>, public TableOf<Game> {
public:
    ReplayScene(App& app, Match<Game> recorded);

    std::string name() const override { return "replay"; }
    void compose(ui::Page& page) override;
    bool key(const ui::KeyPressed& input) override;
    bool takes_left_and_right() const override { return true; }
    void stray_click(Point /*at*/, Size /*page*/) override {}
    bool busy() const override { return !running_ && this->playing_out(); }
    bool animated() const override { return running_ || TableOf<Game>::animated(); }

private:
    bool watched() const override { return true; }
    Rect put_heading(ui::Page& page, Rect strip, double title_size) override;
    void update() override;

    int place() const { return static_cast<int>(this->seen.moves().size()); }
    int length() const { return static_cast<int>(this->recorded.moves().size()); }
    void show_next_move();
    void play_or_pause();
    /// These two also pause.
    void step_on();
    void seek(int moves);

    void put_way_on(ui::Page& page, Rect box);
    void put_seed(ui::Page& page, Rect box, const std::string& text);
    void put_transport(ui::Page& page, Rect box);

    bool running_ = false;
    Seconds next_move_at_ = 0;
};

} // namespace pegs
