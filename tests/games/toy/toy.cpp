// Flip, a whole game that only the tests know: roll a die, take its face or the one opposite, and win by
// taking the target. It shows the least that a game must supply.
#include "games/toy/toy.hpp"

#include "console/game_text.hpp"
#include "table/art/art.hpp"
#include "table/artwork.hpp"
#include "table/game_view.hpp"
#include "table/parts.hpp"
#include "ui/widgets.hpp"

#include <cmath>

namespace pegs::toy {

constexpr Dice die{1, 6};

struct Rules {
    int target = 6;

    bool operator==(const Rules&) const = default;
};

struct Game {
    using Rules = toy::Rules;
    using Event = int; ///< Whose move it was.
    static constexpr int usual_players = 2;

    Game(Rules by, int count, int starter) : rules(by), seats(count), first(starter) {}

    int players() const { return seats; }
    int round() const { return misses / seats + 1; }
    int to_move() const { return (first + misses) % seats; }
    bool over() const { return won; }
    std::vector<int> winners() const { return won ? std::vector{to_move()} : std::vector<int>{}; }
    std::vector<Dice> dice_on_offer() const {
        return won || face > 0 ? std::vector<Dice>{} : std::vector{die};
    }
    std::vector<int> picks() const { return face > 0 ? std::vector{face, 7 - face} : std::vector<int>{}; }
    bool can_win() const { return std::ranges::count(picks(), rules.target) > 0; }

    std::optional<Refusal> check(const Move& move) const {
        const auto* roll = std::get_if<Roll>(&move);
        const bool legal = roll != nullptr ? !dice_on_offer().empty() && roll->could_come_from(die)
                                           : std::ranges::count(picks(), std::get<Pick>(move).number) > 0;
        return legal ? std::nullopt : std::optional(Refusal::outside);
    }

    Event apply(const Move& move) {
        throw_if(check(move));
        const int mover = to_move();
        const auto* roll = std::get_if<Roll>(&move);
        face = roll != nullptr ? roll->total() : 0;
        won = move == Move(Pick{rules.target});
        misses += roll != nullptr || won ? 0 : 1;
        return mover;
    }

    Rules rules;
    int seats;
    int first;
    int misses = 0;
    int face = 0;
    bool won = false;
};

} // namespace pegs::toy

template <>
const std::vector<pegs::HouseRule<pegs::toy::Rules>>& pegs::house_rules() {
    static const std::vector all{number_rule("target", &toy::Rules::target, 5, 6)};
    return all;
}

template <>
const std::vector<pegs::Preset<pegs::toy::Rules>>& pegs::presets() {
    static const std::vector<Preset<toy::Rules>> all{{"classic", {}}};
    return all;
}

namespace pegs::toy {
namespace {

/// Best play misses two turns in three.
class FlipSolver final : public Solver {
public:
    Aim aim() const override { return Aim::win; }
    double expected_total(const AnyGame& game, int /*seat*/) const override {
        return game.round() + (game.over() ? 0 : 2);
    }
    Job<Chances> win_chances(const AnyGame& game, const Brains& /*brains*/) const override {
        return in_one_step(std::bind_front(chances, game.as<Game>()));
    }

    Decision best(const AnyGame& position) const override {
        const Game& game = position.as<Game>();
        return Pick{game.can_win() ? game.rules.target : game.face};
    }

    std::optional<Choice> judge(const AnyGame& position, std::span<const Move> moves,
                                std::size_t next) const override {
        Game game = position.as<Game>();
        if (!game.can_win()) {
            return std::nullopt;
        }
        const Roll roll{game.face};
        const auto mover = static_cast<std::size_t>(game.apply(moves[next]));
        return Choice{.roll = roll, .was_best = game.won, .cost = 1 - chances(game).by_seat[mover]};
    }

private:
    static Chances chances(const Game& game) {
        constexpr double miss = 2.0 / 3;
        const bool decided = game.won || game.can_win();
        const int first = game.to_move() + (game.face > 0 && !decided ? 1 : 0);
        Chances found;
        for (int seat = 0; seat < game.seats; ++seat) {
            const int wait = (seat - first + game.seats) % game.seats;
            const double open = (1 - miss) * std::pow(miss, wait) / (1 - std::pow(miss, game.seats));
            found.by_seat.push_back(decided ? static_cast<double>(wait == 0) : open);
        }
        return found;
    }
};

constexpr std::array flip_words{Wording{"target", "Target"}, Wording{"target=5", "5", "A five wins."},
                                Wording{"target=6", "6", "A six wins."},
                                Wording{"preset=classic", "Classic", "Six is the target."}};

class FlipInfo final : public GameInfo {
public:
    FlipInfo() : GameInfo(std::type_identity<Game>(), {"flip", 99, "Flip", flip_words, {"target"}}) {}

