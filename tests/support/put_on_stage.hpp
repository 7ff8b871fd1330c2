#pragma once

#include "ui/stage.hpp"

#include <memory>
#include <utility>

namespace pegs::test {

/// Opens a scene at once, and returns it for as long as the stage keeps it.
template <class Scene, class... Arguments>
Scene& put_on_stage(ui::Stage& stage, Arguments&&... arguments) {
    auto scene = std::make_unique<Scene>(std::forward<Arguments>(arguments)...);
    Scene& opened = *scene;
    stage.push(std::move(scene));
    stage.apply_changes();
    return opened;
}

} // namespace pegs::test
