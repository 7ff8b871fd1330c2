#pragma once

#include "ui/scene.hpp"

namespace pegs::scenes {

class App;

/// Where a board is designed.
class WorkshopScene : public ui::Scene {
public:
    explicit WorkshopScene(App& app) : app_(app) {}

    std::string name() const override { return "workshop"; }
    void compose(ui::Page& page) override;

private:
    App& app_;
};

} // namespace pegs::scenes
