#include "measures.hpp"

#include "player.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <ctime>
#include <fstream>
#include <sstream>
#include <thread>

namespace pegs::footprint {
namespace {

using namespace std::chrono_literals;
using Samples = std::vector<double>;

constexpr std::size_t timed_runs = 21;
constexpr std::size_t slow_runs = 3;
constexpr auto time_to_come_to_rest = 1s;

double percentile(Samples samples, double share) {
    std::ranges::sort(samples);
    return samples.at(static_cast<std::size_t>(share * static_cast<double>(samples.size())));
}

double median(const Samples& samples) {
    return percentile(samples, 0.5);
}

/// Wall-clock time since it was made.
class Stopwatch {
public:
    double milliseconds() const {
        return std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - start_).count();
    }

private:
    std::chrono::steady_clock::time_point start_ = std::chrono::steady_clock::now();
};

/// One of Debian's games, once its window has appeared.
struct Peer {
    Peer(XServer& server, const std::string& name) : program(server.command({"/usr/games/" + name}, home)) {
        server.await_window();
    }

    test::TempDir home;
    test::Child program;
};

/// The numbers that follow each use of a word.
Samples numbers_after(const std::string& label, std::istream&& text) {
    Samples numbers;
    double number = 0;
    for (std::string word; text >> word;) {
        if (word == label && text >> number) {
            numbers.push_back(number);
        }
    }
    return numbers;
}

double resting_megabytes(const test::Child& program) {
    std::this_thread::sleep_for(time_to_come_to_rest);
    const std::string file = fmt::format("/proc/{}/smaps_rollup", program.pid());
    return numbers_after("Rss:", std::ifstream(file)).at(0) / 1024;
}

double cpu_milliseconds(const test::Child& program) {
    clockid_t clock{};
    timespec used{};
    if (clock_getcpuclockid(program.pid(), &clock) != 0 || clock_gettime(clock, &used) != 0) {
        throw std::runtime_error("cannot read the game's CPU time");
    }
    return static_cast<double>(used.tv_sec) * 1e3 + static_cast<double>(used.tv_nsec) / 1e6;
}

void open_and_roll(Player& player, int rolls) {
    player.click("play-snakes");
    for (int roll = 0; roll < rolls; ++roll) {
        player.play_on();
    }
}

/// Resizes after every tenth game, and ends at the usual size with a game just won.
void play_and_resize(Player& player, int games) {
    for (int game = 1; game <= games; ++game) {
        if (game % 10 == 0) {
            player.resize(800 + game * 37 % 1120, 600 + game * 23 % 480);
        }
        do {
            player.play_on();
        } while (!player.offers("play-again"));
    }
    player.resize(1280, 720);
}

} // namespace

Figures start_up(XServer& server) {
    Samples ours(timed_runs);
    Samples theirs(timed_runs);
    for (std::size_t run = 0; run < timed_runs; ++run) {
        {
            const Stopwatch watch;
            const Player player(server, {});
            ours[run] = watch.milliseconds();
        }
        server.forget_windows();
        const Stopwatch watch;
        const Peer peer(server, "sgt-pegs");
        theirs[run] = watch.milliseconds();
    }
    return {median(ours), median(theirs), "sgt-pegs"};
}

Figures memory_in_a_game(XServer& server) {
    Samples ours(slow_runs);
    Samples theirs(slow_runs);
    for (std::size_t run = 0; run < slow_runs; ++run) {
        {
            Player player(server, {"--speed", "fast"});
            open_and_roll(player, 4);
            ours[run] = resting_megabytes(player.program());
        }
        server.forget_windows();
        theirs[run] = resting_megabytes(Peer(server, "tali").program);
    }
    return {median(ours), median(theirs), "tali"};
}

Figures cpu_while_waiting(XServer& server) {
    constexpr auto time_to_fall_still = 11s;
    Player player(server, {});
    open_and_roll(player, 1);
    std::this_thread::sleep_for(time_to_fall_still);
    const double before = cpu_milliseconds(player.program());
    const Stopwatch watch;
    std::this_thread::sleep_for(10s);
    return {100 * (cpu_milliseconds(player.program()) - before) / watch.milliseconds(), 0.5};
}

Figures frame_in_animation(XServer& server) {
    Player player(server, {"snakes", "--board", "quick", "--size", "1920x1080"}, PEGS_FRAME_TIMER);
    std::this_thread::sleep_for(time_to_come_to_rest);
    const std::size_t opening = player.program().errors().size();
    while (!player.offers("play-again")) {
        player.play_on();
    }
    std::this_thread::sleep_for(3s);
    const Samples frames =
        numbers_after("frame", std::istringstream(player.program().errors().substr(opening)));
    return {.ours = percentile(frames, 0.99),
            .other = 8,
            .note = fmt::format("{} frames: median {:.1f}, worst {:.1f}", frames.size(), median(frames),
                                std::ranges::max(frames))};
}

Figures menu_to_board(XServer& server) {
    Samples times(timed_runs);
    for (double& time : times) {
        Player player(server, {});
        std::this_thread::sleep_for(200ms);
        const Stopwatch watch;
        player.click("play-snakes");
        time = watch.milliseconds();
    }
    return {median(times), 100};
}

Figures memory_after_long_use(XServer& server) {
    const test::TempDir folder;
    const std::string board = folder.write("short.json", R"({"squares": 10, "columns": 5, "jumps": []})");
    Player player(server, {"snakes", "--board", board, "--dice", "1d10", "--finish", "pass", "--players", "1",
                           "--speed", "instant"});
    play_and_resize(player, 100);
    const double before = resting_megabytes(player.program());
    play_and_resize(player, 1000);
    const double after = resting_megabytes(player.program());
    server.forget_windows();
    return {after, resting_megabytes(Peer(server, "tali").program), "tali",
            fmt::format("{:.3g} MB before them", before)};
}

Figures workshop_edit(XServer& server) {
    Player player(server, {"--size", "1920x1080"});
    for (const char* control : {"workshop", "open", "blank-400", "blank-start"}) {
        player.click(control);
    }
    const auto point_at_square = [&](int column, int row) {
        player.point_at("board", 0.02 + 0.048 * (column + 0.5), 0.02 + 0.0475 * (row + 0.5));
    };
    Samples times(40);
    for (int jump = 0; jump < std::ssize(times); ++jump) {
        const int column = 1 + jump % 8 * 2;
        const int row = 2 + jump / 8 * 3;
        point_at_square(column, row + jump % 2 * 4);
        server.set_button(true);
        point_at_square(column + 1, row + 4 - jump % 2 * 4);
        std::this_thread::sleep_for(150ms);
        const Stopwatch watch;
        player.release();
        times[static_cast<std::size_t>(jump)] = watch.milliseconds();
    }
    return {median({times.end() - 11, times.end()}), 50};
}

} // namespace pegs::footprint
