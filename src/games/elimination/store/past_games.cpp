#include "games/elimination/store/past_games.hpp"

#include "base/text.hpp"
#include "store/history/history.hpp"

namespace pegs::elimination {
namespace {

struct PastGame {
    std::string file;
    Timestamp time = 0;
    Seed seed = 0;
    Rules rules;
    store::Standing standing = store::Standing::fair;
    Seats seats;
    Score score = 0; ///< Of the first seat.
};

/// Null for another game, or for a file that History has to tell of.
std::shared_ptr<const PastGame> past_game_in(const std::filesystem::path& file) {
    try {
        const std::string text = decode_text(read_file(file, store::largest_save_file));
        if (text.find(info().id) == std::string::npos) {
            return nullptr;
        }
        const Record record = store::parse_save_text(text, file, {&info()});
        const Match& match = record.match;
        return record.finished() ? std::make_shared<const PastGame>(PastGame{
                                       to_text(file.filename()), record.time, match.cup().seed,
                                       match.setup().rules.as<Rules>(), store::outline(record).standing,
                                       match.setup().seats, match.game().as<Game>().total(0)})
                                 : nullptr;
    } catch (const FileError&) {
        return nullptr;
    }
}

bool counts_in(const PastGame& game, const Contest& contest) {
    const Seat& seat = game.seats.front();
    if (game.seats.size() > 1 || seat.is_computer() || game.rules != contest.rules ||
        game.standing != contest.standing || contest.besides == std::pair(game.time, game.seed)) {
        return false;
    }
    const Person* person = person_once_in(contest.people, seat, game.time);
    return !contest.seat ||
           bare_name(contest.seat->name) == (person != nullptr ? person->name : bare_name(seat.name));
}

Job<> add_mistakes(const Match& match, std::vector<Mistake>& found) {
    const Setup& setup = match.setup();
    const SharedSolver solver = info().solve(setup.rules, setup.players()).finish();
    const odds::Outlook fresh =
        odds_in<Game, odds::EliminationOdds>(solver)->outlook(Pegboard(setup.rules.as<Rules>()));
    const double worth = solver->aim() == Aim::win ? fresh.win.value() : fresh.expected_score;
    AnyGame game = setup.start();
    const auto judge = [&](std::size_t next) {
        const std::optional<Choice> choice = solver->judge(game, match.moves(), next);
        if (choice && choice->cost > words::least_worth && !nth(setup.seats, game.to_move()).is_computer()) {
            found.push_back({game.as<Game>().next_board(), solver->aim(), choice->cost / worth});
        }
        game.apply(match.moves()[next]);
    };
    co_await in_steps(match.moves().size(), 20'000, judge);
}

bool same_position(const Mistake& one, const Mistake& other) {
    return one.board.rules().holes == other.board.rules().holes && one.board.open() == other.board.open() &&
           one.board.remaining() == other.board.remaining();
}

} // namespace

struct PastGames::Known {
    store::History history;
    /// By a file's name, which has a hash of what is in it.
    std::map<std::string, std::shared_ptr<const PastGame>> files;

    Job<std::vector<const PastGame*>> games() {
        std::vector<const PastGame*> all;
        const std::vector<std::string> listed = history.names();
        const auto learn = [&](std::size_t place) {
            const auto [entry, is_new] = files.try_emplace(listed[place]);
            if (is_new) {
                entry->second = past_game_in(history.file_of(listed[place]));
            }
            if (entry->second) {
                all.push_back(entry->second.get());
            }
        };
        co_await in_steps(listed.size(), 100'000, learn);
        co_return all;
    }
};

namespace {

Job<std::optional<Score>> find_best(std::shared_ptr<PastGames::Known> known, Contest contest) {
    const std::vector<const PastGame*> games = co_await known->games();
    std::optional<Score> best;
    for (const PastGame* game : games) {
        if (counts_in(*game, contest)) {
            best = std::min(game->score, best.value_or(game->score));
        }
    }
    co_return best;
}

Job<std::vector<Mistake>> find_mistakes(std::shared_ptr<PastGames::Known> known) {
    std::vector<const PastGame*> games = co_await known->games();
    std::sort(games.begin(), games.end(), [](const PastGame* one, const PastGame* other) {
        return std::tie(one->time, one->file) > std::tie(other->time, other->file);
    });
    const Games kinds{&info()};
    std::vector<Mistake> all;
    for (int place = 0; place < std::min(count_of(games), PastGames::games_searched); ++place) {
        if (const std::optional<Record> record =
                store::save_if_readable(known->history.file_of(nth(games, place)->file), kinds)) {
            co_await add_mistakes(record->match, all);
        }
        co_yield 1.0 * place / PastGames::games_searched;
    }
    std::vector<Mistake> costliest;
    while (!all.empty() && count_of(costliest) < PastGames::most_mistakes) {
        costliest.push_back(std::ranges::max(all, {}, &Mistake::cost));
        std::erase_if(all, std::bind_front(same_position, costliest.back()));
    }
    co_return costliest;
}

} // namespace

PastGames::PastGames(const store::DataFolder& folder, Worker& worker)
    : known_(std::make_shared<Known>(Known{{folder.history_folder(), folder.games()}})), worker_(worker) {}

Task<std::optional<Score>> PastGames::best_score(Contest contest) const {
    return worker_.start(find_best(known_, std::move(contest)));
}

Task<std::vector<Mistake>> PastGames::mistakes() const {
    return worker_.start(find_mistakes(known_));
}

} // namespace pegs::elimination
