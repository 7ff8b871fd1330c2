#pragma once

#include "table/paging.hpp"
#include "ui/browser.hpp"
#include "ui/widgets.hpp"

#include <filesystem>

namespace pegs {

/// Walks through folders to a file, since SDL has no file dialog.
class FolderBrowser {
public:
    using Pick = std::function<void(const std::filesystem::path&)>;

    /// It opens at the home folder, which is not read until it is shown.
    explicit FolderBrowser(std::filesystem::path boards_folder = {})
        : boards_folder_(std::move(boards_folder)) {}

    void put(ui::Page& page, Rect room, Rect pager, const Pick& pick);
    void turn(int way) { paging_.turn(way); }

private:
    struct Entry {
        bool is_file;
        std::filesystem::path path;
    };

    void enter(const std::filesystem::path& folder);
    void put_places(ui::Page& page, Rect bar);
    void put_entry(ui::Page& page, Rect box, int item, const Pick& pick);

    std::filesystem::path boards_folder_;
    std::filesystem::path folder_;
    std::vector<Entry> entries_;
    std::error_code failure_;
    Paging paging_;
};

/// What a web browser has in its place.
void put_file_button(ui::Page& page, Rect box, const ui::Browser& browser,
                     const ui::ButtonStyle& style = {.icon = "folder"});

} // namespace pegs
