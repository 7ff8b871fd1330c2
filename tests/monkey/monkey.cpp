#include "monkey/monkey.hpp"

#include "cli/programs.hpp"
#include "engine/words/words.hpp"
#include "games/all.hpp"
#include "games/snakes/store/workshop_file.hpp"
#include "monkey/gestures.hpp"
#include "player/access.hpp"
#include "shell/app.hpp"
#include "store/formats.hpp"
#include "store/history/history.hpp"
#include "support/fake_ruler.hpp"
#include "support/games.hpp"
#include "support/process.hpp"

#include <fmt/format.h>

#include <cstdlib>

namespace pegs::test {
namespace {

namespace fs = std::filesystem;

void insist(bool holds, const std::string& otherwise) {
    if (!holds) {
        throw std::runtime_error(otherwise);
    }
}

/// Good and bad boards and saves, an export, a folder, and a name that nothing has.
std::vector<fs::path> files_to_drop(const TempDir& home) {
    for (const char* kind : {"board", "save"}) {
        fs::copy(fs::path(PEGS_SAMPLES) / kind / "samples", home.path() / kind, fs::copy_options::recursive);
    }
    std::vector<fs::path> files{
        home.write("empty.json", ""), home.write("noise.png", "\x89PNG\r\n\x1A\n\xFF"),
        home.write("cut.json", home.read("save/snakes-finished-1.json").substr(0, 200)),
        home.path() / "missing.txt",
        home.write("export.zip", read_file(PEGS_SAMPLES "/samples/export-format-1.zip", 1U << 20U))};
    std::copy(fs::recursive_directory_iterator(home.path() / "board"), {}, std::back_inserter(files));
    for (int again = 0; again < 4; ++again) {
        std::copy(fs::directory_iterator(home.path() / "save"), {}, std::back_inserter(files));
    }
    std::ranges::sort(files);
    return files;
}

std::vector<fs::path> links_to_paste() {
    std::vector<fs::path> files = ordinary_files_in(PEGS_SAMPLES "/link/samples");
    std::ranges::sort(files);
    return files;
}

void check_that_all_opens(const store::DataFolder& folder) {
    store::Saver saver(folder);
    snakes::WorkshopFile(folder, saver).latest();
    for (const store::News& news : saver.take_notices()) {
        insist(news.good, news.text);
    }
    for (const snakes::ListedBoard& listed : snakes::SavedBoards(folder.root()).list()) {
        insist(listed.board.has_value(), listed.refusal);
    }
    const store::History history = history_in(folder.history_folder());
    const store::Listing listing = history.list().finish();
    insist(listing.notices.empty(), listing.notices.empty() ? "" : listing.notices.front());
    for (const store::Summary& game : listing.games) {
        insist(store::read_save(history.file_of(game), both_games()).finished(), game.file);
    }
}

/// One run of the game, from opening to closing.
class MonkeyRun {
public:
    MonkeyRun(const Launch& launch, const store::DataFolder& folder)
        : app_(all_games(), stage_, worker_, launch, folder.root()) {
        app_.read_links_with(std::bind_front(launch_by_link, all_games()));
        stage_.apply_changes();
    }

    ui::Stage& stage() { return stage_; }
    std::vector<std::optional<std::string>> standings() {
        return {words::state_of_play(app_.session(snakes::info())),
                words::state_of_play(app_.session(elimination::info()))};
    }

    void perform(const Gesture& gesture) {
        for (const ui::Input& input : gesture) {
            if (stage_.running()) {
                stage_.handle(input);
            }
        }
    }

    void pass_time(Seconds length) {
        worker_.work_for();
        stage_.handle(ui::Woken{});
        stage_.step(length);
    }

    /// Computers may play on for long, so it is enough that they keep moving.
    void settle() {
        constexpr int most_seconds = 120;
        const std::size_t before = moves();
        for (int second = 0; !stage_.settled() && moves() < before + 10; ++second) {
            insist(second < most_seconds || moves() > before, "it never settles");
            insist(second < 10 * most_seconds, "the computers have stopped");
            stage_.compose();
            pass_time(1);
        }
    }

