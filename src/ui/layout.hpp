#pragma once

#include "ui/page.hpp"

#include <functional>
#include <memory>
#include <string>
#include <vector>

// A screen is a tree of blocks, made afresh for each frame. Each block says how much room it needs, and is
// then put in the box that its parent finds for it.
namespace pegs::ui {

/// A length that can give way.
struct Span {
    double least = 0;
    double wanted = least;
};

using Paint = std::function<void(Page&, Rect)>;

/// More than any page has.
constexpr double unlimited = 1e9;

class Block {
public:
    using Width = std::function<Span(const Page&)>;
    using Height = std::function<Span(const Page&, double width)>;

    /// Nothing at all: it gets no room and no gap.
    Block() = default;
    Block(Width width, Height height, Paint paint);
    explicit operator bool() const { return parts_ != nullptr; }

    Span width(const Page& page) const;
    Span height(const Page& page, double width) const;
    void put(Page& page, Rect box) const;
    bool fits(const Page& page, Size room) const;
    double growth() const { return growth_; }

    // Each of these gives the same block, changed in one way.
    /// It takes a share of the room that its row or column has left over.
    Block grown(double share = 1) const;
    /// It needs and wants at least this much.
    Block wide(Span least) const;
    Block tall(Span least) const;
    /// It needs and wants just this much, whatever is in it.
    Block sized(Span across) const;
    /// It takes no more than this, in the middle of its box.
    Block at_most(Size most) const;
    /// It takes only the height that it wants, or only the width, in the middle of its box.
    Block middle() const;
    Block centre() const;
    /// It takes only height that is left over, and is left out if that is too little.
    Block if_room() const;
    Block padded(double across, double down) const;
    /// `ground` is drawn first, and `sign` last, in the same box.
    Block on(Paint ground) const;
    Block under(Paint sign) const;
    /// See `Page::read_as`.
    Block read_as(std::string phrase) const;
    /// It is measured as before, and `paint` has to put it.
    Block put_by(Paint paint) const;

private:
    struct Parts;
    Block with(Width width, Height height, Paint paint) const;

    std::shared_ptr<Parts> parts_;
    double growth_ = 0;
};

using Blocks = std::vector<Block>;

inline Block only_if(bool wanted, const Block& block) {
    return wanted ? block : Block();
}
/// Drawn by hand, in whatever box it gets.
Block painted(Span width, Span height, Paint paint);
/// Empty room that pushes its neighbours apart.
Block spring();

Block column(Blocks items, double gap = 0);
/// Side by side, each as high as it wants. If they cannot all have their least, those that grow give way.
Block row(Blocks items, double gap = 0);
/// The same, but all are as high as the row.
Block panes(Blocks items, double gap = 0);
/// A row that goes on to a new line where it must.
Block flow(Blocks items, double gap = 0);
/// Equal cells, in as few lines as their least width and `most_across` allow.
Block grid(Blocks items, double gap = 0, int most_across = 100);
/// The same for so many that only those near the view are made. They must be alike in size.
Block list(int count, std::function<Block(int)> item, double gap, int most_across = 1);

/// The chosen one, as large as the largest, so that nothing moves when the choice changes.
Block one_of(const Blocks& choices, int chosen);
/// The first that is narrow enough, or else the last.
Block fitting(Blocks choices);
/// The first whose least width, in ems of body text, is met. Blocks that differ in their words choose alike.
Block by_ems(std::vector<std::pair<double, Block>> choices);
/// The first that fits a room in both directions, or else the last.
Block first_within(const Page& page, Size room, const Blocks& choices);

/// It scrolls if it gets less than the least that its content needs, and the scene remembers how far by the
/// key. One inside another that scrolls is given all that it needs, so only one of them ever does. It needs
/// room for a few lines of text.
Block scroll(std::string key, const Block& content, double least_lines = 7);
/// It is scrolled into view when it is first put under this key.
Block sought(std::string key, const Block& block);

} // namespace pegs::ui
