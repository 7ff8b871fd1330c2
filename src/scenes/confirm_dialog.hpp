#pragma once

#include "ui/scene.hpp"

namespace pegs::scenes {

class App;

/// Asks before an unfinished game is replaced.
class ConfirmDialog : public ui::Scene {
public:
    ConfirmDialog(App& app, std::function<void()> confirm) : app_(app), confirm_(std::move(confirm)) {}

    std::string name() const override { return "confirm"; }
    bool is_dialog() const override { return true; }
    void compose(ui::Page& page) override;
    bool key(const ui::KeyPressed& input) override;

private:
    App& app_;
    std::function<void()> confirm_;
};

} // namespace pegs::scenes