    void go_to_menu(bool by_pointer) {
        constexpr int most_steps = 12;
        for (int step = 0; stage_.top().name() != "menu"; ++step) {
            insist(step < most_steps,
                   by_pointer ? "no clicks lead to the menu" : "Escape does not reach the menu");
            const ui::Page page = stage_.compose();
            if (!by_pointer) {
                stage_.handle(ui::KeyPressed{.key = ui::Key::escape, .controller = true});
            } else if (const ui::Control* back = way_back(page)) {
                perform(click_on(back->box.centre() * stage_.scale(), true));
            }
            pass_time(0.1);
        }
    }

private:
    std::size_t moves() {
        return app_.session(snakes::info()).match().moves().size() +
               app_.session(elimination::info()).match().moves().size();
    }

    FakeRuler ruler_;
    Worker worker_;
    ui::Stage stage_{ruler_};
    App app_;
};

class Monkey {
public:
    Monkey(Seed seed, MonkeyLog& log)
        : random_(seed), gestures_(random_.next(), files_to_drop(home_), links_to_paste()), log_(log) {
        set_home(home_);
    }

    void play(int events) {
        try {
            while (events_ < events) {
                play_one_run(std::min(events, events_ + random_.between(50, 600)));
                check_that_all_opens(folder_);
            }
        } catch (const std::exception& error) {
            throw std::runtime_error(fmt::format("at event {}, on {}: {}", events_, screen_, error.what()));
        }
    }

private:
    void play_one_run(int until) {
        const Speed speed = random_.below(3) == 0 ? Speed::normal : Speed::instant;
        MonkeyRun run({.cup = {random_.next()}, .speed = speed}, folder_);
        insist(run.standings() == standings_, "the games to continue are not as they were left");
        run.stage().resize({800, 600});
        while (events_ < until && run.stage().running()) {
            act(run);
            if (run.stage().running()) {
                pause(run);
            }
        }
        standings_ = run.standings();
    }

    void act(MonkeyRun& run) {
        ui::Stage& stage = run.stage();
        screen_ = stage.top().name();
        ++events_;
        ++log_.events_by_screen[screen_];
        if (random_.below(50) == 0) {
            const Size any{random_.real(800, 3840), random_.real(600, 2160)};
            stage.resize(random_.below(2) == 0 ? any : Size{800, 600});
            stage.handle(ui::WindowChanged{});
            return;
        }
        const ui::Page page = stage.compose();
        look_for_barriers(stage.top(), page);
        run.perform(gestures_.next(page, stage.scale()));
    }

    /// Often there is no pause, so that input also comes in the middle of moves and of background work.
    void pause(MonkeyRun& run) {
        // Under the sanitizers a generated board takes seconds, so most are given up before they are begun.
        if (run.stage().top().name() == "generator" && random_.below(40) != 0) {
            return;
        }
        const int chance = random_.below(200);
        if (chance == 0) {
            run.go_to_menu(random_.below(2) == 0);
        } else if (chance < 50) {
            run.settle();
        } else if (chance < 120) {
            run.pass_time(random_.real(0, 0.25));
        }
    }

    void look_for_barriers(const ui::Scene& scene, const ui::Page& page) {
        std::string layout = fmt::format("{} {} {}", screen_, page.size().w, page.size().h);
        for (const ui::Control& control : page.controls()) {
            layout += control.enabled ? control.id : "";
        }
        if (!scene.busy() && layouts_.insert(layout).second) {
            for (const std::string& barrier : barriers(scene, page)) {
                log_.barriers.insert(screen_ + ": " + barrier);
            }
        }
    }

    TempDir home_;
    /// Not the usual place, so that what is printed stays inside it.
    store::DataFolder folder_ = data_folder(home_.path() / "data");
    Random random_;
    Gestures gestures_;
    MonkeyLog& log_;
    int events_ = 0;
    std::string screen_;
    std::vector<std::optional<std::string>> standings_{std::nullopt, std::nullopt};
    std::set<std::string> layouts_;
};

} // namespace

void let_monkey_play(Seed seed, int events, MonkeyLog& log) {
    Monkey(seed, log).play(events);
}

} // namespace pegs::test
