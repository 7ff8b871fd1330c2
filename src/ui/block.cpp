#include "ui/layout.hpp"

#include <algorithm>
#include <tuple>

namespace pegs::ui {
namespace {

Span plus(Span span, double more) {
    return {span.least + more, span.wanted + more};
}

Span at_least(Span span, Span least) {
    return {std::max(span.least, least.least), std::max(span.wanted, least.wanted)};
}

Span no_more_than(Span span, double most) {
    return {std::min(span.least, most), std::min(span.wanted, most)};
}

} // namespace

/// Every ancestor measures a block, so it remembers its answers. What it has no function for, it leaves to
/// `inner`.
struct Block::Parts {
    Width width;
    Height height;
    Paint paint;
    Block inner;
    std::optional<Span> known_width;
    std::vector<std::tuple<double, bool, Span>> known_heights;
};

Block::Block(Width width, Height height, Paint paint)
    : parts_(std::make_shared<Parts>(Parts{std::move(width), std::move(height), std::move(paint)})) {}

Span Block::width(const Page& page) const {
    if (!parts_ || !parts_->width) {
        return parts_ ? parts_->inner.width(page) : Span{};
    }
    if (!parts_->known_width) {
        parts_->known_width = parts_->width(page);
    }
    return *parts_->known_width;
}

Span Block::height(const Page& page, double width) const {
    if (!parts_ || !parts_->height) {
        return parts_ ? parts_->inner.height(page, width) : Span{};
    }
    for (const auto& [asked, unrolled, answer] : parts_->known_heights) {
        if (asked == width && unrolled == page.unrolled) {
            return answer;
        }
    }
    const Span answer = parts_->height(page, width);
    parts_->known_heights.emplace_back(width, page.unrolled, answer);
    return answer;
}

void Block::put(Page& page, Rect box) const {
    if (parts_) {
        parts_->paint ? parts_->paint(page, box) : parts_->inner.put(page, box);
    }
}

bool Block::fits(const Page& page, Size room) const {
    return width(page).least <= room.w + 0.01 && height(page, room.w).least <= room.h + 0.01;
}

/// What is not given stays as it is.
Block Block::with(Width new_width, Height new_height, Paint new_paint) const {
    if (!parts_) {
        return {};
    }
    Block outer(std::move(new_width), std::move(new_height), std::move(new_paint));
    outer.parts_->inner = *this;
    outer.growth_ = growth_;
    return outer;
}

Block Block::grown(double share) const {
    Block block = *this;
    block.growth_ = share;
    return block;
}

Block Block::wide(Span least) const {
    return with([self = *this, least](const Page& page) { return at_least(self.width(page), least); }, {},
                {});
}

Block Block::tall(Span least) const {
    return with({},
                [self = *this, least](const Page& page, double across) {
                    return at_least(self.height(page, across), least);
                },
                {});
}

Block Block::sized(Span across) const {
    return with([across](const Page& /*page*/) { return across; }, {}, {});
}

Block Block::at_most(Size most) const {
    return with([self = *this, most](const Page& page) { return no_more_than(self.width(page), most.w); },
                [self = *this, most](const Page& page, double across) {
                    const Span down = self.height(page, std::min(across, most.w));
                    return no_more_than(down, std::max(down.least, most.h));
                },
                [self = *this, most](Page& page, Rect box) {
                    const double across = std::min(box.w, most.w);
                    const double down = std::max(self.height(page, across).least, most.h);
                    self.put(page, box.centred(across, std::min(box.h, down)));
                });
}

Block Block::middle() const {
    return put_by([self = *this](Page& page, Rect box) {
        self.put(page, box.centred(box.w, std::min(box.h, self.height(page, box.w).wanted)));
    });
}

Block Block::centre() const {
    return put_by([self = *this](Page& page, Rect box) {
        self.put(page, box.centred(std::min(box.w, self.width(page).wanted), box.h));
    });
}

Block Block::if_room() const {
    return with([](const Page& /*page*/) { return Span{}; },
                [](const Page& /*page*/, double /*width*/) { return Span{}; },
                [self = *this](Page& page, Rect box) {
                    if (self.fits(page, {box.w, box.h})) {
                        self.put(page, box);
                    }
                })
        .grown();
}

Block Block::padded(double across, double down) const {
    return with(
        [=, self = *this](const Page& page) { return plus(self.width(page), 2 * page.spaced(across)); },
        [=, self = *this](const Page& page, double whole) {
            return plus(self.height(page, whole - 2 * page.spaced(across)), 2 * page.spaced(down));
        },
        [=, self = *this](Page& page, Rect box) {
            self.put(page, box.inset(page.spaced(across), page.spaced(down)));
        });
}

Block Block::on(Paint ground) const {
    return put_by([self = *this, ground = std::move(ground)](Page& page, Rect box) {
        ground(page, box);
        self.put(page, box);
    });
}

Block Block::under(Paint sign) const {
    return put_by([self = *this, sign = std::move(sign)](Page& page, Rect box) {
        self.put(page, box);
        sign(page, box);
    });
}

Block Block::read_as(std::string phrase) const {
    return put_by([self = *this, phrase = std::move(phrase)](Page& page, Rect box) {
        page.read_as(phrase, [&] { self.put(page, box); });
    });
}

Block Block::put_by(Paint paint) const {
    return with({}, {}, std::move(paint));
}

Block painted(Span width, Span height, Paint paint) {
    return {[width](const Page& /*page*/) { return width; },
            [height](const Page& /*page*/, double /*width*/) { return height; }, std::move(paint)};
}

Block spring() {
    return painted({}, {}, [](Page& /*page*/, Rect /*box*/) {}).grown();
}

} // namespace pegs::ui
