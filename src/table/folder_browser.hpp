#pragma once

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

    ui::Block block(const Pick& pick);

private:
    struct Entry {
        bool is_file;
        std::filesystem::path path;
    };

    void enter(const std::filesystem::path& folder);
    ui::Block places();
    ui::Block entry(int item, const Pick& pick);

    std::filesystem::path boards_folder_;
    std::filesystem::path documents_; ///< Empty if they are in the home folder.
    std::filesystem::path folder_;
    std::vector<Entry> entries_;
    std::error_code failure_;
};

/// What a web browser has in its place.
ui::Control file_picker(const ui::Browser& browser);

} // namespace pegs
