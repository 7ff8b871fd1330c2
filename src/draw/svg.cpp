#include "draw/drawing.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <array>
#include <cmath>
#include <string_view>

namespace pegs::draw {
namespace {

/// To the nearest thousandth, with spaces between.
std::string svg_numbers(std::vector<double> values) {
    for (double& value : values) {
        value = static_cast<double>(std::llround(value * 1000)) / 1000;
    }
    return fmt::format("{}", fmt::join(values, " "));
}

std::string svg_attribute(std::string_view name, std::vector<double> values) {
    return fmt::format(R"( {}="{}")", name, svg_numbers(std::move(values)));
}

std::string svg_colour(std::string_view name, std::string_view opacity_name, Colour colour) {
    return fmt::format(R"( {}="#{:06X}"{})", name, colour.rgb,
                       colour.opacity < 1 ? svg_attribute(opacity_name, {colour.opacity}) : "");
}

std::string svg_gradient(const Gradient& gradient, int id) {
    const bool is_linear = gradient.kind == Gradient::Kind::linear;
    const auto& [x_axis, y_axis, origin] = gradient.frame;
    std::string svg = is_linear ? R"(<linearGradient x1="0" y1="0" x2="1" y2="0")"
                                : R"(<radialGradient cx="0" cy="0" fx="0" fy="0" r="1")";
    svg += fmt::format(R"svg( id="g{}" gradientUnits="userSpaceOnUse" gradientTransform="matrix({})">)svg",
                       id, svg_numbers({x_axis.x, x_axis.y, y_axis.x, y_axis.y, origin.x, origin.y}));
    for (const Stop& stop : gradient.stops) {
        svg += "<stop" + svg_attribute("offset", {stop.offset}) +
               svg_colour("stop-color", "stop-opacity", stop.colour) + "/>";
    }
    return svg + (is_linear ? "</linearGradient>" : "</radialGradient>");
}

std::string svg_outlines(const Path& path) {
    std::string svg;
    for (const auto& [verb, to, first, second] : path.segments()) {
        if (verb == Segment::Verb::close) {
            svg += 'Z';
        } else if (verb == Segment::Verb::curve) {
            svg += 'C' + svg_numbers({first.x, first.y, second.x, second.y, to.x, to.y});
        } else {
            svg += (verb == Segment::Verb::move ? 'M' : 'L') + svg_numbers({to.x, to.y});
        }
    }
    return svg;
}

std::string svg_shape(const Shape& shape, int id) {
    const std::string_view painted = shape.pen ? "stroke" : "fill";
    const auto* gradient = std::get_if<Gradient>(&shape.paint);
    std::string svg =
        gradient != nullptr
            ? svg_gradient(*gradient, id) + fmt::format(R"svg(<path {}="url(#g{})")svg", painted, id)
            : "<path" + svg_colour(painted, "opacity", std::get<Colour>(shape.paint));
    if (shape.pen) {
        svg += R"( fill="none")" + svg_attribute("stroke-width", {shape.pen->width});
        svg += shape.pen->dashes.empty() ? "" : svg_attribute("stroke-dasharray", shape.pen->dashes);
    }
    return svg + " d=\"" + svg_outlines(shape.path) + "\"/>\n";
}

/// XML has no way to write control characters, so they are left out.
std::string svg_text(std::string_view text) {
    std::string svg;
    for (const char byte : text) {
        if (std::string_view(R"(<>&"')").find(byte) != std::string_view::npos) {
            svg += fmt::format("&#{};", static_cast<int>(byte));
        } else if (static_cast<unsigned char>(byte) >= ' ') {
            svg += byte;
        }
    }
    return svg;
}

std::string svg_label(const Label& label) {
    constexpr std::array fonts{R"(font-family="Comfortaa, sans-serif" font-weight="700")",
                               R"(font-family="Inter, sans-serif" font-weight="500")",
                               R"(font-family="Inter, sans-serif" font-weight="600")"};
    constexpr std::array anchors{"start", "middle", "end"};
    return "<text" + svg_attribute("x", {label.at.x}) + svg_attribute("y", {label.at.y}) +
           svg_attribute("font-size", {label.font.size}) + svg_colour("fill", "opacity", label.colour) +
           fmt::format(" {} text-anchor=\"{}\">{}</text>\n",
                       fonts.at(static_cast<std::size_t>(label.font.typeface)),
                       anchors.at(static_cast<std::size_t>(label.align)), svg_text(label.text));
}

} // namespace

std::string to_svg(const Drawing& drawing, const std::string& title) {
    constexpr double millimetres_per_point = 25.4 / 72;
    const Rect box = drawing.bounds();
    std::string svg = fmt::format(R"(<?xml version="1.0" encoding="UTF-8"?>
<svg xmlns="http://www.w3.org/2000/svg" width="{}mm" height="{}mm" viewBox="{}">
<title>{}</title>
<g stroke-linecap="round" stroke-linejoin="round">
)",
                                  svg_numbers({box.w * millimetres_per_point}),
                                  svg_numbers({box.h * millimetres_per_point}),
                                  svg_numbers({box.x, box.y, box.w, box.h}), svg_text(title));
    int id = 0;
    for (const Shape& shape : drawing.shapes()) {
        svg += svg_shape(shape, id++);
    }
    svg += "</g>\n";
    for (const Label& label : drawing.labels()) {
        svg += svg_label(label);
    }
    return svg + "</svg>\n";
}

} // namespace pegs::draw
