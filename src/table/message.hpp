#pragma once

#include "table/dialog.hpp"

namespace pegs {

/// Says why something was refused.
class MessageDialog : public Dialog {
public:
    MessageDialog(App& app, std::string title, std::string text)
        : Dialog(app, "message"), title_(std::move(title)), text_(std::move(text)) {}

    void compose(ui::Page& page) override;

private:
    std::string title_;
    std::string text_;
};

} // namespace pegs
