#include "games/snakes/text/text.hpp"

#include "base/text.hpp"
#include "console/figures.hpp"
#include "games/snakes/boards/board_file.hpp"
#include "games/snakes/print/sheet.hpp"
#include "games/snakes/store/saved_boards.hpp"
#include "rules/snakes/obstacle.hpp"

#include <cmath>

namespace pegs::snakes {
namespace {

std::string built_in_board_ids() {
    return join(mapped(built_in_boards(), &BuiltInBoard::id), ", ");
}

std::string read_board_name(std::string_view text, const GameFlags& given) {
    const bool is_misspelt_id = given.in_link && text.find_first_of("0123456789") == std::string_view::npos &&
                                !built_in_board(lower_case(text));
    if (text.empty() || is_misspelt_id) {
        throw BadValue(tr("Give a board file, or one of these: {0}.", built_in_board_ids()));
    }
    return std::string(text);
}

std::optional<std::filesystem::path> find_saved(const SavedBoards& saved, const std::string& name) {
    std::optional<std::filesystem::path> by_title;
    for (const ListedBoard& listed : saved.list()) {
        if (lower_case(to_text(listed.file.filename())) == name ||
            lower_case(to_text(listed.file.stem())) == name) {
            return listed.file;
        }
        if (!by_title && listed.board && lower_case(listed.board->name()) == name) {
            by_title = listed.file;
        }
    }
    return by_title;
}

std::filesystem::path find_board_file(const std::string& name, const GameFlags& given) {
    if (to_path(name).has_parent_path() || is_there(to_path(name))) {
        return to_path(name);
    }
    const SavedBoards saved(given.data_root());
    if (const auto file = find_saved(saved, lower_case(name))) {
        return *file;
    }
    throw error_at(to_path(name), 0,
                   tr("there is no such file, built-in board ({0}) or board in {1}.", built_in_board_ids(),
                      to_text(saved.folder())));
}

Board find_board(const std::string& name, const BoardFlags& board, Progress& progress) {
    if (const auto built_in = built_in_board(lower_case(name))) {
        return *built_in;
    }
    const std::filesystem::path file =
        board.given.in_link ? to_path(tr("Board")) : find_board_file(name, board.given);
    board.given.protect(file);
    const std::string text = board.given.in_link ? decode_text(name) : read_board_text(file);
    const BoardReading read = parse_board(text, file, board.squares);
    for (const std::string& warning : read.warnings) {
        progress.note(tr("Warning: {0}", warning));
    }
    if (!read.warnings.empty()) {
        board.given.warnings = [text, file, squares = board.squares] {
            return mapped(parse_board(text, file, squares).warnings, std::bind_front(without_folder, file));
        };
    }
    return read.board;
}

std::vector<Offer> board_offers() {
    auto offers =
        mapped(built_in_boards(), [](const BuiltInBoard& one) { return Offer{std::string(one.id)}; });
    offers.push_back({Offer::any_file});
    return offers;
}

Flag board_argument(BoardFlags& board) {
    const auto read = [&board](std::string_view text) {
        board.given.game = &info();
        board.name = read_board_name(text, board.given);
    };
    return {.name = "board",
            .value = "BOARD",
            .help = tr("A built-in board, a file, or a board in the data folder"),
            .read = read,
            .required = true,
            .offers = board_offers()};
}

std::string shown_board(BoardFlags& board, bool as_json) {
    Progress progress;
    progress.begin(tr("Reading"));
    board.fetch(progress);
    const Board& shown = board.rules().board;
    return as_json ? board_text(shown) : shown.text();
}

std::string board_warnings(const Rules& rules) {
    std::string lines;
    for (const Jump jump : chains(rules.board)) {
        lines += tr("Warning: the jump from {0} ends on {1}, where another starts. Jumps do not chain, "
                    "so a token stops there.",
                    jump.from, jump.to) +
                 '\n';
    }
    for (const Jump jump : reach(rules).idle_jumps) {
        lines +=
            tr("Warning: the jump from {0} to {1} is unreachable: no move takes it.", jump.from, jump.to) +
            '\n';
    }
    return lines;
}

std::string board_length(const Rules& rules, Progress& progress) {
    const odds::LoneToken lone = progress.run(tr("Solving"), odds::LoneToken::solve(rules));
    const auto why = why_too_long(lone);
    return (why ? tr("Warning: {0}", *why)
                : tr("Expected turns for a lone token: {0}.", decimal_text(lone.expected_turns()))) +
           '\n';
}

std::string board_verdict(BoardFlags& board) {
    Progress progress;
    progress.begin(tr("Checking"));
    board.fetch(progress);
    board.require_no_obstacle();
    const Rules& rules = board.rules();
    return tr("{0} is playable. Squares: {1}, ladders: {2}, snakes: {3}.", board_name(rules.board),
              rules.board.squares(), rules.board.ladders(), rules.board.snakes()) +
           '\n' + board_length(rules, progress) + board_warnings(rules);
}

/// What the flags of `board print` ask for.
struct PrintOrder {
    Format format = Format::pdf;
    Paper paper = Paper::a4;
    const draw::Set* set = &draw::usual_set();
    bool outline = false;
};

Format format_of(std::string_view file) {
    const std::string name = lower_case(file);
    if (!name.ends_with(".pdf") && !name.ends_with(".svg")) {
        throw BadValue(tr("Give a file whose name ends in .pdf or .svg."));
    }
    return name.ends_with(".pdf") ? Format::pdf : Format::svg;
}

void print_board(BoardFlags& board, const PrintOrder& order) {
    const std::filesystem::path& file = board.given.output_file.value();
    board.given.protect_standard_input();
    Progress progress;
    progress.begin(tr("Drawing"));
    board.fetch(progress);
    board.require_no_obstacle();
    write_sheet(file, board.rules(),
                {order.paper, order.outline ? draw::Style::outline : draw::Style::colour, order.set},
                order.format);
    progress.print(tr("Wrote {0}.", to_text(file)) + '\n');
}

Command print_command(BoardFlags& board) {
    const auto order = std::make_shared<PrintOrder>();
    const std::vector<std::string_view> sets = mapped(draw::sets(), &draw::Set::id);
    const auto read_output = [&board, order](std::string_view text) {
        order->format = format_of(text);
        board.given.output_file = to_path(text);
    };
    return {
        .name = "print",
        .help = tr("Write a page to print, with the board, its rules and tokens"),
        .flags = {board_argument(board),
                  {"--output", "FILE", tr("The file to write: .pdf or .svg"), read_output, true},
                  paper_flag(order->paper),
                  {"--set", join(sets, "|"), tr("The look of the board (default {0})", sets.front()),
                   [order, sets](std::string_view text) {
                       order->set = &nth(draw::sets(), read_choice(text, sets));
                   }},
                  switch_flag("--outline", tr("Draw black lines only, to colour in"), order->outline)},
        .run = [&board, order] { print_board(board, *order); },
    };
}

} // namespace

std::vector<Flag> BoardFlags::flags() {
    const auto read_name = [this](std::string_view text) {
        if (name) {
            throw BadValue(tr("Name only one board."));
        }
        name = read_board_name(text, given);
    };
    return {
        {.name = "--board",
         .value = "BOARD",
         .help = tr("Built in ({0}), a file, or a board in the data folder", built_in_board_ids()),
         .read = read_name,
         .offers = board_offers()},
        {"--squares", "N", tr("The size of a board whose file states none (default 100)"),
         whole_into(squares, Board::fewest_squares, Board::most_squares)},
    };
}

void BoardFlags::fetch(Progress& progress) const {
    if (name) {
        given.edit(info()).rules.as<Rules>().board = find_board(*name, *this, progress);
    }
}

void BoardFlags::refuse(const std::string& reason) const {
    throw std::runtime_error((name && !given.in_link ? *name + ": " : "") + reason);
}

void BoardFlags::require_no_obstacle() const {
    if (const auto obstacle = given.setups.contains(&info()) ? find_obstacle(rules()) : std::nullopt) {
        refuse(explain(*obstacle, rules()) + ' ' + cure_by_flags(find_cure(rules())));
    }
}

std::optional<std::string> why_too_long(const odds::LoneToken& lone) {
    if (lone.expected_turns() <= odds::most_expected_turns) {
        return std::nullopt;
    }
    if (!lone.has_figures()) {
        return tr("This game is too long to give figures for, or to play or simulate. Take away some snakes, "
                  "or add ladders.");
    }
    return tr("This board is too long to play or simulate. Expected turns: {0}, where the limit is {1}. "
              "Take away some snakes, or add ladders.",
              std::llround(lone.expected_turns()), static_cast<long>(odds::most_expected_turns));
}

Command board_command(BoardFlags& board) {
    const auto as_json = std::make_shared<bool>(false);
    const Command show{
        .name = "show",
        .help = tr("Print a board"),
        .flags = {board_argument(board),
                  switch_flag("--json", tr("Print it as a board file of the game's own"), *as_json)},
        .run = [&board, as_json] { print(shown_board(board, *as_json)); },
    };
    const Command check{
        .name = "check",
        .help = tr("Say whether a board can be played by the rules given"),
        .flags = {board_argument(board)},
        .run = [&board] { print(board_verdict(board)); },
    };
    return {.name = "board",
            .help = tr("Show, check, generate or print a board"),
            .commands = {show, check, generate_command(board), print_command(board)},
            .group = info().title()};
}

} // namespace pegs::snakes
