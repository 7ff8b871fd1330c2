#include "platform/desktop.hpp"

#include "store/formats.hpp"
#include "store/history/history.hpp"
#include "store/save/saver.hpp"
#include "support/catch.hpp"
#include "support/games.hpp"

#include <nlohmann/json.hpp>

#include <future>
#include <random>

namespace pegs::test {
namespace {

void insist(bool holds, const std::string& what) {
    if (!holds) {
        throw std::runtime_error(what);
    }
}

std::optional<nlohmann::json> next_traced(Child& program, const std::string& event) {
    while (const std::optional<std::string> text = program.read_line()) {
        if (auto line = nlohmann::json::parse(*text); line.at("event") == event) {
            return line;
        }
    }
    return std::nullopt;
}

template <DiceGame Game>
typename Game::Rules short_rules() {
    if constexpr (std::same_as<Game, snakes::Game>) {
        return {.board = snakes::Board("Short", 30, 6, {{3, 11}, {17, 4}}), .finish = snakes::Finish::pass};
    } else {
        return {.holes = 9};
    }
}

bool shows_position(const nlohmann::json& state, const snakes::Game& game) {
    return state.at("squares") == game.squares();
}

bool shows_position(const nlohmann::json& state, const elimination::Game& game) {
    return state.at("open") == game.board().open().list() && state.at("to_move") == game.to_move() &&
           state.at("pegging") == game.board().pegging().list() &&
           state.at("remaining") == game.board().remaining();
}

/// Short games between computers, each continued in the real program and killed until it is over.
/// Each kill aims at a later move than the one before, so the games end however slow the disk is.
template <DiceGame Game>
class Ordeal {
public:
    explicit Ordeal(Seed seed) : next_seed_(seed * 100), random_(seed) { begin_game(); }

    /// Throws if anything is lost.
    void continue_and_kill() {
        Child program(desktop_.command({PEGS_PROGRAM, "--trace", "--speed", "instant", "--size", "800x600",
                                        "--data-dir", data_.path().string()}));
        next_traced(program, "idle");
        desktop_.xdotool({"key", "--delay", "0", "Return"});
        const std::optional<nlohmann::json> state = next_traced(program, "state");
        insist(state && shows_position(*state, whole_->taken_back_to(moves_).game().template as<Game>()),
               "Continue did not open the saved position. " + program.errors());

        const std::size_t last = whole_->moves().size();
        const bool last_was_lost = aim_ == last;
        aim_ = std::min<std::size_t>(std::max(aim_, moves_) + 1 + random_() % 2, last);
        for (; moves_ < aim_; ++moves_) {
            insist(next_traced(program, "state").has_value(), "the computer did not play on");
        }
        if (last_was_lost) {
            insist(next_traced(program, "idle").has_value(), "the game did not come to rest");
        }
        // A move is traced as its save begins, so most of these moments fall within the writing.
        std::this_thread::sleep_for(std::chrono::microseconds(random_() % (100U << random_() % 8)));
        program.send_signal(SIGKILL);
        while (next_traced(program, "state")) {
            ++moves_;
        }
        check_what_is_left();
        insist(!last_was_lost || moves_ == last, "a move was lost after the trace said idle");
        if (moves_ == last) {
            begin_game();
            insist(history_in(folder_.history_folder()).list().finish().games.size() == ++finished_,
                   "a finished game is not in the history exactly once");
        }
    }

    std::size_t finished() const { return finished_; }

private:
    void begin_game() {
        const auto rules = short_rules<Game>();
        whole_ = played_out<Game>(rules, 2, next_seed_++);
        MatchOf<Game> match({rules, {{"", 0, Brain::easy}, {"", 1, Brain::easy}}}, whole_->cup());
        match.play(whole_->moves().front());
        store::Saver(folder_).save(Saved{{match}});
        moves_ = 1;
        aim_ = 1;
    }

    void check_what_is_left() {
        const std::filesystem::path slot =
            folder_.saves_folder() / (std::string(info_of<Game>().id) + ".json");
        std::vector<Move> kept = whole_->moves();
        if (std::filesystem::exists(slot)) {
            kept = MatchOf<Game>(store::read_save(slot, both_games()).match).moves();
        }
        // The kill may also fall between a move and its line in the trace.
        insist(kept.size() + 1 >= moves_ && kept.size() <= moves_ + 1, "more than one move was lost");
        moves_ = kept.size();
        insist(kept == whole_->taken_back_to(moves_).moves(), "the rolls were not those that were to come");
    }

    Desktop desktop_{Desktop::Kind{}};
    TempDir data_;
    store::DataFolder folder_ = data_folder(data_.path());
    Seed next_seed_;
    std::mt19937 random_;
    std::optional<MatchOf<Game>> whole_; ///< How the game goes if nothing breaks it off.
    std::size_t moves_ = 0;
    std::size_t aim_ = 0; ///< The move that the latest kill waited for.
    std::size_t finished_ = 0;
};

TEST_CASE("Killed at 200 moments, the program resumes at the last move or the one before") {
    constexpr int at_once = 4;
    std::array<std::future<std::size_t>, at_once> runs;
    for (int run = 0; run < at_once; ++run) {
        nth(runs, run) = std::async(std::launch::async, [run] {
            const auto endure = [](auto&& ordeal) {
                for (int kill = 0; kill < 200 / at_once; ++kill) {
                    ordeal.continue_and_kill();
                }
                return ordeal.finished();
            };
            return run % 2 == 0 ? endure(Ordeal<snakes::Game>(to_size(run)))
                                : endure(Ordeal<elimination::Game>(to_size(run)));
        });
    }
    for (std::future<std::size_t>& run : runs) {
        CHECK(run.get() > 0);
    }
}

} // namespace
} // namespace pegs::test
