#pragma once

#include "ui/scene.hpp"
#include "ui/widgets.hpp"

namespace pegs {

class App;

/// A scene that lies over another until it is closed, as Escape does.
class Overlay : public ui::Scene {
public:
    Overlay(App& app, std::string name) : app_(app), name_(std::move(name)) {}

    std::string name() const override { return name_; }
    bool key(const ui::KeyPressed& input) override;

protected:
    App& app() const { return app_; }
    virtual void close();

private:
    App& app_;
    std::string name_;
};

/// An overlay on a card, round which the scene below still shows.
class Dialog : public Overlay {
public:
    using Overlay::Overlay;

    bool is_dialog() const override { return true; }

protected:
    /// The way out of a dialog that offers something else to do.
    void put_back_button(ui::Page& page, Rect box, double size = ui::ButtonStyle{}.size);
    /// The way out of one that is only there to be read. It starts with the focus.
    void put_close_button(ui::Page& page, Rect box, ui::ButtonKind kind = ui::ButtonKind::main);
};

} // namespace pegs
