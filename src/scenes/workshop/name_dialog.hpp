#pragma once

#include "scenes/confirm_dialog.hpp"

namespace pegs::scenes {

/// Asks what to call a board. It stays open until `submit` closes it, so that a failure loses no typing.
class NameDialog : public ui::Scene {
public:
    /// `offered` also stands in for an empty field.
    NameDialog(App& app, Question question, const std::string& offered,
               std::function<void(const std::string& name)> submit)
        : app_(app), question_(std::move(question)), offered_(offered), typed_(offered),
          submit_(std::move(submit)) {}

    std::string name() const override { return "board-name"; }
    bool is_dialog() const override { return true; }
    void compose(ui::Page& page) override;
    bool key(const ui::KeyPressed& input) override;

private:
    App& app_;
    Question question_;
    std::string offered_;
    std::string typed_;
    std::function<void(const std::string&)> submit_;
};

} // namespace pegs::scenes
