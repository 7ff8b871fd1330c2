#include "cli/commands.hpp"

#include "base/calendar.hpp"
#include "console/figures.hpp"
#include "draw/form.hpp"
#include "engine/words/words.hpp"
#include "store/data_folder.hpp"
#include "store/history/history.hpp"
#include "store/link.hpp"

#include <memory>

namespace pegs {
namespace {

std::string history_lines(const std::vector<store::Summary>& games) {
    std::vector<Cells> rows{{tr("Time"), tr("Game"), tr("Players"), tr("Winners"), tr("Rounds")}};
    for (auto game = games.rbegin(); game != games.rend(); ++game) {
        const std::vector<std::string> names =
            words::player_names(mapped(game->seats, &store::SeatSummary::seat));
        std::vector<std::string> winners;
        for (int seat = 0; seat < count_of(names); ++seat) {
            if (nth(game->seats, seat).won) {
                winners.push_back(nth(names, seat));
            }
        }
        rows.push_back({to_text(day_of(game->time)) + ' ' + time_of_day(game->time), game->game->title(),
                        join(names, ", "), join(winners, ", "), std::to_string(game->rounds)});
    }
    return games.empty() ? tr("No game has been finished yet.") + '\n' : in_columns(rows, 4);
}

void print_history(const SharedFlags& shared, bool as_csv) {
    const store::DataFolder folder(shared.given().data_root(), shared.games());
    Progress progress;
    const store::Listing listing =
        progress.run(tr("Reading"), store::History(folder.history_folder(), folder.games()).list());
    for (const std::string& notice : listing.notices) {
        progress.note(notice);
    }
    progress.print(as_csv ? csv_text(store::results_table(listing.games)) : history_lines(listing.games));
}

void print_link(const SharedFlags& shared) {
    const GameFlags& given = shared.given();
    GameText& text = shared.text_of(*given.game);
    Progress progress;
    text.prepare(Use::play, progress);
    const std::string link = store::link_text(store::link_parts(text.setup(), given.seed, given.rolls));
    if (link.size() > store::longest_link) {
        throw std::runtime_error(store::link_is_too_long());
    }
    if (text.setup().players() > Seat::most_in_window || given.game->why_too_large(text.setup().rules)) {
        progress.note(tr("Warning: this game is too large for the window and the browser, so only the text "
                         "program opens its link."));
    }
    progress.print('#' + link + '\n');
}

/// What the flags of `worksheet` ask for.
struct SheetOrder {
    const Worksheet* kind = nullptr;
    draw::Handout handout;
};

void write_worksheets(const SharedFlags& shared, SheetOrder order) {
    const GameFlags& given = shared.given();
    const std::filesystem::path& file = given.output_file.value();
    GameText& text = shared.text_of(*given.game);
    given.protect_standard_input();
    Progress progress;
    text.prepare(Use::odds, progress);
    order.handout.seed = given.cup().seed;
    if (!given.seed) {
        progress.note(tr("Seed: {0}", order.handout.seed));
    }
    progress.begin(tr("Drawing"));
    order.handout.exercise = order.kind->set(text.setup().rules);
    write_file(file, order.handout.pdf());
    progress.print(tr("Wrote {0}.", to_text(file)) + '\n');
}

Flag kind_argument(SharedFlags& shared, const std::shared_ptr<SheetOrder>& order) {
    std::vector<std::string_view> ids;
    std::vector<std::pair<const GameInfo*, const Worksheet*>> kinds;
    std::string help = tr("The kind of worksheet");
    for (const GameModule& game : shared.modules()) {
        for (const Worksheet& kind : game.worksheets) {
            ids.push_back(kind.id);
            kinds.emplace_back(game.info, &kind);
            help += '\n' + tr("{0}: {1}", kind.id, kind.title);
        }
    }
    const auto read = [&shared, order, ids, kinds](std::string_view text) {
        std::tie(shared.given().game, order->kind) = nth(kinds, read_choice(text, ids));
    };
    return {"kind", join(ids, "|"), help, read, true};
}

} // namespace

Command history_command(const SharedFlags& shared) {
    const auto as_csv = std::make_shared<bool>(false);
    return {.name = "history",
            .help = tr("List the games that were finished in the window"),
            .flags = {switch_flag("--csv", tr("Print a row for each player of each game, for a spreadsheet"),
                                  *as_csv)},
            .run = [&shared, as_csv] { print_history(shared, *as_csv); }};
}

Command link_command(SharedFlags& shared) {
    return {.name = "link",
            .help =
                tr("Print the part of a link, from # on, that opens a game with these rules and this seed"),
            .flags = shared.game_or_link(tr("The game to share")),
            .run = [&shared] { print_link(shared); }};
}

Command worksheet_command(SharedFlags& shared) {
    const auto order = std::make_shared<SheetOrder>();
    const auto read_output = [&shared](std::string_view text) {
        if (!lower_case(text).ends_with(".pdf")) {
            throw BadValue(tr("Give a file whose name ends in .pdf."));
        }
        shared.given().output_file = to_path(text);
    };
    return {.name = "worksheet",
            .help = tr("Write worksheets to print, and then their answers"),
            .flags = {shared.game_or_link("").front(),
                      kind_argument(shared, order),
                      {"--output", "FILE", tr("The PDF file to write"), read_output, true},
                      {"--copies", "N", tr("How many, each with questions of its own (default 1)"),
                       whole_into(order->handout.copies, 1, draw::Handout::most_copies)},
                      paper_flag(order->handout.paper)},
            .run = [&shared, order] { write_worksheets(shared, *order); }};
}

} // namespace pegs
