#include "table/folder_browser.hpp"

#include "base/translate.hpp"
#include "ui/choices.hpp"

namespace pegs {
namespace {

std::filesystem::path home_or_root() {
    return home_folder().is_absolute() ? home_folder() : "/";
}

std::string path_on_screen(const std::filesystem::path& path) {
    return printable(recode_to_utf8(to_text(path)), std::string::npos);
}

} // namespace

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

void put_file_button(ui::Page& page, Rect box, const ui::Browser& browser, const ui::ButtonStyle& style) {
    ui::button(page, {"open-file", tr("Open a file"), box, browser.pick_file}, style);
}

} // namespace pegs
