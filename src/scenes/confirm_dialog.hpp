#pragma once

#include "ui/scene.hpp"

namespace pegs::scenes {

class App;

/// The words of a dialog that asks first. `action` and `icon` are for the button that goes ahead.
struct Question {
    std::string title;
    std::string text;
    std::string action;
    std::string icon;
};

Question new_game_question();

/// Asks before something is lost.
class ConfirmDialog : public ui::Scene {
public:
    ConfirmDialog(App& app, std::function<void()> confirm, Question question = new_game_question())
        : app_(app), confirm_(std::move(confirm)), question_(std::move(question)) {}

    std::string name() const override { return "confirm"; }
    bool is_dialog() const override { return true; }
    void compose(ui::Page& page) override;
    bool key(const ui::KeyPressed& input) override;

private:
    App& app_;
    std::function<void()> confirm_;
    Question question_;
};

} // namespace pegs::scenes