    Job<SharedSolver> solve(AnyRules /*rules*/, int /*players*/) const override {
        co_return std::make_shared<const FlipSolver>();
    }
    Decision decide(const AnyGame& game, Brain brain, Random whim) const override {
        return brain == Brain::easy ? Pick{on_a_whim(game.picks(), whim)} : FlipSolver().best(game);
    }
    ChoiceWords describe(const Choice& choice, int /*rounds*/) const override {
        return {fmt::format("Round {}", choice.round), choice.was_best ? "Won" : "Missed",
                "Take the target."};
    }
    std::string lone_story(Aim /*aim*/, double /*start*/, double /*result*/, bool /*won*/) const override {
        return "There is the target!";
    }
};

const GameInfo& flip_info() {
    static const FlipInfo game;
    return game;
}

class FlipText final : public GameText {
public:
    explicit FlipText(GameFlags& given) : GameText(flip_info(), given) {}

    std::string opening(const AnyGame& /*game*/) const override { return "Flip\n"; }
    std::string entry(const Match& match) const override {
        return fmt::format("Player {}: {}{}\n", *match.last_event<int>(), move_text(match.moves().back()),
                           match.game().over() ? " wins." : "");
    }

    std::vector<Move> ask_for_moves(Keyboard& keyboard, const Match& match) const override {
        if (match.game().picks().empty()) {
            return {match.next_roll(die)};
        }
        return keyboard.ask("Which side?", [&](const Words& typed) {
            const Pick pick{lone_number(typed).value_or(0)};
            if (match.game().check(pick)) {
                throw Mistyped("Type the face, or the one opposite.");
            }
            return std::vector<Move>{pick};
        });
    }
};

class FlipScene final : public TableScene {
public:
    using TableScene::TableScene;

    void put_game(ui::Page& page) override {
        const Game& game = match().game().as<Game>();
        const ui::Block dice = tray({die, game.face > 0 ? Roll{game.face} : Roll{}});
        ui::put_screen(page, ui::column({heading(), dice, watched() ? transport() : buttons(game)}, 12));
    }

    ui::Block buttons(const Game& game) {
        if (game.over()) {
            return ways_on();
        }
        if (game.face == 0) {
            return ui::button({"roll", "Roll", [this] { roll(); }, may_roll(), true}, {ui::ButtonKind::main});
        }
        const auto take = [this](int side) {
            return ui::button({fmt::format("side-{}", side), std::to_string(side),
                               [this, side] { play(Pick{side}); }, person_plays()});
        };
        return ui::grid(mapped(game.picks(), take), 12);
    }

    std::vector<ui::TraceLine> trace() const override {
        return {{fmt::format(R"({{"event":"state","game":"flip","to_move":{}}})", match().game().to_move()),
                 match().moves().size()}};
    }

private:
    Seconds show(const AnyGame& /*before*/) override { return now(); }
    void cut_short() override {}
    bool person_chooses() const override { return false; }
};

struct FlipPreview final : SetupPart {
    ui::Block preview(const Setup& setup) override {
        return ui::figure({100, 100}, 0.5,
                          [face = setup.rules.as<Rules>().target](ui::Page& page, Point at, double scale) {
                              put_die(page, face, die.sides, 0, at, scale);
                          });
    }
};

class FlipView final : public GameView {
public:
    explicit FlipView(const ViewKit& kit)
        : GameView(kit.session, {.felt = Felt::first,
                                 .illustration = [](ui::Page& page, const draw::Set& /*set*/, Point at,
                                                    double scale) { put_trophy(page, at, scale); },
                                 .best_heading = "Fewest turns",
                                 .progress_caption = "Turns"}) {}

    std::unique_ptr<TableScene> table(const TableKit& kit) const override {
        return std::make_unique<FlipScene>(kit);
    }
    std::unique_ptr<SetupPart> setup_part() const override { return std::make_unique<FlipPreview>(); }
    std::string pitch(const AnyRules& /*rules*/) const override { return "Roll, and take either side."; }
    std::string keys_help(const AnyRules& /*rules*/) const override { return "Space rolls."; }
    std::vector<Lesson> lessons(const AnyRules& rules) const override {
        return {{"Take the target", pitch(rules), dice_lesson({rules.as<Rules>().target}, die.sides)}};
    }
    Job<Forecaster> forecast(AnyRules /*rules*/, int /*players*/) const override {
        co_return [](const Setup&) { return Forecast::lasting(1, "Three turns on average"); };
    }
};

} // namespace

GameModule game_module() {
    const auto as_text = [](GameFlags& given) -> std::unique_ptr<GameText> {
        return std::make_unique<FlipText>(given);
    };
    return {&flip_info(), as_text, make_view<FlipView>};
}

} // namespace pegs::toy
