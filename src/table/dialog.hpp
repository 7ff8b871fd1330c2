#pragma once

#include "ui/stage.hpp"
#include "ui/widgets.hpp"

namespace pegs {

/// Opens a scene on top of the present one. It is built from the stage and the arguments.
template <class Top, class... Arguments>
void open_dialog(ui::Stage& stage, Arguments&&... arguments) {
    stage.push(std::make_unique<Top>(stage, std::forward<Arguments>(arguments)...));
}

/// A scene that lies over another until it is closed, as Escape does.
class Overlay : public ui::Scene {
public:
    Overlay(ui::Stage& stage, std::string name) : stage_(stage), name_(std::move(name)) {}

    std::string name() const override { return name_; }
    bool key(const ui::KeyPressed& input) override {
        return act_on(input, {{ui::Key::escape, [this] { close(); }}});
    }

protected:
    ui::Stage& stage() const { return stage_; }
    virtual void close() { stage_.pop(); }

private:
    ui::Stage& stage_;
    std::string name_;
};

/// An overlay on a card, round which the scene below still shows.
class Dialog : public Overlay {
public:
    using Overlay::Overlay;

    bool is_dialog() const override { return true; }

protected:
    /// The way out of a dialog that offers something else to do.
    ui::Block back_button();
    /// The way out of one that is only there to be read. It starts with the focus.
    ui::Block close_button();
    static ui::Block title(const std::string& words) { return ui::text(words, {theme::display(28)}); }
};

/// The words of a dialog that asks first. `action` and `icon` are for the button that goes ahead.
struct Question {
    std::string title;
    std::string text;
    std::string action;
    std::string icon;
    /// Another way to go ahead, if it has a `press`.
    ui::Control other;
};

/// Asks before something is lost, and makes it easier to say no. It closes itself before `confirm`.
class ConfirmDialog : public Dialog {
public:
    ConfirmDialog(ui::Stage& stage, std::function<void()> confirm, Question question)
        : Dialog(stage, "confirm"), confirm_(std::move(confirm)), question_(std::move(question)) {
        stage.say(question_.title + ' ' + question_.text);
    }

    void compose(ui::Page& page) override;

private:
    std::function<void()> confirm_;
    Question question_;
};

/// Says why something was refused, or else that it went well.
class MessageDialog : public Dialog {
public:
    MessageDialog(ui::Stage& stage, std::string title, std::string text, bool good = false)
        : Dialog(stage, "message"), title_(std::move(title)), text_(std::move(text)), good_(good) {
        stage.say(title_ + ": " + text_);
    }

    void compose(ui::Page& page) override;

private:
    std::string title_;
    std::string text_;
    bool good_;
};

/// Tells, in one notice after another, what was not understood in a file that opened all the same.
void pass_on_warnings(ui::Stage& stage, const std::vector<std::string>& warnings);

} // namespace pegs
