#include "base/translate.hpp"
#include "ui/layout.hpp"
#include "ui/widgets.hpp"

#include <algorithm>
#include <cmath>

namespace pegs::ui {
namespace {

/// Focus rings and ticks reach this far beyond their controls.
constexpr double overhang = 8;
/// A smaller view has only a thin bar, which takes none of its room.
constexpr Size view_with_buttons{420, 5 * theme::finger};

Rect thumb_on(Rect track, const Scroller& scroller) {
    const double height = std::max(30.0, track.h * scroller.view.h / (scroller.view.h + scroller.overflow));
    return {track.x, track.y + (track.h - height) * scroller.offset / scroller.overflow, track.w, height};
}

/// A view's length on, but never so far that a control goes by without being seen whole. It goes round.
double turned(const Page& page, const Scroller& scroller, double way) {
    if (!scroller.can_move(way)) {
        return way > 0 ? 0 : scroller.overflow;
    }
    double step = scroller.view.h - theme::finger;
    for (const Control& control : page.controls()) {
        const double to_edge =
            way > 0 ? control.box.y - scroller.view.y : scroller.view.bottom() - control.box.bottom();
        if (control.scroller == scroller && !control.in_view() && to_edge > theme::finger) {
            step = std::min(step, to_edge - overhang);
        }
    }
    return scroller.offset + way * step;
}

void put_scroll_buttons(Page& page, Rect bar, const Scroller& scroller) {
    const auto move_to = [offsets = page.offsets(), key = scroller.key](double offset) {
        (*offsets)[key] = offset;
    };
    const Rect up = bar.cut_top(theme::finger, 2);
    const Rect down = bar.cut_bottom(theme::finger, 2);
    const Rect track = bar.centred(14, bar.h - 8);
    const Rect thumb = thumb_on(track, scroller);
    const auto drag = [=](Point at, Drag /*phase*/) {
        move_to(scroller.overflow * (at.y - track.y - thumb.h / 2) / (track.h - thumb.h));
    };
    const auto on = std::bind_front(move_to, turned(page, scroller, 1));
    icon_button({"page-previous", tr("Previous page"), std::bind_front(move_to, turned(page, scroller, -1))},
                "up")
        .put(page, up);
    const Look look = page.add({.id = "page-slider", .label = tr("Page"), .press = on, .drag = drag}, bar);
    if (look.focused) {
        focus_ring(page, track, 7);
    }
    page.draw(Panel{track, 7, theme::track});
    page.draw(Panel{thumb, 7, look.hovered ? theme::gold_edge : theme::teal});
    icon_button({"page-next", tr("Next page"), on}, "down").put(page, down);
}

void put_scrolled(Page& page, Rect box, const std::string& key, const Block& content) {
    const bool has_buttons = box.w >= view_with_buttons.w * (3 + page.text_scale()) / 4 &&
                             box.h >= view_with_buttons.h && box.w < page.size().w &&
                             find_enabled(page.controls(), "page-next") == nullptr;
    const Rect bar = has_buttons ? box.cut_right(theme::finger, overhang) : Rect{};
    page.unrolled = true;
    const double height = std::max(box.h - 2 * overhang, content.height(page, box.w).least);
    const double overflow = std::max(1.0, height + 2 * overhang - box.h);
    double& offset = (*page.offsets())[key];
    offset = std::clamp(offset, 0.0, overflow);
    const Scroller scroller{key, box.inset(-overhang, 0), offset, overflow};
    page.scrolling(scroller, [&] {
        content.put(page, {box.x, box.y + overhang - std::round(offset), box.w, height});
    });

    page.unrolled = false;

    for (const double way : {-1, 1}) {
        if (scroller.can_move(way)) {
            page.draw(Panel{{box.x, way < 0 ? box.y : box.bottom() - 2, box.w, 2}, 1, theme::paper_edge});
        }
    }
    if (has_buttons) {
        put_scroll_buttons(page, bar, scroller);
    } else {
        const double left = std::min(box.right() + 2, page.size().w - 5);
        page.draw(Panel{thumb_on({left, box.y + 2, 4, box.h - 4}, scroller), 2, theme::gold_edge});
    }
}

} // namespace

Block scroll(std::string key, const Block& content, double least_lines) {
    const auto height = [content, least_lines](const Page& page, double width) {
        const Span all = content.height(page, width);
        return page.unrolled
                   ? all
                   : Span{std::min(all.least, least_lines * line_height(page, theme::body())), all.wanted};
    };
    const auto paint = [key = std::move(key), content](Page& page, Rect box) {
        if (page.unrolled || content.height(page, box.w).least <= box.h + 0.5) {
            content.put(page, box);
        } else {
            put_scrolled(page, box, key, content);
        }
    };
    return Block([content](const Page& page) { return content.width(page); }, height, paint).grown();
}

Block sought(std::string key, const Block& block) {
    return block.on([key = std::move(key)](Page& page, Rect box) {
        const std::optional<Scroller>& scroller = page.scroller();
        if (scroller && page.offsets()->try_emplace("sought " + key).second) {
            (*page.offsets())[scroller->key] = scroller->offset_for(box);
        }
    });
}

} // namespace pegs::ui
