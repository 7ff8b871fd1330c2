#include "draw/drawing.hpp"

#include <qrcodegen.h>

#include <array>

namespace pegs::draw {

std::vector<std::string> qr_rows(const std::string& text) {
    std::array<std::uint8_t, qrcodegen_BUFFER_LEN_MAX> scratch{};
    std::array<std::uint8_t, qrcodegen_BUFFER_LEN_MAX> code{};
    // A screen is clean, so large cells are worth more than spare ones.
    if (!qrcodegen_encodeText(text.c_str(), scratch.data(), code.data(), qrcodegen_Ecc_LOW,
                              qrcodegen_VERSION_MIN, qrcodegen_VERSION_MAX, qrcodegen_Mask_AUTO, true)) {
        return {};
    }
    const int side = qrcodegen_getSize(code.data());
    return tabulated(side, [&](int y) {
        std::string row;
        for (int x = 0; x < side; ++x) {
            row += qrcodegen_getModule(code.data(), x, y) ? '#' : ' ';
        }
        return row;
    });
}

} // namespace pegs::draw
