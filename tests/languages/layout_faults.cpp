#include "languages/layout_faults.hpp"

#include <algorithm>

namespace pegs::test {
namespace {

/// In units, which makes 11 pixels in the smallest window.
constexpr double least_legible_size = 13;
constexpr double slack = 1;

/// A line of text or an icon, and the box that its ink takes.
struct Inked {
    std::string what;
    Rect box;
    bool is_text = true;
};

Rect ink_of(const ui::Text& text, const ui::Ruler& ruler) {
    const double width = ruler.width(text.text, text.font);
    return {text.at.x - width * static_cast<int>(text.align) / 2, text.at.y - 0.75 * text.font.size, width,
            0.95 * text.font.size};
}

bool meet(Rect one, Rect other) {
    const Rect both = one.overlap(other);
    return both.w > slack && both.h > slack;
}

bool holds(Rect outer, Rect inner) {
    const Rect both = outer.overlap(inner);
    return both.w >= inner.w - slack && both.h >= inner.h - slack;
}

/// Reads the marks from the bottom up, keeping what can still be seen.
class Inspector {
public:
    Inspector(Size size, const ui::Ruler& ruler, const std::set<std::string>& trailing_words)
        : page_{0, 0, size.w, size.h}, clip_(page_), ruler_(ruler), trailing_words_(trailing_words) {}

    void operator()(const ui::Panel& panel) {
        if (holds(panel.box, page_)) {
            seen_.clear();
            grounds_.clear();
            faults.clear();
        } else if (panel.fill.opacity > 0.3 && std::min(panel.box.w, panel.box.h) >= least_legible_size) {
            for (const Inked& below : seen_) {
                // A panel that hides a whole line, as the coach does, takes its place.
                if (below.is_text && meet(panel.box, below.box) && !holds(panel.box, below.box)) {
                    faults.push_back("under a panel: " + below.what);
                }
            }
            std::erase_if(seen_, [&](const Inked& below) { return meet(panel.box, below.box); });
            grounds_.push_back(panel.box);
        }
    }

    void operator()(const ui::Clip& clip) { clip_ = clip.box.value_or(page_); }

    void operator()(const ui::Image& image) {
        if (image.asset.starts_with("icons/")) {
            add({image.asset, image.box.inset(2), false});
        }
    }

    void operator()(const ui::Text& text) {
        if (text.text.empty()) {
            return;
        }
        const Rect box = ink_of(text, ruler_);
        const bool is_path = text.text.find('/') != std::string::npos;
        if (!is_path && !std::ranges::includes(trailing_words_, words_before_ellipses(text.text))) {
            faults.push_back("cut short: " + text.text);
        }
        if (text.font.size < least_legible_size) {
            faults.push_back("too small: " + text.text);
        }
        const auto ground = std::find_if(grounds_.rbegin(), grounds_.rend(),
                                         [&](Rect each) { return each.contains(box.centre()); });
        if (!holds(clip_, box) || (ground != grounds_.rend() && !holds(*ground, box))) {
            faults.push_back("out of its place: " + text.text);
        }
        add({text.text, box});
    }

    template <class Other>
    void operator()(const Other& /*mark*/) {}

    std::vector<std::string> faults;

private:
    void add(const Inked& ink) {
        for (const Inked& below : seen_) {
            const bool is_its_shadow = below.what == ink.what && holds(below.box.inset(-2), ink.box);
            if ((ink.is_text || below.is_text) && !is_its_shadow && meet(below.box, ink.box)) {
                faults.push_back("overlapping: " + ink.what + " | " + below.what);
            }
        }
        seen_.push_back(ink);
    }

    Rect page_;
    Rect clip_;
    const ui::Ruler& ruler_;
    const std::set<std::string>& trailing_words_;
    std::vector<Rect> grounds_;
    std::vector<Inked> seen_;
};

} // namespace

std::vector<std::string> layout_faults(const ui::Canvas& canvas, const ui::Ruler& ruler,
                                       const std::set<std::string>& trailing_words) {
    Inspector inspector(canvas.size, ruler, trailing_words);
    for (const ui::Mark& mark : canvas.marks) {
        std::visit(inspector, mark);
    }
    return inspector.faults;
}

std::set<std::string> words_before_ellipses(const std::string& text) {
    std::set<std::string> words;
    for (std::size_t end = text.find("…"); end != std::string::npos; end = text.find("…", end + 1)) {
        const std::size_t start = text.rfind(' ', end) + 1;
        words.insert(text.substr(start, end - start));
    }
    return words;
}

} // namespace pegs::test
