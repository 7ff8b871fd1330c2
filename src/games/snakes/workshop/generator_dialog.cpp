#include "games/snakes/workshop/dialogs.hpp"

#include "base/translate.hpp"
#include "engine/words/words.hpp"
#include "games/snakes/art/jump_words.hpp"
#include "games/snakes/boards/board_file.hpp"
#include "games/snakes/odds/generator.hpp"
#include "games/snakes/odds/lone_token.hpp"
#include "games/snakes/view/board_view.hpp"
#include "table/art/art.hpp"
#include "table/artwork.hpp"
#include "table/dialog.hpp"
#include "ui/choices.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <span>

namespace pegs::snakes {
namespace {

constexpr std::array wishable_sizes{20, 25, 30, 36, 49, 64, 81, 100, 120, 144, 196, 256, 324, 400};
constexpr std::array wishable_minutes{1, 2, 3, 4, 5, 6, 8, 10, 12, 15, 20, 25, 30, 40, 45, 60, 90};

int most_wishable_jumps(int squares) {
    return std::min(squares / 5, 40);
}

/// A round's minutes at the forecast's pace. Jumps hardly change them, so a bare board will do.
double minutes_a_round(const Setup& setup, int squares) {
    const auto& rules = setup.rules.as<Rules>();
    const odds::LoneToken lone =
        odds::LoneToken::solve({.board = {"", std::max(squares, rules.dice.largest_total()), 1, {}},
                                .dice = rules.dice,
                                .finish = Finish::pass,
                                .again = rules.again})
            .finish();
    return words::minutes_for(static_cast<double>(setup.seats.size()) * lone.expected_rolls() /
                                  lone.expected_turns(),
                              words::seconds_a_roll(setup));
}

/// One of the numbers that make a wish.
struct WishRow {
    std::string id;
    std::string title;
    std::string less;
    std::string more;
    bool chosen = false; ///< By the generator.
};

/// A small button may stand `beside` the stepper.
ui::Block wish_row(const WishRow& row, int value, std::span<const int> values,
                   const std::function<void(int)>& set, const ui::Block& beside = {}) {
    const auto set_to = [&set](int other) -> std::function<void()> { return [set, other] { set(other); }; };
    const auto lower = std::ranges::lower_bound(values, value);
    const auto higher = std::ranges::upper_bound(values, value);
    const ui::Block stepper =
        ui::stepper(row.id, row.chosen ? tr("Any") : std::to_string(value),
                    {row.less, lower == values.begin() ? nullptr : set_to(*std::prev(lower))},
                    {row.more, higher == values.end() ? nullptr : set_to(*higher)});
    return ui::flow(
        {ui::row({ui::text(row.title, {theme::bold(18)}).grown(), beside}).grown(), stepper.wide({176, 200})},
        8);
}

class GeneratorDialog : public Dialog {
public:
    GeneratorDialog(ui::Stage& stage, Worker& worker, Setup setup, Seed seed, std::function<void(Board)> use)
        : Dialog(stage, "generator"), worker_(worker), setup_(std::move(setup)), use_(std::move(use)),
          seed_(seed), squares_(std::clamp(setup_.rules.as<Rules>().board.squares(), wishable_sizes.front(),
                                           wishable_sizes.back())) {
        // About what a board of this size takes anyway, so that the first wish is an easy one.
        const double usual_rounds = 6 + 2.0 * squares_ / setup_.rules.as<Rules>().dice.largest_total();
        const double usual = usual_rounds * minutes_a_round(setup_, squares_);
        minutes_ = *std::ranges::min_element(wishable_minutes, {},
                                             [usual](int minutes) { return std::abs(minutes - usual); });
        start();
    }

    void compose(ui::Page& page) override {
        if (const odds::GeneratedBoard* board = found()) {
            shown_.emplace(setup_.rules.as<Rules>()).board = board->board;
        }
        constexpr ui::Span side{110, 300};
        const ui::Block picture = shown_ ? preview_.block(*shown_, side) : ui::spring().tall(side);
        const ui::Block controls = ui::column(
            {wishes(), ui::text(pace(), ui::small_print), outcome_card().tall({0, 110}).grown()}, 10);
        ui::put_dialog(page, {920, page.upright() ? 960.0 : 640.0}, title(tr("Make me a board")),
                       with_picture(on_felt(picture, Felt::first), controls), buttons());
    }

private:
    void start() {
        for (std::optional<int>* count : {&ladders_, &snakes_}) {
            if (*count > most_wishable_jumps(squares_)) {
                *count = most_wishable_jumps(squares_);
            }
        }
        rounds_ = minutes_ / minutes_a_round(setup_, squares_);
        odds::BoardWish wish{setup_.rules.as<Rules>(), setup_.players(), ladders_, snakes_, rounds_, seed_};
        const Board& old = setup_.rules.as<Rules>().board;
        wish.rules.board = {tr("Generated"),
                            squares_,
                            squares_ == old.squares() ? old.columns() : fitting_columns(squares_),
                            {}};
        making_ = worker_.start(odds::generate(wish));
    }

