#include "games/snakes/workshop/open_tabs.hpp"

#include "base/text.hpp"
#include "base/translate.hpp"
#include "games/snakes/info/info.hpp"
#include "table/art/art.hpp"
#include "table/artwork.hpp"
#include "ui/choices.hpp"

#include <array>

namespace pegs::snakes {
namespace {

struct BlankSize {
    int squares;
    int columns;
};

constexpr std::array<BlankSize, 5> usual_blank_sizes{{{30, 6}, {64, 8}, {100, 10}, {225, 15}, {400, 20}}};

std::filesystem::path home_or_root() {
    return home_folder().is_absolute() ? home_folder() : "/";
}

std::string path_on_screen(const std::filesystem::path& path) {
    return printable(recode_to_utf8(to_text(path)), std::string::npos);
}

} // namespace

void BlankTab::put(ui::Page& page, Rect room, const std::function<void(const Board&)>& pick) {
    const Rect felt = room.cut_left(440, 24);
    put_felt(page, felt, draw::green_felt);
    thumbnail_.put(page, felt.inset(16), {board_});
    const Rect start = room.cut_bottom(66, 24);
    ui::label(page, tr("How many squares?"), room.cut_top(36, 10), {theme::display(22)});
    put_sizes(page, room.cut_top(58, 24));
    put_steppers(page, room);
    ui::button(page, {"blank-start", tr("Start drawing"), start, [this, pick] { pick(board_); }},
               {ui::ButtonKind::main, "ladder", 24});
}

void BlankTab::put_sizes(ui::Page& page, Rect box) {
    const auto options = mapped(usual_blank_sizes, [](BlankSize size) {
        return ui::Option{fmt::format("blank-{}", size.squares), std::to_string(size.squares)};
    });
    const int chosen = place_of(usual_blank_sizes, board_.squares(), &BlankSize::squares);
    ui::segmented(page, box, options, chosen, [this](int place) {
        board_ = {"", nth(usual_blank_sizes, place).squares, nth(usual_blank_sizes, place).columns, {}};
    });
}

void BlankTab::put_steppers(ui::Page& page, Rect room) {
    const int squares = board_.squares();
    const int columns = board_.columns();
    const int rows = board_.rows();
    const auto put_row = [&](const std::string& id, const std::string& title, int value, const ui::Step& less,
                             const ui::Step& more) {
        Rect row = room.cut_top(theme::finger, 16);
        ui::stepper(page, id, row.cut_right(200, 10), std::to_string(value), less, more);
        ui::label(page, title, row, {theme::bold(18)});
    };
    put_row(
        "blank-columns", tr("Columns"), columns,
        {tr("Fewer columns"), resize_to(rows * (columns - 1), columns - 1)},
        {tr("More columns"), resize_to(std::min(rows * (columns + 1), most_squares_in_window), columns + 1)});
    put_row("blank-rows", tr("Rows"), rows, {tr("Fewer rows"), resize_to((rows - 1) * columns, columns)},
            {tr("More rows"), resize_to((rows + 1) * columns, columns)});
    put_row("blank-squares", tr("Squares"), squares, {tr("Fewer squares"), resize_to(squares - 1, columns)},
            {tr("More squares"), resize_to(squares + 1, columns)});
}

std::function<void()> BlankTab::resize_to(int squares, int columns) {
    if (squares < Board::fewest_squares || squares > most_squares_in_window || columns < 1 ||
        columns > squares) {
        return nullptr;
    }
    return [this, squares, columns] { board_ = {"", squares, columns, {}}; };
}

void FolderBrowser::enter(const std::filesystem::path& folder) {
    folder_ = std::filesystem::absolute(folder, failure_);
    entries_.clear();
    for (std::filesystem::directory_iterator entry(folder_, failure_), end; !failure_ && entry != end;
         entry.increment(failure_)) {
        std::error_code broken_link;
        const bool is_file = entry->is_regular_file(broken_link);
        if ((is_file || entry->is_directory(broken_link)) &&
            !to_text(entry->path().filename()).starts_with('.')) {
            entries_.push_back({is_file, entry->path()});
        }
    }
    std::ranges::sort(entries_, {}, [](const Entry& entry) { return std::tie(entry.is_file, entry.path); });
    paging_.reveal(0);
}

void FolderBrowser::put(ui::Page& page, Rect room, Rect pager, const Pick& pick) {
    constexpr int across = 3;
    if (folder_.empty()) {
        enter(home_or_root());
    }
    put_places(page, room.cut_top(theme::finger, 14));
    if (entries_.empty()) {
        ui::paragraph(page,
                      failure_ ? tr("This folder cannot be read: {0}.", failure_.message())
                               : tr("This folder is empty."),
                      room, ui::centred(theme::body(20), theme::soft_ink));
    }
    const int count = count_of(entries_);
    paging_.put_grid(page, room, pager, count, across, 63, {10, 10},
                     [&](int item, Rect cell) { put_entry(page, cell, item, pick); });
}

void FolderBrowser::put_places(ui::Page& page, Rect bar) {
    const auto put_place = [&](const std::string& id, const std::string& name, Rect box,
                               const std::filesystem::path& place, const std::string& icon) {
        ui::button(page, {id, name, box, [this, place] { enter(place); }, place != folder_}, {.icon = icon});
    };
    put_place("folder-up", tr("Up"), bar.cut_left(110, 8), folder_.parent_path(), "previous");
    put_place("folder-home", tr("Home"), bar.cut_left(120, 8), home_or_root(), "person");
    if (std::error_code missing; std::filesystem::is_directory(boards_folder_, missing)) {
        put_place("folder-boards", tr("Boards"), bar.cut_left(130, 8), boards_folder_, "board");
    }
    ui::well(page, bar, 12);
    ui::paragraph(page, path_on_screen(folder_), bar.inset(14, 4), {theme::bold()});
}

void FolderBrowser::put_entry(ui::Page& page, Rect box, int item, const Pick& pick) {
    const Entry& entry = nth(entries_, item);
    const std::string name = path_on_screen(entry.path.filename());
    ui::tile(page, {fmt::format("entry-{}", item + 1), name, box,
                    [this, entry, pick] { entry.is_file ? pick(entry.path) : enter(entry.path); }});
    Rect room = box.inset(14, 2).moved(0, -2);
    ui::icon(page, entry.is_file ? "sheet" : "folder", room.cut_left(26, 10).centre(), 26,
             entry.is_file ? theme::teal : theme::ink);
    ui::label(page, name, room, {entry.is_file ? theme::body(17) : theme::bold(17)});
}

} // namespace pegs::snakes
