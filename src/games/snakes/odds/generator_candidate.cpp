#include "games/snakes/odds/generator_search.hpp"

#include "rules/snakes/obstacle.hpp"

#include <array>

// Looks are scored in whole numbers, so that every machine breaks a tie the same way.
namespace pegs::snakes::odds {
namespace {

constexpr int places_compared = 24;
/// On a full board a home is a square or two, which other jumps may have taken.
constexpr int leeway = 2;
constexpr int spares_for_one_placed = 8;
constexpr int moves_for_one_removal = 20;
constexpr int crossing_clutter = 90;
constexpr int covering_clutter = 300;
constexpr int grazing_clutter = 70;
constexpr int crowding_clutter = 40;
constexpr int flatness_clutter = 30;
constexpr int sameness_clutter = 40;
constexpr int straying_clutter = 60;  ///< For each row between a jump's start and its home.
constexpr int pettiness_clutter = 90; ///< For a jump that gains or loses under half a row.
/// In tenths of the usual span. Jumps take them in turn, which mixes their lengths.
constexpr std::array liked_spans{6, 4, 10, 3, 4, 8, 2, 5};

/// A square's column and row, on a path that winds to and fro.
struct Cell {
    int x = 0;
    int y = 0;

    Cell operator-(Cell other) const { return {x - other.x, y - other.y}; }
    std::int64_t dot(Cell other) const { return std::int64_t{x} * other.x + std::int64_t{y} * other.y; }
    std::int64_t cross(Cell other) const { return std::int64_t{x} * other.y - std::int64_t{y} * other.x; }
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
int fading(int weight, std::int64_t distance, std::int64_t range) {
    return distance < range ? static_cast<int>(weight * (range - distance) / range) : 0;
}

/// For an end that lies on another jump, or nearly.
int grazing(Cell end, Stroke line) {
    const Cell way = line.to - line.from;
    const std::int64_t along = way.dot(end - line.from);
    const std::int64_t aside = way.cross(end - line.from);
    if (along <= 0 || along >= way.dot(way)) {
        return 0;
    }
    return aside == 0 ? covering_clutter : fading(grazing_clutter, aside * aside, way.dot(way));
}

int clutter_between(Stroke one, Stroke other, std::int64_t elbow_room) {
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

} // namespace

Candidate::Candidate(Rules rules, Recipe recipe)
    : rules_(std::move(rules)), recipe_(recipe), dead_ends_(dead_ends(rules_)),
      jumps_(to_size(recipe.ladders + recipe.snakes)), taken_(to_size(squares() + 1)) {}

Job<std::optional<Candidate>> Candidate::scatter(const Rules& rules, Recipe recipe, Random& random) {
    Candidate candidate(rules, recipe);
    if (std::ssize(candidate.dead_ends_) > recipe.snakes) {
        co_return std::nullopt;
    }
    candidate.first_liking_ = random.below(count_of(liked_spans));
    for (int index = 0; index < candidate.count(); ++index) {
        co_yield 0;
        if (candidate.is_spare(index)) {
            if (random.below(spares_for_one_placed) == 0) {
                candidate.place(index, random);
            }
        } else if (!candidate.place(index, random)) {
            co_return std::nullopt;
        }
    }
    const bool mended = co_await candidate.mend(random);
    co_return mended ? std::optional(candidate) : std::nullopt;
}

Rules Candidate::rules() const {
    Rules rules = rules_;
    std::vector<Jump> placed = jumps_;
    std::erase(placed, Jump{});
    rules.board = rules.board.with_jumps(placed);
    return rules;
}

Candidate::Stretch Candidate::home_of(int index) const {
    // A jump leaves its row, so no snake starts in the lowest and no ladder in the highest.
    const bool leaves_row = rows() >= 3;
    const bool snake = is_snake(index);
    const int first = snake && leaves_row ? columns() + 1 : rules_.start + 1;
    const int past = !snake && leaves_row ? (rows() - 1) * columns() + 1 : squares();
    const int all = snake ? recipe_.snakes : recipe_.ladders;
    const int rank = snake ? all - 1 - index : index - recipe_.snakes;
    return {first + (past - first) * rank / all, first + ((past - first) * (rank + 1) - 1) / all};
}

std::optional<Candidate::Shift> Candidate::propose(int index, Random& random) const {
    const int span = recipe_.span;
    const Stretch home = home_of(index);
    const Jump now = nth(jumps_, index);
    const bool pinned = is_pinned(index);
    if (is_spare(index) && now.from != 0 && random.below(moves_for_one_removal) == 0) {
        return Shift{index, {}};
    }
    // A placed jump may keep its start, keep its end, or move altogether.
    const int kept = now.from == 0 ? 0 : random.below(4);
    const bool keeps_end = kept == 1 && !pinned;
    int anchor = kept == 2 ? now.from
                           : random.between(std::max(home.first - recipe_.roam - leeway, 1),
                                            std::min(home.last + recipe_.roam + leeway, squares()));
    anchor = pinned ? nth(dead_ends_, index) : anchor;
    anchor = keeps_end ? now.to : anchor;

    const Cell cell = cell_of(anchor, columns());
    const int up = rows() < 3 ? random.below(2) : random.between(1, span);
    const int widest = rows() < 3 ? columns() : std::max(up, span / 2) + 1;
    const int across = random.between(-widest, widest);
    const Cell other{cell.x + across, cell.y + (is_snake(index) == keeps_end ? up : -up)};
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
    const bool near_home =
        is_pinned(shift.index) || home_of(shift.index).distance_to(to.from) <= recipe_.roam + leeway;
    return to != now && to.from != to.to && to.is_ladder() != is_snake(shift.index) &&
           to.from > rules_.start && to.from < squares() && is_free(to.from) && is_free(to.to) &&
           !std::ranges::binary_search(dead_ends_, to.to) && near_home && !crowds_a_row(shift);
}

/// Unless jumps roam freely, a row has at most one start more than its share of each kind.
bool Candidate::crowds_a_row(Shift shift) const {
    if (roams_freely() || is_pinned(shift.index)) {
        return false;
    }
    const int row = cell_of(shift.to.from, columns()).y;
    const auto is_beside = [&](Jump other) {
        return other.from > row * columns() && other.from <= (row + 1) * columns() &&
               other.is_ladder() == shift.to.is_ladder() && other != nth(jumps_, shift.index);
    };
    const int all = is_snake(shift.index) ? recipe_.snakes : recipe_.ladders;
    return std::ranges::count_if(jumps_, is_beside) > (all + rows() - 1) / rows();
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
    for (int tried = 0, found = 0; tried < tries && found < places_compared; ++tried) {
        if (const auto shift = propose(index, random)) {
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
    }
    return best.has_value();
}

void Candidate::tidy(int index, Random& random) {
    const Shift back = in_place(index);
    if (back.to.from != 0 && place(index, random) && clutter_added(back) < 0) {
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
    if (shift.to.from == 0) {
        return 0;
    }
    const Stroke stroke{cell_of(shift.to.from, columns()), cell_of(shift.to.to, columns())};
    const int liked =
        (nth(liked_spans, (first_liking_ + shift.index) % count_of(liked_spans)) * usual_span(rules_.board) +
         5) /
        10;
    const std::int64_t elbow_room = 1 + squares() / count();
    const int margin = columns() * (1 + rows() / 8);
    const int low = std::min(shift.to.from, shift.to.to) - margin;
    const int high = std::max(shift.to.from, shift.to.to) + margin;
    int sum = clutter_of_shape(stroke.to - stroke.from, std::max(liked, 1));
    sum += 2 * std::abs(shift.to.to - shift.to.from) < columns() ? pettiness_clutter : 0;
    sum += straying_clutter * home_of(shift.index).distance_to(shift.to.from) / columns();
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

std::int64_t Candidate::clutter() const {
    std::int64_t sum = 0;
    for (int index = 0; index < count(); ++index) {
        sum += clutter_of(in_place(index));
    }
    return sum;
}

} // namespace pegs::snakes::odds