    const odds::GeneratedBoard* found() const {
        const auto* result = making_.result();
        return result != nullptr && result->has_value() ? &result->value() : nullptr;
    }

    /// What changes one part of the wish.
    template <class Value>
    auto setter(Value& value) {
        return [this, &value](Value other) {
            value = other;
            start();
        };
    }

    ui::Block wishes() {
        const int usual = odds::usual_jumps(squares_);
        return ui::column(
            {wish_row({"squares", tr("Squares"), tr("Fewer squares"), tr("More squares")}, squares_,
                      wishable_sizes, setter(squares_)),
             count_row({"ladders", tr(names_.up.all), tr(names_.up.fewer), tr(names_.up.more)}, ladders_,
                       shown_ ? shown_->board.ladders() : usual),
             count_row({"snakes", tr(names_.down.all), tr(names_.down.fewer), tr(names_.down.more)}, snakes_,
                       shown_ ? shown_->board.snakes() : usual),
             wish_row({"minutes", tr("Minutes"), tr("Shorter"), tr("Longer")}, minutes_, wishable_minutes,
                      setter(minutes_))},
            12);
    }

    /// A count is the generator's until it is stepped, from what the board in view has.
    ui::Block count_row(WishRow row, std::optional<int>& count, int in_view) {
        row.chosen = !count;
        const auto leave = [set = setter(count)] { set(std::nullopt); };
        return wish_row(row, count.value_or(in_view),
                        tabulated(most_wishable_jumps(squares_) + 1, std::identity()), setter(count),
                        ui::only_if(count.has_value(),
                                    ui::icon_button({row.id + "-any", tr("Any number"), leave}, "undo")));
    }

    std::string pace() const {
        return tr_n("That is {1} rounds for {0} player, at {2} seconds a roll.",
                    "That is {1} rounds for {0} players, at {2} seconds a roll.", std::ssize(setup_.seats),
                    words::amount(rounds_), words::seconds_a_roll(setup_));
    }

    std::string advice(const odds::GeneratedBoard& board) const {
        if (board.met) {
            return tr("Expected rounds: {0}", words::amount(board.rounds));
        }
        if (board.thinned) {
            return tr("So many jumps do not fit. This board has fewer.");
        }
        if (!ladders_ && !snakes_) {
            return board.rounds > rounds_ ? tr("For a shorter game, try fewer squares.")
                                          : tr("For a longer game, try more squares.");
        }
        return tr(board.rounds > rounds_ ? names_.to_shorten : names_.to_lengthen);
    }

    /// A headline, and the detail under it.
    std::pair<std::string, std::string> outcome() const {
        if (making_.result() == nullptr) {
            return {tr("Working it out…"), tr("You can go on changing the numbers.")};
        }
        const odds::GeneratedBoard* board = found();
        if (board == nullptr) {
            return {tr("No playable board"), tr(names_.to_mend)};
        }
        if (board->met) {
            return {tr_n("About {0} minute", "About {0} minutes", minutes_), advice(*board)};
        }
        return {tr("The nearest takes {0} minutes",
                   words::amount(words::minutes_for(board->rolls, words::seconds_a_roll(setup_)))),
                advice(*board)};
    }

    ui::Block outcome_card() const {
        const bool warns = making_.result() != nullptr && (found() == nullptr || !found()->met);
        const auto [headline, detail] = outcome();
        return ui::well(ui::column({ui::text(headline, ui::centred(theme::bold(20))),
                                    ui::text(detail, ui::centred(theme::body(16), theme::soft_ink))})
                            .middle(),
                        warns);
    }

    ui::Block buttons() {
        const odds::GeneratedBoard* board = found();
        const auto another = [this] {
            ++seed_;
            start();
        };
        const auto take = [this] {
            if (const odds::GeneratedBoard* taken = found()) {
                close();
                use_(taken->board);
            }
        };
        return ui::flow(
            {back_button().grown(),
             ui::button(ui::preferred({"another", tr("Another"), another}), {.icon = "die"}).grown(),
             ui::button({"use", board == nullptr || board->met ? tr("Use this") : tr("Use the nearest"), take,
                         board != nullptr},
                        {ui::ButtonKind::main, "check", 18})
                 .wide({200})
                 .grown(2)},
            12);
    }

    Worker& worker_;
    Setup setup_;
    std::function<void(Board)> use_;
    Seed seed_;
    int squares_;
    std::optional<int> ladders_; ///< Nothing leaves the count to the generator.
    std::optional<int> snakes_;
    int minutes_ = 0;
    double rounds_ = 0;
    Task<std::optional<odds::GeneratedBoard>> making_;
    std::optional<Rules> shown_; ///< Keeps the last board while the next is being made.
    Thumbnail preview_;
    const JumpWords& names_ = jump_words(set_in(stage().comfort()));
};

} // namespace

void open_generator(ui::Stage& stage, Worker& worker, const Setup& setup, Seed seed,
                    std::function<void(Board)> use) {
    open_dialog<GeneratorDialog>(stage, worker, setup, seed, std::move(use));
}

} // namespace pegs::snakes
