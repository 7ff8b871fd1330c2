#include "ui/layout.hpp"

#include "base/lists.hpp"

#include <algorithm>
#include <cmath>

namespace pegs::ui {
namespace {

using SharedBlocks = std::shared_ptr<const Blocks>;

/// Sums of lengths are not exact.
constexpr double hair = 0.01;

SharedBlocks without_blanks(Blocks items) {
    std::erase_if(items, [](const Block& item) { return !item; });
    return std::make_shared<const Blocks>(std::move(items));
}

std::vector<Span> widths_of(const Page& page, const Blocks& items) {
    return mapped(items, [&](const Block& item) { return item.width(page); });
}

std::vector<Span> heights_of(const Page& page, const Blocks& items, double width) {
    return mapped(items, [&](const Block& item) { return item.height(page, width); });
}

Span end_to_end(const std::vector<Span>& spans, double gap) {
    Span all{gap * (count_of(spans) - 1)};
    for (const Span span : spans) {
        all = {all.least + span.least, all.wanted + span.wanted};
    }
    return all;
}

Span largest(const std::vector<Span>& spans) {
    Span most;
    for (const Span span : spans) {
        most = {std::max(most.least, span.least), std::max(most.wanted, span.wanted)};
    }
    return most;
}

/// All go the same part of the way from their least to what they want. What is then over or short falls to
/// those that grow.
std::vector<double> share_out(const Blocks& items, const std::vector<Span>& spans, double room, double gap) {
    const Span all = end_to_end(spans, gap);
    const double part = std::clamp((room - all.least) / std::max(hair, all.wanted - all.least), 0.0, 1.0);
    const double over = room - std::lerp(all.least, all.wanted, part);
    const bool any_grows = std::ranges::any_of(items, [](const Block& item) { return item.growth() > 0; });
    const auto claim = [&](int item) {
        if (over >= 0) {
            return nth(items, item).growth();
        }
        return !any_grows || nth(items, item).growth() > 0 ? nth(spans, item).least : 0;
    };
    double claims = 0;
    for (int item = 0; item < count_of(items); ++item) {
        claims += claim(item);
    }
    return tabulated(count_of(items), [&](int item) {
        const Span span = nth(spans, item);
        return std::lerp(span.least, span.wanted, part) + (claims > 0 ? over * claim(item) / claims : 0);
    });
}

/// A block whose arrangement depends on its width.
Block by_width(Block::Width width, std::function<Block(const Page&, double)> arrange) {
    // It is usually put at the width that it was last measured at.
    struct Latest {
        std::function<Block(const Page&, double)> arrange;
        std::optional<double> across;
        Block arranged;

        Block at(const Page& page, double width) {
            if (std::exchange(across, width) != width) {
                arranged = arrange(page, width);
            }
            return arranged;
        }
    };
    const auto latest = std::make_shared<Latest>(Latest{std::move(arrange)});
    return {
        std::move(width),
        [latest](const Page& page, double across) { return latest->at(page, across).height(page, across); },
        [latest](Page& page, Rect box) { latest->at(page, box.w).put(page, box); }};
}

int cells_that_fit(double width, double cell, double gap, int most) {
    return static_cast<int>(std::clamp((width + gap + hair) / std::max(1.0, cell + gap), 1.0, 1.0 * most));
}

/// How a list lies at one width.
struct Cells {
    int across = 1;
    double height = 0;
    double gap = 0;
};

Cells cells_of(const Page& page, const Blocks& samples, double width, double gap, int most_across) {
    const int across = cells_that_fit(width, largest(widths_of(page, samples)).least, gap, most_across);
    const double cell = Rect{.w = width}.column(0, across, gap).w;
    return {across, largest(heights_of(page, samples, cell)).least, gap};
}

} // namespace

Block column(Blocks items, double gap) {
    const SharedBlocks all = without_blanks(std::move(items));
    if (all->empty()) {
        return {};
    }
    return {[all](const Page& page) { return largest(widths_of(page, *all)); },
            [all, gap](const Page& page, double width) {
                return end_to_end(heights_of(page, *all, width), page.spaced(gap));
            },
            [all, gap](Page& page, Rect box) {
                const auto heights = share_out(*all, heights_of(page, *all, box.w), box.h, page.spaced(gap));
                for (int item = 0; item < count_of(heights); ++item) {
                    nth(*all, item).put(page, box.cut_top(nth(heights, item), page.spaced(gap)));
                }
            }};
}

Block panes(Blocks items, double gap) {
    const SharedBlocks all = without_blanks(std::move(items));
    if (all->empty()) {
        return {};
    }
    return {[all, gap](const Page& page) { return end_to_end(widths_of(page, *all), page.spaced(gap)); },
            [all, gap](const Page& page, double width) {
                const auto widths = share_out(*all, widths_of(page, *all), width, page.spaced(gap));
                return largest(tabulated(count_of(widths), [&](int item) {
                    return nth(*all, item).height(page, nth(widths, item));
                }));
            },
            [all, gap](Page& page, Rect box) {
                const auto widths = share_out(*all, widths_of(page, *all), box.w, page.spaced(gap));
                for (int item = 0; item < count_of(widths); ++item) {
                    nth(*all, item).put(page, box.cut_left(nth(widths, item), page.spaced(gap)));
                }
            }};
}

Block row(Blocks items, double gap) {
    for (Block& item : items) {
        item = item.middle();
    }
    return panes(std::move(items), gap);
}

Block flow(Blocks items, double gap) {
    const SharedBlocks all = without_blanks(std::move(items));
    const auto break_lines = [all, gap](const Page& page, double width) {
        Blocks lines;
        Blocks line;
        double taken = 0;
        for (const Block& item : *all) {
            if (!line.empty() && taken + item.width(page).least > width + hair) {
                lines.push_back(row(std::exchange(line, {}), gap).grown());
                taken = 0;
            }
            taken += item.width(page).least + page.spaced(gap);
            line.push_back(item);
        }
        lines.push_back(row(std::move(line), gap).grown());
        return column(std::move(lines), std::min(gap, 10.0));
    };
    const auto width = [all, gap](const Page& page) {
        return end_to_end(widths_of(page, *all), page.spaced(gap));
    };
    return only_if(!all->empty(), by_width(width, break_lines));
}

Block grid(Blocks items, double gap, int most_across) {
    const SharedBlocks all = without_blanks(std::move(items));
    const int count = count_of(*all);
    const int most = std::min(count, most_across);
    const auto break_lines = [=](const Page& page, double width) {
        const int fit = cells_that_fit(width, largest(widths_of(page, *all)).least, page.spaced(gap), most);
        const int down = (count + fit - 1) / fit;
        const int across = (count + down - 1) / down;
        const auto line_at = [&](int line) {
            const auto cell = [&](int place) { return nth(*all, line * across + place).sized({}).grown(); };
            return panes(tabulated(std::min(across, count - line * across), cell), gap).grown();
        };
        return column(tabulated(down, line_at), gap);
    };
    const auto width = [=](const Page& page) {
        const Span cell = largest(widths_of(page, *all));
        return Span{cell.least, (cell.wanted + page.spaced(gap)) * most - page.spaced(gap)};
    };
    return only_if(count > 0, by_width(width, break_lines));
}

Block list(int count, std::function<Block(int)> item, double gap, int most_across) {
    constexpr int most_samples = 8;
    constexpr int few = 40;
    if (count <= few && most_across == 1) {
        return column(tabulated(count, item), gap);
    }
    const SharedBlocks samples = without_blanks(tabulated(std::min(count, most_samples), item));
    const auto height = [=](const Page& page, double width) {
        const Cells cells = cells_of(page, *samples, width, page.spaced(gap), most_across);
        const int down = (count + cells.across - 1) / cells.across;
        return Span{down * (cells.height + cells.gap) - cells.gap};
    };
    const auto paint = [=, make = std::move(item)](Page& page, Rect box) {
        const Cells cells = cells_of(page, *samples, box.w, page.spaced(gap), most_across);
        const double pitch = cells.height + cells.gap;
        // The focus needs somewhere to go beyond each edge.
        const Rect near = page.clip().value_or(page.area()).inset(0, -2 * pitch);
        const int first = static_cast<int>(std::max(0.0, (near.y - box.y) / pitch));
        for (int line = first; line * cells.across < count && box.y + line * pitch < near.bottom(); ++line) {
            const Rect strip{box.x, box.y + line * pitch, box.w, cells.height};
            for (int at = line * cells.across; at < std::min(count, (line + 1) * cells.across); ++at) {
                (at < count_of(*samples) ? nth(*samples, at) : make(at))
                    .put(page, strip.column(at % cells.across, cells.across, cells.gap));
            }
        }
    };
    const auto width = [samples](const Page& page) { return largest(widths_of(page, *samples)); };
    return only_if(count > 0, {width, height, paint});
}

Block one_of(const Blocks& choices, int chosen) {
    const SharedBlocks all = without_blanks(choices);
    return {[all](const Page& page) { return largest(widths_of(page, *all)); },
            [all](const Page& page, double width) { return largest(heights_of(page, *all, width)); },
            [shown = nth(choices, chosen)](Page& page, Rect box) { shown.put(page, box); }};
}

Block fitting(Blocks choices) {
    const SharedBlocks all = without_blanks(std::move(choices));
    return by_width(
        [all](const Page& page) {
            return Span{all->back().width(page).least, all->front().width(page).wanted};
        },
        [all](const Page& page, double width) {
            return *std::find_if(all->begin(), all->end() - 1, [&](const Block& choice) {
                return choice.width(page).least <= width + hair;
            });
        });
}

Block by_ems(std::vector<std::pair<double, Block>> choices) {
    const auto all = std::make_shared<const decltype(choices)>(std::move(choices));
    return by_width(
        [all](const Page& page) {
            return Span{all->back().second.width(page).least, all->front().second.width(page).wanted};
        },
        [all](const Page& page, double width) {
            const double ems = width / page.enlarged(theme::body()).size;
            return std::find_if(all->begin(), all->end() - 1,
                                [ems](const auto& choice) { return choice.first <= ems; })
                ->second;
        });
}

Block first_within(const Page& page, Size room, const Blocks& choices) {
    return *std::find_if(choices.begin(), choices.end() - 1,
                         [&](const Block& choice) { return choice && choice.fits(page, room); });
}

} // namespace pegs::ui
