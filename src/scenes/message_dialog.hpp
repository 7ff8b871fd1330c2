#pragma once

#include "ui/scene.hpp"

namespace pegs::scenes {

class App;

/// Says why something was refused.
class MessageDialog : public ui::Scene {
public:
    MessageDialog(App& app, std::string title, std::string text)
        : app_(app), title_(std::move(title)), text_(std::move(text)) {}

    std::string name() const override { return "message"; }
    bool is_dialog() const override { return true; }
    void compose(ui::Page& page) override;
    bool key(const ui::KeyPressed& input) override;

private:
    App& app_;
    std::string title_;
    std::string text_;
};

} // namespace pegs::scenes
