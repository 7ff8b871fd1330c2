#include "ui/notices.hpp"

#include "ui/widgets.hpp"

#include <algorithm>
#include <array>

namespace pegs::ui {
namespace {

constexpr double notice_margin = 12;
constexpr int most_warnings_at_once = 3;

Seconds reading_time(const Notice& notice) {
    const auto letters = static_cast<double>(notice.text.size());
    return notice.kind == Notice::Kind::warning ? std::min(15.0, 4 + letters / 20)
                                                : std::min(5.0, 2 + letters / 30);
}

/// What is `taken`, and the lines of text that are at least this large.
std::vector<Rect> with_text(std::vector<Rect> taken, const Page& page, double least_size) {
    for (const Mark& mark : page.canvas().marks) {
        if (const auto* text = std::get_if<Text>(&mark); text != nullptr && text->font.size >= least_size) {
            const double width = page.width(text->text, text->font);

            taken.push_back({text->at.x - width * static_cast<int>(text->align) / 2,
                             text->at.y - text->font.size, width, text->font.size * 1.25});
        }
    }
    return taken;
}

bool covers_any(const std::vector<Rect>& taken, Rect box) {
    return std::ranges::any_of(taken, [&](Rect kept_clear) { return box.overlaps(kept_clear.inset(-8)); });
}

Block notice_block(const Notice& notice) {
    const bool warns = notice.kind == Notice::Kind::warning;
    const Colour accent = warns ? theme::gold : lighter(theme::green, 0.5);
    return with_icon(warns ? "warning" : "check", accent, text(notice.text, {theme::body(), theme::cream}))
        .padded(16, 14)
        .on([accent](Page& page, Rect box) {
            page.draw(Shadow{box.moved(0, 4), 14, 8, theme::night.faded(0.5)});
            framed(page, box, 14, theme::night, accent, 2);
        });
}

/// A warning as high up as what is `taken` allows, good news as low down, and there as wide.
std::optional<Rect> free_place(const Page& page, const Notice& notice, const std::vector<Rect>& taken) {
    const bool warns = notice.kind == Notice::Kind::warning;
    const Rect room = page.area().inset(notice_margin);
    const auto sizes =
        mapped(std::array{720.0, 480.0, 280.0}, [&, block = notice_block(notice)](double most) {
            const double width = std::min(room.w, most);
            return Size{width, block.height(page, width).wanted};
        });
    for (int gap = 0; gap < room.h; gap += 12) {
        for (const Size size : sizes) {
            for (const double x : {room.centre().x - size.w / 2, room.right() - size.w, room.x}) {
                const Rect box{x, warns ? room.y + gap : room.bottom() - gap - size.h, size.w, size.h};
                if (gap + size.h <= room.h && !covers_any(taken, box)) {
                    return box;
                }
            }
        }
    }
    return std::nullopt;
}

/// Clear of all text if there is room. Only a warning is worth covering any, and then not a heading.
std::optional<Rect> best_place(const Page& page, const Notice& notice, const std::vector<Rect>& taken) {
    std::optional<Rect> box = free_place(page, notice, with_text(taken, page, 0));
    if (box || notice.kind == Notice::Kind::good_news) {
        return box;
    }
    box = free_place(page, notice, with_text(taken, page, page.enlarged(theme::display(24)).size));
    return box ? box : free_place(page, notice, taken);
}

} // namespace

bool Notices::add(Notice notice) {
    std::erase_if(posted_, [&](const Posted& old) {
        return old.until <= now_ || (!notice.subject.empty() && old.notice.subject == notice.subject);
    });
    if (std::ranges::any_of(posted_, [&](const Posted& old) { return old.notice.text == notice.text; })) {
        return false;
    }
    // A warning outlasts the others by its own reading time, so it is seen even if it must wait for room.
    const bool waits = notice.kind == Notice::Kind::warning && !posted_.empty();
    const Seconds from = waits ? std::ranges::max(posted_, {}, &Posted::until).until : now_;
    const Seconds until = from + reading_time(notice);
    posted_.push_back({std::move(notice), now_, until});
    return true;
}

void Notices::drop_old_news() {
    std::erase_if(posted_, [this](const Posted& posted) {
        return posted.notice.kind == Notice::Kind::good_news && posted.since < now_;
    });
}

bool Notices::showing() const {
    return std::ranges::any_of(posted_, [this](const Posted& posted) { return now_ < posted.until; });
}

void Notices::put(Page& page) const {
    if (!showing()) {
        return;
    }
    std::vector<Rect> taken = mapped(page.controls(), &Control::seen);
    int warnings = 0;
    for (const Posted& posted : posted_) {
        const bool warns = posted.notice.kind == Notice::Kind::warning;
        if (now_ >= posted.until ||
            (warns && ++warnings > (posted.notice.in_turn ? 1 : most_warnings_at_once))) {
            continue;
        }
        std::optional<Rect> box = best_place(page, posted.notice, taken);
        if (!box && warns && warnings == 1) {
            box = free_place(page, posted.notice, {}).value_or(page.area());
        }
        if (box) {
            notice_block(posted.notice).put(page, *box);
            taken.push_back(*box);
        }
    }
}

} // namespace pegs::ui
