#pragma once

#include "base/worker.hpp"
#include "table/dialog.hpp"
#include "table/navigator.hpp"
#include "table/review/pages.hpp"

namespace pegs {

/// Looks back at a finished game. The worker does the sums, and a bar shows how far it has got.
class ReviewScene : public Overlay {
public:
    ReviewScene(ui::Stage& stage, Navigator& navigator, Match finished, Task<Review> work,
                const char* progress_caption)
        : Overlay(stage, "review"), match_(std::move(finished)), work_(std::move(work)),
          progress_caption_(progress_caption),
          choices_([this, &navigator](std::size_t kept) { navigator.take_up(match_.taken_back_to(kept)); }) {}

    bool animated() const override { return work_.result() == nullptr; }
    void compose(ui::Page& page) override;

private:
    void put_heading(ui::Page& page, Rect strip, bool tabbed);
    void put_progress(ui::Page& page, Rect room) const;

    Match match_;
    Task<Review> work_;
    const char* progress_caption_;
    bool shows_choices_ = false;
    ChoicesPage choices_;
};

} // namespace pegs
