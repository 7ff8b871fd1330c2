#pragma once

#include "base/translate.hpp"

#include <functional>
#include <string>

namespace pegs::ui {

/// The system's speech. Neither function keeps a frame waiting.
struct Voice {
    std::function<bool()> available = [] { return false; };
    /// `language` is a code such as "de". Text waits its turn, unless it `interrupts`: that drops whatever is
    /// being said or waiting, even if the text is empty.
    std::function<void(const std::string& text, const std::string& language, bool interrupts)> speak;
    /// What to tell somebody for whom it is not available, to be handed to `tr`.
    const char* advice = tr_later("There is no voice");
};

} // namespace pegs::ui
