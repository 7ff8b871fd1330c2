#pragma once

#include "table/dialog.hpp"

namespace pegs {

/// The words of a dialog that asks first. `action` and `icon` are for the button that goes ahead.
struct Question {
    std::string title;
    std::string text;
    std::string action;
    std::string icon;
};

/// Asks before something is lost. It closes itself before `confirm`.
class ConfirmDialog : public Dialog {
public:
    ConfirmDialog(App& app, std::function<void()> confirm, Question question)
        : Dialog(app, "confirm"), confirm_(std::move(confirm)), question_(std::move(question)) {}

    void compose(ui::Page& page) override;

private:
    std::function<void()> confirm_;
    Question question_;
};

} // namespace pegs
