#pragma once

#include "base/worker.hpp"
#include "store/transfer/transfer.hpp"
#include "ui/stage.hpp"

namespace pegs {

/// The dialogs that carry the data folder to and from another device.
struct Transfer {
    ui::Stage& stage;
    Worker& worker;
    std::filesystem::path root;
    GameModules modules;

    void export_data() const;
    /// In a browser the file arrives as if it had been dropped, and not at `take`.
    void ask_for_archive(std::function<void(const std::filesystem::path&)> take) const;
    /// `take_up` is offered the games that were on tables and the people, and returns those who are new.
    void import_data(const std::filesystem::path& archive,
                     std::function<People(const store::Imported&)> take_up) const;
};

} // namespace pegs
