#pragma once

#include "draw/typesetter.hpp"
#include "platform/sdl/bitmap.hpp"
#include "ui/canvas.hpp"

#include <SDL_ttf.h>

#include <array>
#include <map>
#include <unordered_map>

namespace pegs::platform {

/// Measures text with the typesetter, and draws its runs with SDL_ttf.
class Fonts final : public ui::Ruler {
public:
    /// Throws, naming the file, if a font is missing or broken.
    explicit Fonts(const OwnFonts& own = own_fonts());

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

    struct OpenFont {
        Handle<TTF_Font, TTF_CloseFont> font;
        int points = 0; ///< The size that it is set to.
    };

    /// Opens the game's fonts for drawing, and passes them on.
    OwnFonts opened(const OwnFonts& own);
    /// Null if the run's font cannot be opened. The size is in pixels to the em.
    TTF_Font* ready_to_draw(const draw::GlyphRun& run, double size) const;

    Library library_;
    mutable std::map<std::size_t, OpenFont> open_; ///< By the typesetter's numbers.
    mutable draw::Typesetter typesetter_;
    /// The widths lately measured in each typeface.
    mutable std::array<std::unordered_map<std::string, double>, 3> ems_;
};

} // namespace pegs::platform
