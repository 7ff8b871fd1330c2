#include "games/snakes/odds/generator_search.hpp"

#include "rules/snakes/obstacle.hpp"

#include <array>

// Looks are scored in whole numbers, so that every machine breaks a tie the same way.
namespace pegs::snakes::odds {
namespace {

constexpr int places_compared = 24;
constexpr int crossing_clutter = 90;
constexpr int covering_clutter = 300;
constexpr int grazing_clutter = 70;
constexpr int crowding_clutter = 40;
constexpr int flatness_clutter = 30;
constexpr int sameness_clutter = 40;
constexpr int pettiness_clutter = 90; ///< For a jump that gains or loses under half a row.
/// In tenths of the usual span. Jumps take them in turn, which mixes their lengths.
constexpr std::array liked_spans{6, 4, 10, 3, 4, 8, 2, 5};

/// A square's column and row, on a path that winds to and fro.
struct Cell {
    int x = 0;
    int y = 0;

    Cell operator-(Cell other) const { return {x - other.x, y - other.y}; }
    long dot(Cell other) const { return long{x} * other.x + long{y} * other.y; }
    long cross(Cell other) const { return long{x} * other.y - long{y} * other.x; }
};

/// A jump as a straight line.
struct Stroke {
    Cell from;
    Cell to;
};

Cell cell_of(int square, int columns) {
    const int row = (square - 1) / columns;
    const int along = (square - 1) % columns;
    return {row % 2 == 0 ? along : columns - 1 - along, row};
}

int square_at(Cell cell, int columns) {
    return cell.y * columns + (cell.y % 2 == 0 ? cell.x : columns - 1 - cell.x) + 1;
}

bool straddles(Stroke line, Stroke other) {
    const Cell way = line.to - line.from;
    return way.cross(other.from - line.from) * way.cross(other.to - line.from) < 0;
}

/// All of `weight` at no distance, and none from `range` on. Both distances are squared.
int fading(int weight, long distance, long range) {
    return distance < range ? static_cast<int>(weight * (range - distance) / range) : 0;
}

/// For an end that lies on another jump, or nearly.
int grazing(Cell end, Stroke line) {
    const Cell way = line.to - line.from;
    const long along = way.dot(end - line.from);
    const long aside = way.cross(end - line.from);
    if (along <= 0 || along >= way.dot(way)) {
        return 0;
    }
    return aside == 0 ? covering_clutter : fading(grazing_clutter, aside * aside, way.dot(way));
}

int clutter_between(Stroke one, Stroke other, long elbow_room) {
    int sum = straddles(one, other) && straddles(other, one) ? crossing_clutter : 0;
    for (const Cell end : {one.from, one.to}) {
        sum += grazing(end, other);
        for (const Cell far : {other.from, other.to}) {
            sum += fading(crowding_clutter, (end - far).dot(end - far), elbow_room);
        }
    }
    return sum + grazing(other.from, one) + grazing(other.to, one);
}

int clutter_of_shape(Cell way, int liked_span) {
    const int across = std::abs(way.x);
    const int up = std::abs(way.y);
    return sameness_clutter * std::abs(up - liked_span) + flatness_clutter * std::max(across - up, 0) +
           (across == 0 ? flatness_clutter / std::max(up, 1) : 0);
}

Rules with_jumps(Rules rules, const std::vector<Jump>& jumps) {
    rules.board = rules.board.with_jumps(jumps);
    return rules;
}

} // namespace

Candidate::Candidate(const BoardWish& wish, int slack, std::vector<int> dead_ends)
    : rules_(wish.rules), snakes_(wish.snakes), slack_(slack), dead_ends_(std::move(dead_ends)),
      jumps_(to_size(wish.ladders + wish.snakes)), taken_(to_size(squares() + 1)) {}

Job<std::optional<Candidate>> Candidate::scatter(const BoardWish& wish, int slack, Random& random) {
    std::vector<int> dead_ends = snakes::reach(with_jumps(wish.rules, {})).traps;
    if (std::ssize(dead_ends) > wish.snakes) {
        co_return std::nullopt;
    }
    Candidate candidate(wish, slack, std::move(dead_ends));
    for (int index = 0; index < candidate.count(); ++index) {
        co_yield 0;
        if (!candidate.place(index, random)) {
            co_return std::nullopt;
        }
    }
    const bool mended = co_await candidate.mend(random);
    co_return mended ? std::optional(candidate) : std::nullopt;
}

Rules Candidate::rules() const {
    return with_jumps(rules_, jumps_);
}

std::optional<Candidate::Shift> Candidate::propose(int index, int span, Random& random) const {
    const Jump now = nth(jumps_, index);
    const bool pinned = index < std::ssize(dead_ends_);
    // A placed jump may keep its start, keep its end, or move altogether.
    const int kept = now.from == 0 ? 0 : random.below(4);
    const bool keeps_end = kept == 1 && !pinned;
    int anchor = kept == 2 ? now.from : random.between(1, squares());
    anchor = pinned ? nth(dead_ends_, index) : anchor;
    anchor = keeps_end ? now.to : anchor;

    const Cell cell = cell_of(anchor, columns());
    const int up = rows() < 3 ? random.below(2) : random.between(1, span);
    const int widest = rows() < 3 ? columns() : std::max(up, span / 2) + 1;
    const int across = random.between(-widest, widest);
    const Cell other{cell.x + across, cell.y + ((index < snakes_) == keeps_end ? up : -up)};
    if (other.x < 0 || other.x >= columns() || other.y < 0) {
        return std::nullopt;
    }
    const int square = square_at(other, columns());
    const Shift shift{index, keeps_end ? Jump{square, anchor} : Jump{anchor, square}};
    return fits(shift) ? std::optional(shift) : std::nullopt;
}

bool Candidate::fits(Shift shift) const {
    const Jump now = nth(jumps_, shift.index);
    const Jump to = shift.to;
    const auto is_free = [&](int square) {
        return square <= squares() && (!nth(taken_, square) || square == now.from || square == now.to);
    };
    return to != now && to.from != to.to && to.is_ladder() == (shift.index >= snakes_) &&
           to.from > rules_.start && to.from < squares() && is_free(to.from) && is_free(to.to) &&
           !std::ranges::binary_search(dead_ends_, to.to) && !crowds_a_row(shift);
}

bool Candidate::crowds_a_row(Shift shift) const {
    if (slack_ >= 2 * count() || shift.index < std::ssize(dead_ends_)) {
        return false;
    }
    const auto level = [this](int square, int other) {
        return square > 0 && (square - 1) / columns() == (other - 1) / columns() ? 1 : 0;
    };
    int starts = 0;
    int by_start = 0;
    int by_end = 0;
    for (int index = 0; index < count(); ++index) {
        if (const Jump other = nth(jumps_, index); index != shift.index) {
            starts += other.is_ladder() == shift.to.is_ladder() ? level(other.from, shift.to.from) : 0;
            by_start += level(other.from, shift.to.from) + level(other.to, shift.to.from);
            by_end += level(other.from, shift.to.to) + level(other.to, shift.to.to);
        }
    }
    const auto most = [this](int all) { return (all + rows() / 2) / rows() + slack_; };
    return starts >= most(shift.index < snakes_ ? snakes_ : count() - snakes_) ||
           std::max(by_start, by_end) >= most(2 * count());
}

void Candidate::apply(Shift shift) {
    Jump& jump = nth(jumps_, shift.index);
    nth(taken_, jump.from) = nth(taken_, jump.to) = false;
    jump = shift.to;
    nth(taken_, jump.from) = nth(taken_, jump.to) = true;
}

bool Candidate::place(int index, Random& random) {
    constexpr int tries = 400;
    std::optional<Shift> best;
    int least = 0;
    // The last few jumps of a full board must take whatever is left.
    for (const int span : {usual_span(), rows()}) {
        for (int tried = 0, found = 0; tried < tries && found < places_compared; ++tried) {
            if (const auto shift = propose(index, span, random)) {
                ++found;
                const int clutter = clutter_of(*shift);
                if (!best || clutter < least) {
                    best = shift;
                    least = clutter;
                }
            }
        }
        if (best) {
            apply(*best);
            return true;
        }
    }
    return false;
}

void Candidate::tidy(int index, Random& random) {
    const Shift back = in_place(index);
    if (place(index, random) && clutter_added(back) < 0) {
        apply(back);
    }
}

Job<bool> Candidate::mend(Random& random) {
    constexpr int attempts = 20;
    for (int attempt = 0; attempt < attempts; ++attempt) {
        const Reach found = snakes::reach(rules());
        if (!found.traps.empty()) {
            co_return false;
        }
        if (found.idle_jumps.empty()) {
            co_return true;
        }
        for (const Jump idle : found.idle_jumps) {
            place(place_of(jumps_, idle), random);
            co_yield 0;
        }
    }
    co_return false;
}

int Candidate::clutter_of(Shift shift) const {
    const Stroke stroke{cell_of(shift.to.from, columns()), cell_of(shift.to.to, columns())};
    const int liked = (liked_spans.at(to_size(shift.index) % liked_spans.size()) * usual_span() + 5) / 10;
    const long elbow_room = 1 + squares() / count();
    const int margin = columns() * (1 + rows() / 8);
    const int low = std::min(shift.to.from, shift.to.to) - margin;
    const int high = std::max(shift.to.from, shift.to.to) + margin;
    int sum = clutter_of_shape(stroke.to - stroke.from, std::max(liked, 1));
    sum += 2 * std::abs(shift.to.to - shift.to.from) < columns() ? pettiness_clutter : 0;
    for (int index = 0; index < count(); ++index) {
        const Jump other = nth(jumps_, index);
        if (index == shift.index || other.from == 0 || std::max(other.from, other.to) < low ||
            std::min(other.from, other.to) > high) {
            continue;
        }
        const Stroke near{cell_of(other.from, columns()), cell_of(other.to, columns())};
        sum += clutter_between(stroke, near, elbow_room);
        if (other.is_ladder() == shift.to.is_ladder()) {
            const Cell apart = stroke.from - near.from;
            sum += fading(crowding_clutter, apart.dot(apart), 2 * elbow_room);
        }
    }
    return sum;
}

long Candidate::clutter() const {
    long sum = 0;
    for (int index = 0; index < count(); ++index) {
        sum += clutter_of(in_place(index));
    }
    return sum;
}

} // namespace pegs::snakes::odds
