#include "draw/pdf.hpp"

#include "base/handle.hpp"
#include "base/translate.hpp"
#include "draw/raster.hpp"
#include "draw/typesetter.hpp"

#include <cairo-ft.h>
#include <cairo-pdf.h>

#include <algorithm>
#include <stdexcept>

namespace pegs::draw {
namespace {

void use_font(cairo_t* pdf, const GlyphRun& run) {
    const Handle<FcPattern, FcPatternDestroy> source(FcPatternCreate());
    FcPatternAddString(source.get(), FC_FILE, reinterpret_cast<const FcChar8*>(run.font_file.c_str()));
    FcPatternAddInteger(source.get(), FC_INDEX, run.font_index);
    const Handle<cairo_font_face_t, cairo_font_face_destroy> face(
        cairo_ft_font_face_create_for_pattern(source.get()));
    cairo_set_font_face(pdf, face.get());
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

void draw_run(cairo_t* pdf, const GlyphRun& run, Point start, double size) {
    std::vector<cairo_glyph_t> glyphs;
    glyphs.reserve(run.glyphs.size());
    for (const Glyph& glyph : run.glyphs) {
        const Point at = start + glyph.at * size;
        glyphs.push_back({glyph.index, at.x, at.y});
    }
    const std::vector<cairo_text_cluster_t> clusters = clusters_of(run);
    use_font(pdf, run);
    cairo_set_font_size(pdf, size);
    cairo_show_text_glyphs(pdf, run.text.data(), static_cast<int>(run.text.size()), glyphs.data(),
                           static_cast<int>(glyphs.size()), clusters.data(),
                           static_cast<int>(clusters.size()), {});
}

void draw_label(cairo_t* pdf, const Label& label, Typesetter& type) {
    const SetLine line = type.set(label.text, label.typeface);
    const double before = line.width * label.size * static_cast<int>(label.anchor) / 2;
    use_colour(pdf, label.colour);
    for (const GlyphRun& run : line.runs) {
        draw_run(pdf, run, label.at - Point{before, 0}, label.size);
    }
}

cairo_status_t append_bytes(void* bytes, const unsigned char* more, unsigned count) {
    static_cast<std::string*>(bytes)->append(reinterpret_cast<const char*>(more), count);
    return CAIRO_STATUS_SUCCESS;
}

} // namespace

std::string to_pdf(const Drawing& page, const std::string& title) {
    std::string bytes;
    const Handle<cairo_surface_t, cairo_surface_destroy> surface(
        cairo_pdf_surface_create_for_stream(append_bytes, &bytes, page.bounds().w, page.bounds().h));
    cairo_pdf_surface_set_metadata(surface.get(), CAIRO_PDF_METADATA_TITLE, title.c_str());
    const Handle<cairo_t, cairo_destroy> pdf(cairo_create(surface.get()));
    draw_shapes(pdf.get(), page);
    Typesetter type;
    for (const Label& label : page.labels()) {
        draw_label(pdf.get(), label, type);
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
