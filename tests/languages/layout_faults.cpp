#include "languages/layout_faults.hpp"
#include "base/text.hpp"

#include <algorithm>

namespace pegs::test {
namespace {

constexpr double least_legible_size = 12;
constexpr double slack = 1;

/// A line of text or an icon, and the box that its ink takes.
struct Inked {
    std::string what;
    Rect box;
    bool is_text = true;
    Rect clip;
};

Rect ink_of(const ui::Text& text, const ui::Ruler& ruler) {
    const double width = ruler.width(text.text, text.font);
    return {text.at.x - width * static_cast<int>(text.align) / 2, text.at.y - 0.75 * text.font.size, width,
            0.95 * text.font.size};
}

bool meet(const Inked& one, const Inked& other) {
    Rect both = one.box.overlap(other.box);
    if (one.clip != other.clip) {
        both = both.overlap(one.clip).overlap(other.clip);
    }
    return both.w > slack && both.h > slack;
}

bool holds(Rect outer, Rect inner) {
    const Rect both = outer.overlap(inner);
    return both.w >= inner.w - slack && both.h >= inner.h - slack;
}

/// Reads the marks from the bottom up, keeping what can still be seen.
class Inspector {
public:
    Inspector(const ui::Page& page, const std::set<std::string>& trailing_words)
        : page_(page), clip_(page.area()), trailing_words_(trailing_words) {
        std::string all = page.title;
        for (const ui::Reading& reading : page.readings()) {
            all += ' ' + reading.text;
        }
        for (const ui::Control& control : page.controls()) {
            all += ' ' + control.label;
        }
        for (const std::string_view word : split(all, " \n")) {
            // The tour's long name is all eights.
            if (word.find('/') == std::string::npos && word.find("8888") == std::string::npos) {
                words_.emplace(word);
            }
        }
    }

    void operator()(const ui::Panel& panel) {
        if (holds(panel.box, page_.area())) {
            seen_.clear();
            grounds_.clear();
            faults.clear();
        } else if (panel.fill.opacity > 0.3 && std::min(panel.box.w, panel.box.h) >= least_legible_size) {
            const Inked ground{.box = panel.box, .clip = clip_};
            for (const Inked& below : seen_) {
                if (below.is_text && meet(ground, below) && !holds(panel.box, below.box)) {
                    faults.push_back("under a panel: " + below.what);
                }
            }
            std::erase_if(seen_, [&](const Inked& below) { return meet(ground, below); });
            grounds_.push_back(ground);
        }
    }

    void operator()(const ui::Clip& clip) { clip_ = clip.box.value_or(page_.area()); }

    void operator()(const ui::Image& image) {
        if (image.asset.starts_with("icons/")) {
            add({image.asset, image.box.inset(2), false, clip_});
        }
    }

    void operator()(const ui::Text& text) {
        if (text.text.empty()) {
            return;
        }
        const Rect box = ink_of(text, page_.ruler());
        const std::string first_word = text.text.substr(0, text.text.find(' '));
        if (text.text.find("8…") == std::string::npos &&
            !std::ranges::includes(trailing_words_, words_before_ellipses(text.text))) {
            faults.push_back("cut short: " + text.text);
        }
        if (const std::string whole = last_word_ + first_word;
            words_.contains(whole) && !words_.contains(first_word) && !last_word_.empty() &&
            whole.find_first_of("0123456789") == std::string::npos) {
            faults.push_back("broken: " + last_word_ + '|' + first_word);
        }
        last_word_ = text.text.substr(text.text.rfind(' ') + 1);
        if (text.font.size < least_legible_size) {
            faults.push_back("too small: " + text.text);
        }
        const auto ground = std::find_if(grounds_.rbegin(), grounds_.rend(), [&](const Inked& each) {
            return each.clip == clip_ && each.box.contains(box.centre());
        });
        if (!holds(reach(), box) || (ground != grounds_.rend() && !holds(ground->box, box))) {
            faults.push_back("out of its place: " + text.text);
        }
        add({text.text, box, true, clip_});
    }

    template <class Other>
    void operator()(const Other& /*mark*/) {}

    std::vector<std::string> faults;

private:
    /// The clip, with all that can be scrolled into it.
    Rect reach() const {
        const auto scroller = std::ranges::find(page_.scrollers(), clip_, &ui::Scroller::view);
        if (scroller == page_.scrollers().end()) {
            return clip_;
        }
        return {clip_.x, clip_.y - scroller->offset, clip_.w, clip_.h + scroller->overflow};
    }

    void add(const Inked& ink) {
        for (const Inked& below : seen_) {
            const bool is_its_shadow = below.what == ink.what && holds(below.box.inset(-2), ink.box);
            if ((ink.is_text || below.is_text) && !is_its_shadow && meet(below, ink)) {
                faults.push_back("overlapping: " + ink.what + " | " + below.what);
            }
        }
        seen_.push_back(ink);
    }

    const ui::Page& page_;
    Rect clip_;
    std::set<std::string> words_;
    std::string last_word_;
    const std::set<std::string>& trailing_words_;
    std::vector<Inked> grounds_;
    std::vector<Inked> seen_;
};

} // namespace

std::vector<std::string> layout_faults(const ui::Page& page, const std::set<std::string>& trailing_words) {
    Inspector inspector(page, trailing_words);
    for (const ui::Mark& mark : page.canvas().marks) {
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
