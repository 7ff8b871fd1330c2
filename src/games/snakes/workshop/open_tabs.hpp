#pragma once

#include "games/snakes/view/board_view.hpp"
#include "table/paging.hpp"
#include "table/parts.hpp"

#include <filesystem>

namespace pegs::snakes {

/// Chooses the size and the columns of an empty board.
class BlankTab {
public:
    void put(ui::Page& page, Rect room, const std::function<void(const Board&)>& pick);

private:
    void put_sizes(ui::Page& page, Rect box);
    void put_steppers(ui::Page& page, Rect room);
    /// Nothing to press if the window could not show such a board.
    std::function<void()> resize_to(int squares, int columns);

    Board board_{"", 100, 10, {}};
    Thumbnail thumbnail_;
};

/// Walks through folders to a file, since SDL has no file dialog.
class FolderBrowser {
public:
    using Pick = std::function<void(const std::filesystem::path&)>;

    /// It opens at the home folder, which is not read until it is shown.
    explicit FolderBrowser(std::filesystem::path boards_folder) : boards_folder_(std::move(boards_folder)) {}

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

} // namespace pegs::snakes
