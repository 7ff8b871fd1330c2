#pragma once

#include "table/confirm.hpp"

namespace pegs::snakes {

/// Asks what to call a board. It stays open until `submit` closes it, so that a failure loses no typing.
class NameDialog : public Dialog {
public:
    /// `offered` also stands in for an empty field.
    NameDialog(App& app, Question question, const std::string& offered,
               std::function<void(const std::string& name)> submit)
        : Dialog(app, "board-name"), question_(std::move(question)), offered_(offered), typed_(offered),
          submit_(std::move(submit)) {}

    void compose(ui::Page& page) override;

private:
    Question question_;
    std::string offered_;
    std::string typed_;
    std::function<void(const std::string&)> submit_;
};

} // namespace pegs::snakes
