#pragma once

#include "ui/canvas.hpp"

#include <algorithm>

namespace pegs::test {

/// Measures text without a font: every character is as wide as an average one.
class FakeRuler final : public ui::Ruler {
public:
    static constexpr double ems_per_character = 0.56;

    double width(std::string_view text, ui::Font font) const override {
        int characters = 0;
        for (const char byte : text) {
            characters += (static_cast<unsigned char>(byte) & 0xC0U) != 0x80U ? 1 : 0;
        }
        return characters * ems_per_character * font.size;
    }
};

} // namespace pegs::test
