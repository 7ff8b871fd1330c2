#include "platform/web/frame.hpp"

#include "base/translate.hpp"

#include <nlohmann/json.hpp>

namespace pegs::platform {
namespace {

using Json = nlohmann::json;

std::string text_of(const Json& json) {
    return json.dump(-1, ' ', false, Json::error_handler_t::replace);
}

Json data(Colour colour) {
    return fmt::format("#{:06x}{:02x}", colour.rgb, std::lround(std::clamp(colour.opacity, 0.0, 1.0) * 255));
}

Json data(Point at) {
    return {at.x, at.y};
}

Json data(Rect box) {
    return {box.x, box.y, box.w, box.h};
}

Json data(const ui::Panel& panel) {
    return {"panel",
            data(panel.box),
            panel.radius,
            data(panel.fill),
            data(panel.fill_bottom.value_or(panel.fill)),
            data(panel.border),
            panel.border_width};
}

Json data(const ui::Shadow& shadow) {
    return {"shadow", data(shadow.box), shadow.radius, shadow.blur, data(shadow.colour)};
}

Json data(const ui::Text& text) {
    return {"text",         text.text,         data(text.at), text.font.typeface,
            text.font.size, data(text.colour), text.align};
}

Json data(const ui::Image& image) {
    return {"image", image.asset, data(image.box), data(Colour{image.tint.rgb}), image.tint.opacity};
}

Json data(const ui::Backdrop& backdrop) {
    return {"backdrop", backdrop.asset, backdrop.tile.w, backdrop.tile.h};
}

Json data(const ui::Picture& picture) {
    return {"picture", picture.key, data(picture.origin), picture.scale, picture.opacity};
}

Json data(const ui::Clip& clip) {
    return {"clip", clip.box ? data(*clip.box) : Json()};
}

Json data(const draw::Gradient& gradient) {
    Json stops = Json::array();
    for (const draw::Stop& stop : gradient.stops) {
        stops.push_back({stop.offset, data(stop.colour)});
    }
    const auto& [x_axis, y_axis, origin] = gradient.frame;
    return {{"radial", gradient.kind == draw::Gradient::Kind::radial},
            {"stops", stops},
            {"frame", {x_axis.x, x_axis.y, y_axis.x, y_axis.y, origin.x, origin.y}}};
}

/// Seven numbers for each segment, since a board has too many to spell out.
void add_segments(std::vector<double>& numbers, const draw::Path& path) {
    for (const auto& [verb, to, first, second] : path.segments()) {
        numbers.insert(numbers.end(),
                       {static_cast<double>(verb), to.x, to.y, first.x, first.y, second.x, second.y});
    }
}

Json data(const ui::Control& control, double scale) {
    constexpr std::array roles{"button", "button", "choice", "toggle", "slider", "surface"};
    // What has been scrolled out of sight must not lie over what is there.
    const auto [x, y, w, h] = control.seen().h > 0 ? control.seen() : Rect{};
    return {{"id", control.id},
            {"label", control.label},
            {"box", data(Rect{x * scale, y * scale, w * scale, h * scale})},
            {"enabled", control.enabled},
            {"role", control.typable ? "field" : roles.at(static_cast<std::size_t>(control.meaning.role))},
            {"value", control.meaning.value},
            {"last", control.meaning.last},
            {"context", control.meaning.context},
            {"text", control.typable ? control.typable->text : ""},
            {"size", control.typable ? control.typable->type_size * scale : 0}};
}

} // namespace

std::string marks_text(const ui::Canvas& canvas) {
    std::string lines;
    for (const ui::Mark& mark : canvas.marks) {
        lines += text_of(std::visit([](const auto& kind) { return data(kind); }, mark)) + '\n';
    }
    return lines;
}

emscripten::val art_of(const ui::Canvas& canvas, int mark) {
    const auto* picture = std::get_if<ui::Picture>(&nth(canvas.marks, mark));
    const draw::Drawing drawing = picture != nullptr ? picture->make() : ui::lamplight(canvas.size);
    std::vector<double> numbers;
    Json shapes = Json::array();
    for (const draw::Shape& shape : drawing.shapes()) {
        add_segments(numbers, shape.path);
        shapes.push_back({numbers.size(),
                          std::visit([](const auto& paint) { return data(paint); }, shape.paint),
                          shape.pen ? Json{shape.pen->width, shape.pen->dashes} : Json()});
    }
    const Json labels = mapped(drawing.labels(), [](const ui::Text& label) { return data(label); });
    auto art = emscripten::val::global("JSON").call<emscripten::val>(
        "parse", text_of({{"bounds", data(drawing.bounds())}, {"shapes", shapes}, {"labels", labels}}));
    art.set("segments", emscripten::val(emscripten::typed_memory_view(numbers.size(), numbers.data()))
                            .call<emscripten::val>("slice"));
    return art;
}

std::string outline_text(const ui::Stage& stage, const ui::Page& page) {
    Json items = Json::array();
    auto reading = page.readings().begin();
    for (std::size_t place = 0; place <= page.controls().size(); ++place) {
        for (; reading != page.readings().end() && reading->place == place; ++reading) {
            items.push_back(reading->text);
        }
        if (place < page.controls().size()) {
            items.push_back(data(page.controls()[place], stage.scale()));
        }
    }
    return text_of({{"screen", stage.top().name()},
                    {"title", page.title},
                    {"bottom", stage.bottom().name()},
                    {"depth", stage.depth()},
                    {"dialog", stage.top().is_dialog()},
                    {"focus", stage.focus()},
                    {"field", stage.field()},
                    {"position", stage.top().position().empty() ? "" : tr("Read the position")},
                    {"table", page.table},
                    {"items", items}});
}

} // namespace pegs::platform
