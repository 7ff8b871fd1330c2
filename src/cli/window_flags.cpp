#include "cli/programs.hpp"

#include "cli/advice.hpp"
#include "cli/shared_flags.hpp"
#include "console/command_line.hpp"
#include "store/link.hpp"

#include <algorithm>

namespace pegs {
namespace {

constexpr int least_shorter_side = 360;
constexpr int least_longer_side = 640;
constexpr int longest_side = 8192;

void read_size(std::string_view text, WindowFlags& window) {
    const auto sides = split(text, "xX");
    window.width = parse_whole<int>(trimmed(sides.front())).value_or(0);
    window.height = parse_whole<int>(trimmed(sides.back())).value_or(0);
    window.sized = true;
    const auto [shorter, longer] = std::minmax(window.width, window.height);
    if (sides.size() != 2 || shorter < least_shorter_side || longer < least_longer_side ||
        longer > longest_side) {
        throw BadValue(tr("Give a width and a height from {0}x{1} or {1}x{0} to {2}x{2}.", least_longer_side,
                          least_shorter_side, longest_side));
    }
}

std::vector<Flag> display_flags(WindowFlags& window) {
    return {
        {"--size", "WxH",
         tr("The window's size, from {0}x{1} or {1}x{0} (default: as it was left, or {2}x{3})",
            least_longer_side, least_shorter_side, window.width, window.height),
         [&window](std::string_view text) { read_size(text, window); }},
        switch_flag("--fullscreen", tr("Fill the screen"), window.launch.fullscreen),
        {"--speed", "slow|normal|fast|instant", tr("How quickly moves play out"),
         [&window](std::string_view text) {
             window.launch.speed =
                 static_cast<Speed>(read_choice(text, {speed_ids.begin(), speed_ids.end()}));
         }},
        switch_flag("--trace", tr("Print what happens, a JSON object to a line"), window.trace),
    };
}

void read_question(std::string_view text, SharedFlags& shared, Launch& launch) {
    std::vector<std::string_view> ids;
    std::vector<std::pair<const GameInfo*, const LabQuestion*>> questions;
    for (const GameModule& game : shared.modules()) {
        for (const LabQuestion& question :
             shared.given().may_be(*game.info) ? game.questions : decltype(game.questions)()) {
            ids.push_back(question.id);
            questions.emplace_back(game.info, &question);
        }
    }
    std::tie(shared.given().game, launch.lab.emplace().question) = nth(questions, read_choice(text, ids));
}

void read_second_set(std::string_view link, const SharedFlags& shared, Launch& launch) {
    // Its own second set would go on for as long as the text does.
    const bool nested =
        std::ranges::count(store::parse_link(link.substr(link.find('#') + 1)), "beside", &LinkPart::name) > 0;
    const Launch other = launch.lab && !nested ? launch_by_link(shared.modules(), link) : Launch();
    if (!launch.lab || other.game != shared.given().game) {
        throw BadValue(second_set_advice());
    }
    launch.lab->sets = {other.game->setup_in(other.setups)};
}

std::vector<Flag> class_flags(SharedFlags& shared, WindowFlags& window) {
    Launch& launch = window.launch;
    std::vector<std::string_view> ids;
    for (const GameModule& game : shared.modules()) {
        std::ranges::transform(game.questions, std::back_inserter(ids), &LabQuestion::id);
    }
    const auto read_address = [&launch](std::string_view text) {
        if (!(text.starts_with("http://") || text.starts_with("https://")) ||
            text.find_first_of("# ") != std::string_view::npos || text != printable(text, 200)) {
            throw BadValue(tr("Give the address of the browser version, from http on and without a #."));
        }
        launch.page_address = text;
    };
    return {{"--lab", join(ids, "|"), tr("Open the lab at this question"),
             [&](std::string_view text) { read_question(text, shared, launch); }},
            {"--beside", "TEXT", tr("A link to the rules that the lab compares with these"),
             [&](std::string_view text) { read_second_set(text, shared, launch); }},
            {"--page-address", "URL",
             tr("Where the browser version is served, for Share to put before its links"), read_address}};
}

void fill_launch(const SharedFlags& shared, WindowFlags& window) {
    Progress progress;
    for (const auto& text : shared.texts()) {
        text->prepare(Use::window, progress);
    }
    const GameFlags& given = shared.given();
    window.launch.game = given.game;
    window.launch.setups = given.setups;
    window.launch.cup = given.cup();
    window.launch.cup.chosen = given.seed.has_value();
    if (std::optional<LabLaunch>& lab = window.launch.lab) {
        lab->sets.insert(lab->sets.begin(), given.game->setup_in(given.setups));
        lab->cup = std::exchange(window.launch.cup, {random_seed()});
        window.launch.game = nullptr;
        window.launch.setups.clear();
    }
    window.launch.warnings = given.warnings;
    window.data_dir = given.data_root();
}

} // namespace

Command window_command(SharedFlags& shared, WindowFlags& window) {
    return {
        .name = "pegs-and-ladders",
        .help = tr("{0}, in a window.", shared.titles()),
        .flags = together({shared.game_or_link(tr("Start this game at once, without the menu"), &window),
                           shared.flags(Seat::most_in_window), class_flags(shared, window),
                           display_flags(window)}),
        .run = [&] { fill_launch(shared, window); },
    };
}

std::variant<WindowFlags, int> parse_window_flags(const GameModules& modules, int argc, char** argv) {
    WindowFlags window;
    SharedFlags shared(modules);
    if (const auto status = obey(window_command(shared, window), argc, argv)) {
        return *status;
    }
    return window;
}

} // namespace pegs
