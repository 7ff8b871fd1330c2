#pragma once

#include "base/worker.hpp"
#include "draw/paper.hpp"
#include "ui/stage.hpp"

#include <filesystem>

namespace pegs {

/// Gives people files to take away.
struct Takeaway {
    ui::Stage& stage;
    Worker& worker;
    std::filesystem::path data_root;

    /// A browser downloads it. A desktop adds it to the documents, and a dialog says where and offers to open
    /// it.
    void give(const std::string& name, Job<std::string> bytes) const;
    /// For a browser's own dialog. See `ui::Browser::print`.
    void print(Job<std::string> pages) const;
};

/// Where a file was saved, with buttons to open it and to copy that.
ui::Block saved_here(ui::Stage& stage, const std::string& path, bool& copied);

/// A page lying on a card. The key must name all that it depends on.
ui::Block paper_preview(const std::string& key, std::shared_ptr<const draw::Drawing> drawing);
/// The choice of A4 or Letter.
ui::Block paper_choice(draw::Paper chosen, const std::function<void(draw::Paper)>& choose);

} // namespace pegs
