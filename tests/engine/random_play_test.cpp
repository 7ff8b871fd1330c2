#include "engine/session.hpp"

#include "support/catch.hpp"
#include "support/games.hpp"
#include "support/random_rules.hpp"

#include <set>

namespace pegs {
namespace {

void check_invariants(const snakes::Game& before, const snakes::Event& event, const snakes::Game& game) {
    const snakes::Rules& rules = game.rules();
    std::set<int> taken;
    for (int player = 0; player < game.players(); ++player) {
        const int square = nth(game.squares(), player);
        const bool bumped = std::ranges::count(event.bumped, player) > 0;
        const int left_on = bumped ? rules.start : nth(before.squares(), player);
        REQUIRE(square == (event.walk && player == event.player ? event.walk->to : left_on));
        REQUIRE((square >= rules.start && square <= rules.board.squares()));
        REQUIRE(
            (taken.insert(square).second || !rules.bump || square == rules.start || game.is_home(player)));
    }
    REQUIRE((event.walk || rules.choose));
    int next = event.player;
    if (event.walk && !event.again && !game.over()) {
        do {
            next = (next + 1) % game.players();
        } while (nth(game.squares(), next) == rules.board.squares());
    }
    REQUIRE(game.to_move() == next);
    REQUIRE((rules.third_roll == snakes::ThirdRoll::play || game.earlier_rolls() <= 2));
    REQUIRE(game.over() == (event.place == (rules.places ? game.players() : 1)));
    REQUIRE(game.winners() == (event.won() ? std::vector{event.player} : before.winners()));
}

void check_invariants(const elimination::Game& before, const elimination::Event& event,
                      const elimination::Game& game) {
    const elimination::Pegboard& board = event.board;
    REQUIRE((board.open() - before.next_board().open()).empty());
    REQUIRE(board.open() - board.pegging() == board.open());
    REQUIRE((board.remaining() >= 0 && board.pegs_left() >= 0));
    REQUIRE((board.status() == elimination::Status::won) == (board.score() == 0));
    REQUIRE(game.score(event.player, event.round).has_value() == board.finished());
    REQUIRE_FALSE(before.is_out(event.player));
    REQUIRE(game.total(event.player) == before.total(event.player) + (board.finished() ? board.score() : 0));
}

template <class Item>
Item any_of(const std::vector<Item>& items, Random& random) {
    return nth(items, random.below(static_cast<int>(items.size())));
}

/// Plays at random, checking what `DiceGame` promises, and then replays the record.
template <DiceGame Game>
void check_random_play(const typename Game::Rules& rules, Random& random, int fewest_players = 1) {
    constexpr std::size_t most_moves = 400;
    const int players = random.between(fewest_players, 8);
    test::MatchOf<Game> match({rules, plain_seats(players)}, {random.next()});
    const Game& game = match.game();
    while (!game.over() && match.moves().size() < most_moves) {
        const auto dice = game.dice_on_offer();
        const auto picks = game.picks();
        REQUIRE(dice.empty() != picks.empty());
        REQUIRE((game.winners().empty() ||
                 match.info().playing_on(match.setup().rules, false) != match.setup().rules));
        REQUIRE((game.to_move() >= 0 && game.to_move() < players));
        REQUIRE_FALSE(game.check(computer_move(match, Brain::easy, nullptr).value()));
        REQUIRE_FALSE(game.check(computer_move(match, Brain::clever, nullptr).value()));
        const Game before = game;
        match.play(dice.empty() ? Move(Pick{any_of(picks, random)})
                                : Move(match.next_roll(any_of(dice, random))));
        check_invariants(before, *match.template last_event<typename Game::Event>(), game);
    }
    REQUIRE(game.over() == (game.dice_on_offer().empty() && game.picks().empty()));

    Match replay(match.setup(), match.cup());
    for (const Move& move : match.moves()) {
        replay.play(move);
    }
    REQUIRE(replay.game().over() == game.over());
    REQUIRE(replay.game().winners() == game.winners());
}

TEST_CASE("both games keep their promises under random boards, rules and play") {
    for (Seed seed = 0; seed < 120; ++seed) {
        CAPTURE(seed);
        Random random(seed);
        check_random_play<snakes::Game>(test::random_snakes_rules(random), random);
        check_random_play<elimination::Game>(test::random_elimination_rules(random), random);
        check_random_play<elimination::Game>(test::random_pub_rules(random), random, 2);
    }
}

} // namespace
} // namespace pegs
