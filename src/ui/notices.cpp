#include "ui/notices.hpp"

#include "ui/widgets.hpp"

#include <array>

namespace pegs::ui {
namespace {

constexpr double notice_margin = 12;
constexpr double notice_icon_room = 36;

Seconds reading_time(const std::string& text) {
    return std::min(15.0, 4 + static_cast<double>(text.size()) / 20);
}

bool covers_a_control(const Page& page, Rect box) {
    return std::ranges::any_of(page.controls(), [&](const Control& control) {
        const Rect other = control.box.inset(-8);
        return box.x < other.right() && other.x < box.right() && box.y < other.bottom() &&
               other.y < box.bottom();
    });
}

Size notice_size(const Page& page, const std::string& text, double width) {
    const std::size_t lines =
        wrap(page, text, theme::body(), width - notice_icon_room - 2 * notice_margin).size();
    return {width, static_cast<double>(lines) * 22 + 2 * notice_margin};
}

/// As high up as the controls allow, and there as wide.
std::optional<Rect> free_place(const Page& page, const std::string& text) {
    const Rect room = page.area().inset(notice_margin);
    const std::array sizes{notice_size(page, text, 720), notice_size(page, text, 480),
                           notice_size(page, text, 280)};
    for (int down = 0; down < room.h; down += 12) {
        for (const Size size : sizes) {
            for (const double x : {room.centre().x - size.w / 2, room.right() - size.w, room.x}) {
                const Rect box{x, room.y + down, size.w, size.h};
                if (box.bottom() <= room.bottom() && !covers_a_control(page, box)) {
                    return box;
                }
            }
        }
    }
    return std::nullopt;
}

} // namespace

void Notices::add(std::string text) {
    std::erase_if(queue_, [this](const Notice& notice) { return !notice.shown.running(now_); });
    if (std::ranges::count(queue_, text, &Notice::text) == 0) {
        const Tween shown{queue_.empty() ? now_ : queue_.back().shown.end(), reading_time(text)};
        queue_.push_back({std::move(text), shown});
    }
}

void Notices::put(Page& page) const {
    const auto current =
        std::ranges::find_if(queue_, [&](const Notice& notice) { return notice.shown.running(now_); });
    const std::optional<Rect> box = current != queue_.end() ? free_place(page, current->text) : std::nullopt;
    if (!box) {
        return;
    }
    page.draw(Shadow{box->moved(0, 4), 14, 8, theme::night.faded(0.5)});
    page.draw(
        Panel{.box = *box, .radius = 14, .fill = theme::night, .border = theme::gold, .border_width = 2});
    Rect room = box->inset(notice_margin);
    icon(page, "warning", room.cut_left(26, notice_icon_room - 26).centre(), 24, theme::gold);
    paragraph(page, current->text, room, {theme::body(), theme::cream});
}

} // namespace pegs::ui
