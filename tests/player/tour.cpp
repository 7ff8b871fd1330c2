#include "player/tour.hpp"

#include "games/elimination/store/diary.hpp"
#include "games/snakes/store/saved_boards.hpp"
#include "rules/snakes/board.hpp"
#include "store/history/history.hpp"
#include "store/save/kept_games.hpp"
#include "support/games.hpp"
#include "support/process.hpp"

#include <cstdlib>
#include <map>

#include <set>

namespace pegs::test {
namespace {

/// One run of the game. Each step is a control's id, a `[key]`, `=text` to type, a `#set` or `<file` to drop.
/// `id*` is pressed for as long as it can be, `start-*` presses each such id, `finish` plays the game
/// out, `answer` makes the decision that is practised, `@date` picks a day in the calendar, and `?id` the
/// lab's next question.
struct Outing {
    std::string name;
    Launch launch;
    std::string steps;
    bool stocked = false; ///< The data folder has boards, and games both finished and not.
    bool in_browser = false;
};

/// Small, so that the solvers are quick. The players' own words have no letters, to tell them from the
/// game's.
snakes::Board tour_board() {
    return {"№ 1", 20, 5, {{3, 11}, {6, 14}, {13, 4}, {18, 9}}};
}

Launch race(snakes::Rules rules, std::vector<Roll> rolls, int players = 2, TableAids aids = {}) {
    rules.board = tour_board();
    return snakes_table({std::move(rules), plain_seats(players), aids}, std::move(rolls));
}

Launch pegging(const elimination::Rules& rules, std::vector<Roll> rolls, int players = 1,
               TableAids aids = {}) {
    return elimination_table({rules, plain_seats(players), aids}, std::move(rolls));
}

Launch at_menu() {
    Launch start{.cup = {1}, .speed = Speed::instant};
    start.setups = setups_of(
        {SetupOf<snakes::Game>{{.board = snakes::quick_board()}}, SetupOf<elimination::Game>{{.holes = 9}}});
    return start;
}

Launch with_family(Launch start) {
    Seats& seats = start.setups.at(&snakes::info()).seats;
    seats = {{std::string(Seat::longest_name, '8'), 4}, {"7", 5}, {"77", 6}};
    return start;
}

Launch against_computers(Launch start) {
    start.setups.at(&snakes::info()).seats[1].brain = Brain::clever;
    start.setups.at(&snakes::info()).seats[2].brain = Brain::easy;
    return start;
}

/// The first player has the longest name there can be, and the heading shows the seed.
Launch named(Launch start) {
    start.cup.chosen = true;
    start.setups.at(start.game).seats[0].name = std::string(Seat::longest_name, '8');
    return start;
}

Launch seeded(Launch start) {
    start.cup = {.seed = 123'456'789, .chosen = true};
    return start;
}

std::vector<Outing> outings() {
    const elimination::Rules nine{.holes = 9};
    return {
        {"menu", at_menu(),
         "settings voice close back help help-elimination close history tab-statistics tab-dice menu <1.txt "
         "close "
         "play-snakes roll menu play-elimination roll menu play-snakes cancel"},
        {"snakes setup", at_menu(), "setup-snakes token-1 close brain-2 tab-aids seed seed-text =12 [enter]"},
        {"people", with_family(at_menu()),
         "#space sets close help close setup-elimination aids-1 close person-1 aids-1 guard forget cancel "
         "close robot-3 add-player tab-aids menu "
         "setup-snakes aids-2 rename =7 close menu versus-elimination"},
        {"everyone home", named(race({.places = true}, {{1, 1}, {4, 5}}, 8)), "roll roll finish"},
        {"playing on", named(race({}, {{1, 1}, {4, 5}}, 3, {.own_dice = true})),
         "roll die-1-face-1 die-2-face-1 confirm roll die-1-face-4 die-2-face-5 confirm menu last-snakes "
         "play-on"},
        {"beaten", against_computers(race({}, {{2, 4}, {1, 1}, {4, 5}}, 3)), "roll play-on finish"},
        {"beaten at pegs",
         elimination_table({{.holes = 4}, {{.aids = {.take_back = true}}, {"", 1, Brain::easy}}},
                           {{6, 6}, {1, 1}, {6, 6}}),
         "roll"},
        {"taking back", pegging(nine, {{1, 1}}, 1, {.count_yourself = true, .take_back = true}),
         "roll hole-1 menu last-elimination undo odds"},
        {"match of eight", pegging({.holes = 4}, {}, 8), "finish"},
        {"snakes rules", at_menu(),
         "setup-snakes tab-board tab-rules preset-* help close tab-players add-player*", true},
        {"elimination setup", at_menu(), "setup-elimination add-player tab-aids tab-rules preset-* help"},
        {"race", race({}, {{1, 1}, {1, 1}, {2, 3}, {6, 6}}),
         "roll roll roll roll restart cancel help seed close close finish review"},
        {"race of eight", race({.start = 0, .enter = snakes::Enter::six}, {{1, 2}}, 8), "roll roll"},
        {"race with choices", against_computers(race({.bump = true, .choose = true}, {{2, 5}}, 3)),
         "roll hint coach move-2 finish review tab-choices"},
        {"race with three dice", named(race({.dice = {3, 6}, .bump = true, .choose = true}, {{1, 2, 4}}, 4)),
         "roll hint coach move-2"},
        {"twenty sides", race({.dice = {1, 20}, .finish = snakes::Finish::pass}, {}, 2, {.own_dice = true}),
         "roll die-1-face-20"},
        {"full match", named(pegging({.holes = 12, .rounds = 3}, {{6, 6}}, 8)),
         "roll hint coach hole-12 scoresheet"},
        {"digits",
         pegging({.holes = 12, .scoring = elimination::Scoring::digits, .rounds = 2}, {{1, 1}, {1, 1}}, 3),
         "roll hole-2 roll scoresheet"},
        {"classic board",
         snakes_table({{.start = 0, .bump = true, .choose = true}, plain_seats(4)}, {{1, 3}, {2, 2}}),
         "roll hint coach move-4 roll move-4"},
        {"counting", race({}, {{1, 2}}, 1, {.count_yourself = true}), "roll square-2 square-9 square-4"},
        {"own dice", race({}, {}, 2, {.own_dice = true}), "roll die-1-face-3 die-2-face-4 confirm"},
        {"patience", pegging(nine, {{4, 5}, {1, 1}, {1, 1}}),
         "roll hint coach hole-9 roll hole-8 hole-2 roll review tab-choices"},
        {"patience won", pegging(nine, {{4, 5}, {4, 4}, {3, 4}, {3, 3}, {4, 5}, {3, 3}}, 1, {.guard = true}),
         "roll hole-9 roll hole-8 roll hole-7 roll hole-6 roll hole-5 hole-4 roll hole-1 hole-2 hole-3"},
        {"one die", pegging({.holes = 9, .one_die = elimination::OneDie::high}, {{4, 5}, {4, 4}, {3, 4}}),
         "roll hole-9 roll hole-8 roll hole-7 hint coach"},
        {"pub",
         named(pegging(
             {.holes = 9, .one_die = elimination::OneDie::high, .knockout = 20, .shut_wins = true},
             {{1, 1}, {1, 1}, {4, 5}, {4, 4}, {3, 4}, {1, 1}, {1, 1}, {4, 5}, {4, 4}, {3, 4}, {1, 1}, {1, 1}},
             3)),
         "help close roll hole-2 roll roll hole-9 roll hole-8 roll hole-7 roll hole-2 roll roll hole-9 roll "
         "hole-8 roll hole-7 "
         "roll hole-2 roll scoresheet close finish"},
        {"big box", pegging({.holes = 12, .one_die = elimination::OneDie::high}, {{6, 6}}),
         "roll hint hole-11 finish"},
        {"real dice at pegs",
         named(pegging({.holes = 6, .one_die = elimination::OneDie::high}, {}, 2, {.own_dice = true})),
         "die-1-face-1 roll-one hole-1 die-1-face-1 roll-one roll die-1-face-2 cancel"},
        {"puzzles", at_menu(),
         "daily help close calendar @2025-01-12 hole-1 hint clear hole-2 hole-7 hole-6 hole-1 hole-10 "
         "copy-result "
         "level-hard hint total-1 hole-1 hole-2 hole-3 hole-4 hole-12 calendar close practice hint",
         true},
        {"practice",
         pegging({.holes = 6, .one_die = elimination::OneDie::high}, {{1}, {1, 2}, {3, 3}, {6, 6}}),
         "roll-one hole-1 roll hole-3 roll hole-2 hole-4 roll menu history tab-statistics practise-mistakes "
         "answer next answer next"},
        {"match", pegging({.holes = 9, .rounds = 2}, {}, 2),
         "roll scoresheet close finish scoresheet close review"},
        {"history", at_menu(),
         "history clear cancel game-1 step-on back game-2 step-on back tab-statistics statistics-snakes "
         "statistics-elimination tab-dice dice-totals tab-games watch-1",
         true},
        {"lab", at_menu(),
         "lab guess run-1 run-10 answer table save-csv close close seed close share close worksheets "
         "worksheet-puzzles close "
         "?length run-1 compare preset-chutes tab-board close run-1000 guess answer table close compare "
         "remove ?first run-10 answer ?squares guess run-10 answer "
         "?pegging rules close run-1 answer ?score run-10 answer"},
        {"links", seeded(pegging({.holes = 4}, {})),
         "finish share share-seed close play-again menu setup-snakes tab-aids open-link link-text =# "
         "link-open close close share close play roll restart"},
        {"transfer", at_menu(), "settings import close export close <1.zip close", true},
        {"browser", at_menu(),
         "history watch-1 back menu setup-snakes tab-board menu workshop print close open "
         "shelf-file",
         true, true},
        {"workshop", at_menu(),
         "workshop [help] close [enter] [right] [enter] [up] [enter] heat save name-done generate close "
         "print print-board close "
         "open shelf-built-in shelf-own board-1-rename close board-1-delete cancel close squares-less* play",
         true},
    };
}

void stock(const store::DataFolder& folder) {
    snakes::SavedBoards(folder.root()).add(tour_board());
    const store::History history = history_in(folder.history_folder());
    const MatchOf<snakes::Game> raced = played_out<snakes::Game>({.board = snakes::quick_board()}, 2, 7);
    history.add({raced.taken_back_to(raced.moves().size()), 1'757'000'000});
    history.add({raced, 1'758'000'000});
    history.add({played_out<elimination::Game>({.holes = 9}, 1, 3), 1'759'000'000});
    history.add({played_out<elimination::Game>({}, 1, 4), 1'755'000'000});
    history.add({played_out<elimination::Game>({}, 1, 5), 1'755'000'001});
    // Its practice puzzle has as many rolls as any.
    make_folder(folder.saves_folder());
    write_file(folder.saves_folder() / "puzzles.json",
               elimination::diary_text({{{std::nullopt, elimination::Level::hard}, {6}}}));
    Match begun(raced.setup(), {8});
    begun.play(Roll{1, 2});
    store::KeptGames(folder).keep_unfinished({begun, 1'756'000'000});
}

/// Takes the steps of one outing, and shows each place to the visitor.
class Guide {
public:
    Guide(Player& player, const TempDir& files, std::string place, const Tour::Visit& visit)
        : player_(player), files_(files), place_(std::move(place)), visit_(visit) {}

    void take(const std::string& step) {
        const std::map<std::string, ui::Key> keys{{"[help]", ui::Key::help},
                                                  {"[enter]", ui::Key::enter},
                                                  {"[escape]", ui::Key::escape},
                                                  {"[right]", ui::Key::right},
                                                  {"[up]", ui::Key::up}};
        place_ += ' ' + step;
        if (keys.contains(step)) {
            player_.press(keys.at(step));
        } else if (step.starts_with('=')) {
            player_.send(ui::TextTyped{step.substr(1)});
        } else if (step.starts_with('#')) {
            player_.settings().prefer(&store::Preferences::set, step.substr(1));
        } else if (step.starts_with('<')) {
            player_.drop(files_.write(step.substr(1), "5 5"));
        } else if (step.ends_with("-*")) {
            try_each(step.substr(0, step.size() - 1));
        } else if (step.ends_with('*')) {
            exhaust(step.substr(0, step.size() - 1));
        } else if (step.starts_with('@')) {
            while (!can_press("day-" + step.substr(1))) {
                player_.click("month-previous");
            }
            player_.click("day-" + step.substr(1));
        } else if (step.starts_with('?')) {
            // A small page turns through the questions, which the tour takes in their order.
            player_.click(can_press("question-next") ? "question-next" : "question-" + step.substr(1));
        } else if (step == "answer" && player_.screen() != "lab") {
            while (!can_press("next")) {
                player_.click(can_press("dice-") ? "dice-1" : pressable("hole-").back());
            }
        } else if (step == "finish") {
            finish();
        } else {
            player_.click(step);
        }
        look();
    }

    /// Places that differ only in their figures are visited once.
    void look() {
        rest();
        std::string seen = words_on(player_.page());
        std::erase_if(seen, [](char letter) { return letter >= '0' && letter <= '9'; });
        if (visited_.insert(player_.screen() + seen).second) {
            visit_(place_, player_);
        }
    }

private:
    void rest() {
        player_.settle();
        player_.finish_work();
        while (!player_.stage().settled()) {
            player_.wait(0.1);
        }
    }

    std::vector<std::string> pressable(const std::string& start) {
        std::vector<std::string> ids;
        const ui::Page page = player_.page();
        for (const ui::Control& control : page.controls()) {
            if (control.enabled && control.id.starts_with(start)) {
                ids.push_back(control.id);
            }
        }
        return ids;
    }

    bool can_press(const std::string& id) { return !pressable(id).empty(); }

    void try_each(const std::string& start) {
        for (const std::string& id : pressable(start)) {
            player_.click(id);
            look();
        }
    }

    void exhaust(const std::string& id) {
        while (can_press(id)) {
            player_.click(id);
        }
    }

    void finish() {
        constexpr int most_moves = 500;
        for (int move = 0; move < most_moves && !can_press("play-again"); ++move) {
            const Match match = player_.match<elimination::Game>();
            if (const std::vector<std::string> offered = pressable("move-"); !offered.empty()) {
                player_.click(offered.front());
            } else if (can_press("roll")) {
                player_.click("roll");
            } else {
                const Move next = computer_move(match, Brain::easy, nullptr).value();
                player_.click("hole-" + std::to_string(std::get<Pick>(next).number));
            }
            look();
        }
    }

    Player& player_;
    const TempDir& files_;
    std::string place_;
    std::set<std::string> visited_;
    const Tour::Visit& visit_;
};

void go_on(const Outing& outing, const Tour& tour, const Tour::Visit& visit) {
    const TempDir data;
    // The folder browser opens there.
    const TempDir home;
    set_home(home);
    if (outing.stocked) {
        stock(data_folder(data.path()));
    }
    Player player(outing.launch, tour.window, data.path(), tour.ruler, tour.languages, all_games(),
                  outing.in_browser ? std::optional(ui::Browser{[] {}}) : std::nullopt);
    tour.prepare(player);
    Guide guide(player, data, outing.name + ':', visit);
    guide.look();
    std::istringstream steps(outing.steps);
    for (std::string step; steps >> step;) {
        guide.take(step);
    }
}

} // namespace

void Tour::walk(const Visit& visit) const {
    std::string failures;
    for (const Outing& outing : outings()) {
        try {
            go_on(outing, *this, visit);
        } catch (const std::exception& error) {
            failures += outing.name + ": " + error.what() + '\n';
        }
    }
    if (!failures.empty()) {
        throw std::runtime_error(failures);
    }
}

} // namespace pegs::test
