#include "table/folder_browser.hpp"

#include "base/translate.hpp"
#include "table/parts.hpp"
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
    // One drive leads to the others.
    for (const std::filesystem::path& drive :
         folder_.has_relative_path() ? std::vector<std::filesystem::path>() : drives()) {
        if (drive != folder_) {
            entries_.push_back({false, drive});
        }
    }
    for (std::filesystem::directory_iterator entry(folder_, failure_), end; !failure_ && entry != end;
         entry.increment(failure_)) {
        std::error_code broken_link;
        const bool is_file = entry->is_regular_file(broken_link);
        if ((is_file || entry->is_directory(broken_link)) && !is_hidden(entry->path())) {
            entries_.push_back({is_file, entry->path()});
        }
    }
    std::ranges::sort(entries_, {}, [](const Entry& entry) {
        return std::tuple(entry.is_file, entry.path.has_filename(), std::cref(entry.path));
    });
}

ui::Block FolderBrowser::block(const Pick& pick) {
    if (folder_.empty()) {
        enter(home_or_root());
        // A school or a cloud may keep them where no walk from here leads.
        const std::filesystem::path documents = documents_folder();
        documents_ = documents.parent_path() == folder_ ? "" : documents;
    }
    const ui::Block contents =
        entries_.empty()
            ? empty_page(ui::icon("folder", 72, theme::cream), "",
                         failure_ ? tr("This folder cannot be read: {0}.", failure_.message())
                                  : tr("This folder is empty."))
            : ui::list(
                  count_of(entries_), [this, pick](int item) { return entry(item, pick); }, 10, 3);
    return ui::column({places(), ui::scroll("folder " + to_text(folder_), contents)}, 12).grown();
}

ui::Block FolderBrowser::places() {
    const auto place = [this](const std::string& id, const std::string& name,
                              const std::filesystem::path& path, const std::string& icon) {
        return ui::button({id, name, [this, path] { enter(path); }, path != folder_}, {.icon = icon});
    };
    std::error_code missing;
    return ui::flow(
        {place("folder-up", tr("Up"), folder_.parent_path(), "previous"),
         place("folder-home", tr("Home"), home_or_root(), "person"),
         ui::only_if(!documents_.empty(), place("folder-documents", tr("Documents"), documents_, "folder")),
         ui::only_if(std::filesystem::is_directory(boards_folder_, missing),
                     place("folder-boards", tr("Boards"), boards_folder_, "board")),
         ui::well(ui::text(path_on_screen(folder_), {theme::bold()})).sized({220}).grown()},
        8);
}

ui::Block FolderBrowser::entry(int item, const Pick& pick) {
    const Entry& found = nth(entries_, item);
    const std::string name = path_on_screen(found.path.has_filename() ? found.path.filename() : found.path);
    return ui::tile({fmt::format("entry-{}", item + 1), name,
                     [this, found, pick] { found.is_file ? pick(found.path) : enter(found.path); }},
                    ui::with_icon(found.is_file ? "sheet" : "folder",
                                  found.is_file ? theme::teal : theme::ink,
                                  ui::name(name, {found.is_file ? theme::body(17) : theme::bold(17)})))
        .sized({240});
}

ui::Control file_picker(const ui::Browser& browser) {
    return {"open-file", tr("Open a file"), browser.pick_file};
}

} // namespace pegs
