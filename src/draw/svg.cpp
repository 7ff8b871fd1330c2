#include "draw/svg.hpp"

#include <array>
#include <cstdlib>
#include <string_view>

namespace pegs::draw {
namespace {

/// Writes to the nearest thousandth through whole numbers, which no locale can alter.
void write_number(std::string& svg, double value) {
    const long long thousandths = std::llround(value * 1000);
    if (thousandths < 0) {
        svg += '-';
    }
    svg += std::to_string(std::abs(thousandths) / 1000);
    long long rest = std::abs(thousandths) % 1000;
    if (rest != 0) {
        svg += '.';
    }
    for (int place = 100; rest != 0; place /= 10) {
        svg += static_cast<char>('0' + rest / place);
        rest %= place;
    }
}

void write_numbers(std::string& svg, std::string_view before, std::initializer_list<double> values,
                   std::string_view after = "") {
    for (const double value : values) {
        svg += before;
        write_number(svg, value);
        before = " ";
    }
    svg += after;
}

void write_attribute(std::string& svg, std::string_view name, std::initializer_list<double> values) {
    svg.append(" ").append(name);
    write_numbers(svg, "=\"", values, "\"");
}

void write_colour(std::string& svg, std::string_view name, std::string_view opacity_name, Colour colour) {
    constexpr std::string_view digits = "0123456789ABCDEF";
    svg.append(" ").append(name).append("=\"#");
    for (int shift = 20; shift >= 0; shift -= 4) {
        svg += digits[(colour.rgb >> shift) & 0xFU];
    }
    svg += '"';
    if (colour.opacity < 1) {
        write_attribute(svg, opacity_name, {colour.opacity});
    }
}

void write_gradient(std::string& svg, const Gradient& gradient, int id) {
    const bool is_linear = gradient.kind == Gradient::Kind::linear;
    svg += is_linear ? R"(<linearGradient x1="0" y1="0" x2="1" y2="0")"
                     : R"(<radialGradient cx="0" cy="0" fx="0" fy="0" r="1")";
    svg.append(" id=\"g").append(std::to_string(id)).append(R"(" gradientUnits="userSpaceOnUse")");
    const Matrix& m = gradient.frame;
    write_numbers(svg, " gradientTransform=\"matrix(",
                  {m.x_axis.x, m.x_axis.y, m.y_axis.x, m.y_axis.y, m.origin.x, m.origin.y}, ")\">");
    for (const Stop& stop : gradient.stops) {
        svg += "<stop";
        write_attribute(svg, "offset", {stop.offset});
        write_colour(svg, "stop-color", "stop-opacity", stop.colour);
        svg += "/>";
    }
    svg += is_linear ? "</linearGradient>" : "</radialGradient>";
}

void write_outlines(std::string& svg, const Path& path) {
    for (const auto& [verb, to, first, second] : path.segments()) {
        switch (verb) {
        case Segment::Verb::move:
            write_numbers(svg, "M", {to.x, to.y});
            break;
        case Segment::Verb::line:
            write_numbers(svg, "L", {to.x, to.y});
            break;
        case Segment::Verb::curve:
            write_numbers(svg, "C", {first.x, first.y, second.x, second.y, to.x, to.y});
            break;
        case Segment::Verb::close:
            svg += 'Z';
            break;
        }
    }
}

void write_pen(std::string& svg, const Pen& pen) {
    svg += R"( fill="none")";
    write_attribute(svg, "stroke-width", {pen.width});
    if (pen.dash > 0) {
        write_attribute(svg, "stroke-dasharray", {pen.dash, pen.gap});
    }
}

void write_shape(std::string& svg, const Shape& shape, int id) {
    const std::string_view painted = shape.pen ? "stroke" : "fill";
    if (const auto* gradient = std::get_if<Gradient>(&shape.paint)) {
        write_gradient(svg, *gradient, id);
        svg.append("<path ").append(painted).append("=\"url(#g").append(std::to_string(id)).append(")\"");
    } else {
        svg += "<path";
        write_colour(svg, painted, "opacity", std::get<Colour>(shape.paint));
    }
    if (shape.pen) {
        write_pen(svg, *shape.pen);
    }
    svg += " d=\"";
    write_outlines(svg, shape.path);
    svg += "\"/>\n";
}

void write_shapes(std::string& svg, const Drawing& drawing) {
    svg += "<g stroke-linecap=\"round\" stroke-linejoin=\"round\">\n";
    int id = 0;
    for (const Shape& shape : drawing.shapes()) {
        write_shape(svg, shape, id++);
    }
    svg += "</g>\n";
}

/// XML has no way to write control characters, so they are left out.
void write_text(std::string& svg, std::string_view text) {
    for (const char byte : text) {
        if (std::string_view(R"(<>&"')").find(byte) != std::string_view::npos) {
            svg.append("&#").append(std::to_string(static_cast<int>(byte))).append(";");
        } else if (static_cast<unsigned char>(byte) >= ' ') {
            svg += byte;
        }
    }
}

void write_label(std::string& svg, const Label& label) {
    constexpr std::array fonts{R"( font-family="Comfortaa, sans-serif" font-weight="700")",
                               R"( font-family="Inter, sans-serif" font-weight="500")",
                               R"( font-family="Inter, sans-serif" font-weight="600")"};
    constexpr std::array anchors{"start", "middle", "end"};
    svg += "<text";
    write_attribute(svg, "x", {label.at.x});
    write_attribute(svg, "y", {label.at.y});
    write_attribute(svg, "font-size", {label.size});
    write_colour(svg, "fill", "opacity", label.colour);
    svg += fonts.at(static_cast<std::size_t>(label.typeface));
    svg.append(" text-anchor=\"").append(anchors.at(static_cast<std::size_t>(label.anchor))).append("\">");
    write_text(svg, label.text);
    svg += "</text>\n";
}

} // namespace

std::string to_svg(const Drawing& drawing, const std::string& title) {
    constexpr double millimetres_per_point = 25.4 / 72;
    std::string svg = R"(<?xml version="1.0" encoding="UTF-8"?>)";
    const Rect box = drawing.bounds();
    svg += '\n';
    svg += R"(<svg xmlns="http://www.w3.org/2000/svg")";
    write_numbers(svg, R"( width=")", {box.w * millimetres_per_point}, R"(mm")");
    write_numbers(svg, R"( height=")", {box.h * millimetres_per_point}, R"(mm")");
    write_attribute(svg, "viewBox", {box.x, box.y, box.w, box.h});
    svg += ">\n<title>";
    write_text(svg, title);
    svg += "</title>\n";
    write_shapes(svg, drawing);
    for (const Label& label : drawing.labels()) {
        write_label(svg, label);
    }
    svg += "</svg>\n";
    return svg;
}

} // namespace pegs::draw
