#pragma once

#include "platform/sdl/bitmap.hpp"
#include "platform/sdl/typeface.hpp"
#include "ui/canvas.hpp"

#include <array>
#include <unordered_map>

namespace pegs::platform {

/// A file for each ui::Typeface, in order.
using FontFiles = std::array<const char*, 3>;

/// The files that were found when the game was built.
FontFiles system_fonts();

/// Measures and draws text in any script.
class Fonts final : public ui::Ruler {
public:
    /// Throws, naming the file, if a font is missing or broken.
    explicit Fonts(const FontFiles& files);

    double width(std::string_view text, ui::Font font) const override;
    double cursor_place(std::string_view text, std::size_t offset, ui::Font font) const override;
    /// Opaque, aligned about the point that it is drawn at, at `scale` pixels to the unit.
    Bitmap draw(const ui::Text& text, double scale) const;

private:
    /// Keeps SDL_ttf started.
    struct Library {
        Library();
        Library(const Library&) = delete;
        Library& operator=(const Library&) = delete;
        ~Library() { TTF_Quit(); }
    };

    /// A typeface, and the widths that it has lately measured.
    struct Face {
        Typeface typeface;
        std::unordered_map<std::string, double> ems;
    };

    Face& face(ui::Font font) const { return faces_.at(static_cast<std::size_t>(font.typeface)); }

    Library library_;
    mutable std::vector<Face> faces_;
};

} // namespace pegs::platform
