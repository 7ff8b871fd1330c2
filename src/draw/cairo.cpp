#include "base/handle.hpp"
#include "base/translate.hpp"
#include "draw/drawing.hpp"
#include "draw/typesetter.hpp"

#include <cairo-ft.h>
#include <cairo-pdf.h>
#include <cairo.h>

#include <algorithm>
#include <map>
#include <stdexcept>

namespace pegs::draw {
namespace {

double colour_share(Colour colour, unsigned shift) {
    return ((colour.rgb >> shift) & 0xFFU) / 255.0;
}

void use_colour(cairo_t* cairo, Colour colour) {
    cairo_set_source_rgba(cairo, colour_share(colour, 16), colour_share(colour, 8), colour_share(colour, 0),
                          colour.opacity);
}

void use_gradient(cairo_t* cairo, const Gradient& gradient) {
    const auto& [x_axis, y_axis, origin] = gradient.frame;
    cairo_matrix_t matrix{x_axis.x, x_axis.y, y_axis.x, y_axis.y, origin.x, origin.y};
    // A flat frame has no inverse, and would stop cairo from drawing anything more.
    if (cairo_matrix_invert(&matrix) != CAIRO_STATUS_SUCCESS) {
        use_colour(cairo, gradient.stops.back().colour);
        return;
    }
    cairo_pattern_t* pattern = gradient.kind == Gradient::Kind::linear
                                   ? cairo_pattern_create_linear(0, 0, 1, 0)
                                   : cairo_pattern_create_radial(0, 0, 0, 0, 0, 1);
    for (const auto& [offset, colour] : gradient.stops) {
        cairo_pattern_add_color_stop_rgba(pattern, offset, colour_share(colour, 16), colour_share(colour, 8),
                                          colour_share(colour, 0), colour.opacity);
    }
    cairo_pattern_set_matrix(pattern, &matrix);
    cairo_set_source(cairo, pattern);
    cairo_pattern_destroy(pattern);
}

void follow_path(cairo_t* cairo, const Path& path) {
    for (const auto& [verb, to, first, second] : path.segments()) {
        switch (verb) {
        case Segment::Verb::move:
            cairo_move_to(cairo, to.x, to.y);
            break;
        case Segment::Verb::line:
            cairo_line_to(cairo, to.x, to.y);
            break;
        case Segment::Verb::curve:
            cairo_curve_to(cairo, first.x, first.y, second.x, second.y, to.x, to.y);
            break;
        case Segment::Verb::close:
            cairo_close_path(cairo);
            break;
        }
    }
}

void draw_shape(cairo_t* cairo, const Shape& shape) {
    if (const auto* gradient = std::get_if<Gradient>(&shape.paint)) {
        use_gradient(cairo, *gradient);
    } else {
        use_colour(cairo, std::get<Colour>(shape.paint));
    }
    follow_path(cairo, shape.path);
    if (!shape.pen) {
        cairo_fill(cairo);
        return;
    }
    cairo_set_dash(cairo, shape.pen->dashes.data(), count_of(shape.pen->dashes), 0);
    cairo_set_line_width(cairo, shape.pen->width);
    cairo_stroke(cairo);
}

void draw_shapes(cairo_t* cairo, const Drawing& drawing) {
    cairo_set_line_cap(cairo, CAIRO_LINE_CAP_ROUND);
    cairo_set_line_join(cairo, CAIRO_LINE_JOIN_ROUND);
    for (const Shape& shape : drawing.shapes()) {
        draw_shape(cairo, shape);
    }
}

/// Cairo keeps each colour multiplied by its alpha.
void divide_by_alpha(std::span<std::uint32_t> pixels) {
    for (std::uint32_t& pixel : pixels) {
        const std::uint32_t alpha = pixel >> 24U;
        if (alpha != 0 && alpha != 255) {
            const auto divided = [&](unsigned shift) {
                return ((pixel >> shift & 0xFFU) * 255 + alpha / 2) / alpha << shift;
            };
            pixel = alpha << 24U | divided(16) | divided(8) | divided(0);
        }
    }
}

using FontFace = Handle<cairo_font_face_t, cairo_font_face_destroy>;

/// Null if it cannot be read.
FontFace try_font_face(const FontSource& source) {
    FT_Library library = nullptr;
    FT_Face font = nullptr;
    if (FT_Init_FreeType(&library) != 0 ||
        FT_New_Face(library, source.file.c_str(), source.index, &font) != 0) {
        FT_Done_FreeType(library);
        return {};
    }
    // Cairo keeps a face for longer than the page, so it is given the font to close.
    static constexpr cairo_user_data_key_t owner{};
    FontFace face(cairo_ft_font_face_create_for_ft_face(font, 0));
    cairo_font_face_set_user_data(face.get(), &owner, library,
                                  [](void* owned) { FT_Done_FreeType(static_cast<FT_Library>(owned)); });
    return face;
}

FontFace open_font_face(const FontSource& source) {
    FontFace face = try_font_face(source);
    if (!face) {
        throw std::runtime_error(tr("{0}: the font cannot be read.", source.file));
    }
    return face;
}

/// Which bytes each group of glyphs stands for, so that the text can be searched and copied.
std::vector<cairo_text_cluster_t> clusters_of(const GlyphRun& run) {
    std::vector<cairo_text_cluster_t> clusters;
    for (auto glyph = run.glyphs.begin(); glyph != run.glyphs.end();) {
        const auto next = std::find_if(glyph, run.glyphs.end(),
                                       [&](const Glyph& other) { return other.offset != glyph->offset; });
        const std::size_t end = next == run.glyphs.end() ? run.text.size() : next->offset;
        clusters.push_back({static_cast<int>(end - glyph->offset), static_cast<int>(next - glyph)});
        glyph = next;
    }
    return clusters;
}

std::vector<cairo_glyph_t> placed_glyphs(const GlyphRun& run, Point start, double size) {
    return mapped(run.glyphs, [&](const Glyph& glyph) {
        const Point at = start + glyph.at * size;
        return cairo_glyph_t{glyph.index, at.x, at.y};
    });
}

using Surface = Handle<cairo_surface_t, cairo_surface_destroy>;

Surface surface_on(std::span<std::uint32_t> pixels, int width) {
    return Surface(cairo_image_surface_create_for_data(
        reinterpret_cast<unsigned char*>(pixels.data()), CAIRO_FORMAT_ARGB32, width,
        static_cast<int>(std::ssize(pixels) / width), width * static_cast<int>(sizeof(std::uint32_t))));
}

void draw_pictures(const Surface& image, const GlyphRun& run, const FontFace& face, Colour ink,
                   double baseline, double size) {
    const Handle<cairo_t, cairo_destroy> cairo(cairo_create(image.get()));
    const std::vector<cairo_glyph_t> glyphs = placed_glyphs(run, {-run.left * size, baseline}, size);
    use_colour(cairo.get(), ink);
    cairo_set_font_face(cairo.get(), face.get());
    cairo_set_font_size(cairo.get(), size);
    cairo_show_glyphs(cairo.get(), glyphs.data(), count_of(glyphs));
}

// Left to itself, cairo would give a picture one pixel to a point.
void print_pictures(cairo_t* pdf, const GlyphRun& run, const FontFace& face, Colour ink, Point start,
                    double size) {
    constexpr double em = 109;
    const Surface image(
        cairo_image_surface_create(CAIRO_FORMAT_ARGB32, static_cast<int>(run.width * em) + 1,
                                   static_cast<int>((picture_ascent + picture_descent) * em)));
    draw_pictures(image, run, face, ink, picture_ascent * em, em);
    cairo_save(pdf);
    cairo_translate(pdf, start.x + run.left * size, start.y - picture_ascent * size);
    cairo_scale(pdf, size / em, size / em);
    cairo_set_source_surface(pdf, image.get(), 0, 0);
    cairo_paint(pdf);
    cairo_restore(pdf);
}

void draw_run(cairo_t* pdf, const GlyphRun& run, Point start, double size) {
    const std::vector<cairo_glyph_t> glyphs = placed_glyphs(run, start, size);
    const std::vector<cairo_text_cluster_t> clusters = clusters_of(run);

    cairo_set_font_size(pdf, size);
    cairo_show_text_glyphs(pdf, run.text.data(), count_of(run.text), glyphs.data(), count_of(glyphs),
                           clusters.data(), count_of(clusters), {});
}

void draw_labels(cairo_t* pdf, const Drawing& drawing, Typesetter& type,
                 std::map<std::size_t, FontFace>& faces) {
    for (const auto& [text, at, font, colour, align] : drawing.labels()) {
        const SetLine line = type.set(text, font.typeface);
        const Point start = at - Point{line.width * font.size * static_cast<int>(align) / 2, 0};
        use_colour(pdf, colour);
        for (const GlyphRun& run : line.runs) {
            if (!faces.contains(run.font)) {
                faces[run.font] = open_font_face(type.source(run.font));
            }
            if (type.source(run.font).colour) {
                print_pictures(pdf, run, faces[run.font], colour, start, font.size);
            } else {
                cairo_set_font_face(pdf, faces[run.font].get());
                draw_run(pdf, run, start, font.size);
            }
        }
    }
}

cairo_status_t append_bytes(void* bytes, const unsigned char* more, unsigned count) {
    static_cast<std::string*>(bytes)->append(reinterpret_cast<const char*>(more), count);
    return CAIRO_STATUS_SUCCESS;
}

} // namespace

void rasterise(const Drawing& drawing, std::span<std::uint32_t> pixels, int width, Point origin,
               double scale) {
    const Surface surface = surface_on(pixels, width);
    cairo_t* cairo = cairo_create(surface.get());
    cairo_translate(cairo, origin.x, origin.y);
    cairo_scale(cairo, scale, scale);
    draw_shapes(cairo, drawing);
    cairo_destroy(cairo);
    divide_by_alpha(pixels);
}

void rasterise(const GlyphRun& run, const FontSource& font, Colour ink, std::span<std::uint32_t> pixels,
               int width, int baseline, double size) {
    // Like any other stand-in that cannot be read, it draws nothing.
    if (const FontFace face = try_font_face(font)) {
        draw_pictures(surface_on(pixels, width), run, face, ink, baseline, size);
        divide_by_alpha(pixels);
    }
}

std::string to_pdf(int pages, const std::function<Drawing(int)>& page, const std::string& title) {
    Drawing drawn = page(0);
    std::string bytes;
    const Handle<cairo_surface_t, cairo_surface_destroy> surface(
        cairo_pdf_surface_create_for_stream(append_bytes, &bytes, drawn.bounds().w, drawn.bounds().h));
    cairo_pdf_surface_set_metadata(surface.get(), CAIRO_PDF_METADATA_TITLE, title.c_str());
    const Handle<cairo_t, cairo_destroy> pdf(cairo_create(surface.get()));
    // The pages share them, so that each font is embedded once.
    Typesetter type;
    std::map<std::size_t, FontFace> faces;
    for (int number = 0; number < pages; ++number) {
        if (number > 0) {
            drawn = page(number);
        }
        draw_shapes(pdf.get(), drawn);
        draw_labels(pdf.get(), drawn, type, faces);
        cairo_show_page(pdf.get());
    }
    cairo_surface_finish(surface.get());
    for (const cairo_status_t status : {cairo_status(pdf.get()), cairo_surface_status(surface.get())}) {
        if (status != CAIRO_STATUS_SUCCESS) {
            throw std::runtime_error(tr("The PDF cannot be made: {0}.", cairo_status_to_string(status)));
        }
    }
    return bytes;
}

} // namespace pegs::draw
