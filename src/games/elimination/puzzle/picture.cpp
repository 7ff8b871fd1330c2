// How the puzzle is laid out.
#include "games/elimination/puzzle/scene.hpp"

namespace pegs::elimination {
namespace {

/// The dice and their total: on felt and one above the other, if the box is tall.
void put_roll(ui::Page& page, Rect box, const Roll& roll) {
    const bool tall = box.h >= 76 && box.h > 0.55 * box.w;
    const bool felted = box.h >= 48;
    if (felted) {
        page.draw(ui::Panel{box, 9, set_in(page.comfort()).felt(Felt::second)});
        box = box.inset(4);
    }
    const double unit = tall ? std::min(box.w / 2.3, box.h / 2) : std::min(0.9 * box.h, box.w / 3.3);
    Rect rest = box.centred((tall ? 2 : 3.3) * unit, (tall ? 2 : 1) * unit);
    Rect dice = tall ? rest.cut_top(unit) : rest.cut_left(2 * unit);
    for (const int face : roll.faces()) {
        put_die(page, face, Dice{}.sides, 0, dice.cut_left(unit).centre(), unit / 94);
    }
    ui::inscribe(page, std::to_string(roll.total()), rest,
                 ui::centred(theme::display(0.9 * unit), felted ? theme::cream : theme::ink));
}

/// Counters where there is room for them, and otherwise figures. A 0 is what is still missing.
void put_terms(ui::Page& page, Rect box, const std::vector<int>& terms, bool made) {
    const auto name = [](int term) { return term == 0 ? "?" : std::to_string(term); };
    const double pitch = std::min({0.9 * box.h, box.w / count_of(terms), 76.0});
    if (pitch < 28) {
        ui::inscribe(page, join(mapped(terms, name), "+"), box,
                     ui::centred(theme::bold(std::clamp(0.8 * box.h, theme::smallest_type, 22.0)),
                                 made ? theme::green : theme::ink));
        return;
    }
    const Rect row = box.centred(pitch * count_of(terms), pitch);
    for (int place = 0; place < count_of(terms); ++place) {
        const Rect cell = row.column(place, count_of(terms));
        const bool missing = nth(terms, place) == 0;
        put_drawing(page, missing ? "blank counter" : "counter", missing ? art::blank_counter : art::counter,
                    cell.centre(), pitch / 92);
        ui::inscribe(page, name(nth(terms, place)), cell,
                     ui::centred(theme::display(0.52 * pitch), missing ? theme::red : theme::ink));
    }
}

} // namespace

void PuzzleScene::compose(ui::Page& page) {
    const Tool back{{"menu", tr("Menu"), [this] { kit_.navigator.open_menu(); }}, "back"};
    const auto calendar = [this] {
        open_calendar(kit_.stage, diary_, day().value_or(today()), [this](Day picked) {
            open({picked, level_due(picked)});
        });
    };
    const auto swap = [this] { open({day() ? std::nullopt : std::optional(today()), id_.second}); };
    const std::vector<Tool> tools{{{"calendar", tr("Calendar"), calendar}, "calendar"},
                                  {{day() ? "practice" : "today", day() ? tr("Practice") : tr("Today"), swap},
                                   day() ? "endless" : "puzzle"},
                                  {{"help", tr("Help"), [this] { explain(); }}, "help"}};
    // Large text on a small page leaves the tabs no place of their own.
    const bool cramped = page.size().h < 350 * page.text_scale();
    const ui::Block top = screen_heading(back, title(), tools, ui::only_if(!cramped, level_tabs()));
    Places places(page, top);
    const ui::Block board = slab(page, places.inscribed);
    put_table(page);
    board.put(page, places.take_board(page, board, page.by_room(0.33, 0.45)));

    const int count = count_of(board_.pegs());
    const ui::Block rolls = ui::grid(tabulated(count, std::bind_front(&PuzzleScene::roll_card, this)), 10,
                                     page.upright() && count > 3 ? (count + 1) / 2 : count);
    const ui::Block foot = board_.solved() ? ways_on() : help_and_buttons(page);
    ui::card(
        ui::scroll("rolls", ui::column({rolls.grown(), foot, ui::only_if(cramped, level_tabs())}, 12), 1), 16)
        .put(page, places.rest);
    top.put(page, places.heading);
    if (celebration_.running(now())) {
        put_confetti(page, celebration_);
    }
}

ui::Block PuzzleScene::level_tabs() {
    const auto option = [this](Level level) {
        const auto place = static_cast<std::size_t>(level);
        return ui::Option{fmt::format("level-{}", level_ids.at(place)), level_name(level),
                          day() && is_solved({day(), level}) ? "check" : "puzzle"};
    };
    return ui::tabs(mapped(levels, option), static_cast<int>(id_.second), [this](int place) {
        open({day(), nth(levels, place)});
    });
}

ui::Block PuzzleScene::slab(const ui::Page& page, bool inscribed) {
    const auto put = [this](ui::Page& on, const HoleRow& row, int hole) {
        if (!board_.puzzle().open.has(hole)) {
            put_of_set(on, "plug", art::plug, row.centre(hole), row.radius / art::hole_radius);
            return;
        }
        const std::optional<int> owner = board_.roll_of(hole);
        const ui::Look look = offer_hole(on, row, hole, std::bind_front(&PuzzleScene::touch, this),
                                         !board_.solved(), owner.has_value());
        const art::PegKind kind =
            owner == in_hand_ && !board_.solved() ? art::PegKind::this_roll : art::PegKind::earlier;
        const bool hinted =
            hint_ && hint_->pegs.has(hole) && (hint_->reason == Step::Reason::wrong_peg) == owner.has_value();
        put_hole(
            on, row, hole,
            {owner ? std::optional(kind) : std::nullopt, hole == dropping_ ? drop_.progress(on.now()) : 1,
             look.focused || hinted || (!owner && hole <= board_.remaining(in_hand_)), look, hinted, hole});
    };
    const std::optional<Day> shown = day();
    const ui::Block streak = ui::line(streak_in_words(streaks().current), {theme::display(19)});
    const ui::Block when =
        ui::line(shown ? date(*shown) : tr("Seed {0}", attempt_.seed), {theme::display(19)});
    const ui::Block words = ui::fitting({ui::row({when.grown(), streak}, 16), streak.centre()});
    return pegboard(page, {.holes = board_.puzzle().holes}, ui::only_if(inscribed, words), put);
}

ui::Block PuzzleScene::roll_card(int roll) {
    const Roll& dice = nth(board_.puzzle().rolls, roll);
    const bool made = board_.remaining(roll) == 0;
    const bool chosen = roll == in_hand_ && !board_.solved();
    std::vector<int> terms = nth(board_.pegs(), roll).list();
    std::ranges::reverse(terms);
    if (!made) {
        terms.push_back(0);
    }
    const auto paint = [=](ui::Page& page, Rect box, ui::Look look, const ui::Block& /*content*/) {
        if (look.focused) {
            ui::focus_ring(page, box, 12);
        }
        const Colour accent = made ? theme::green : theme::paper_edge;
        ui::framed(page, box, 12,
                   chosen ? lighter(theme::gold, 0.5) : lighter(accent, look.hovered ? 0.7 : 0.88),
                   chosen ? theme::ink : accent, chosen ? 3 : 1.5);
        Rect inside = box.inset(std::clamp(std::min(box.w, box.h) / 16, 3.0, 9.0));
        page.read_as("", [&] {
            put_roll(page, inside.cut_top(inside.h * (box.h > 90 ? 0.6 : 0.54)), dice);
            put_terms(page, inside, terms, made);
        });
    };
    const ui::Control control{fmt::format("total-{}", roll + 1), roll_in_words(roll),
                              [this, roll] { pick_roll(roll); }, !board_.solved()};
    return ui::pressable(
        ui::choice(ui::described(control, tr("{0} of {1}", roll + 1, board_.pegs().size())), chosen),
        ui::painted({68, 200}, {44, 150}, {}), paint);
}

ui::Block PuzzleScene::help_and_buttons(const ui::Page& page) {
    const bool plain = nudge_.empty() && !hint_;
    std::string said = hint_ && nudge_.empty() ? step_in_words(board_, *hint_) : nudge_;
    if (plain) {
        said = tr("Pick a roll, and peg its holes. Just one way makes them all.");
    }
    // Room is kept for a hint, so that the rolls stay where they are.
    const ui::Block words =
        ui::text(said, {plain ? theme::body(18) : theme::bold(18), plain ? theme::soft_ink : theme::ink})
            .middle()
            .tall({(page.size().w < 500 ? 3 : 2) * ui::line_height(page, theme::bold(18))})
            .padded(12, 0)
            .on([plain](ui::Page& on, Rect box) {
                on.draw(ui::Panel{box, 12, plain ? transparent : lighter(theme::gold, 0.55)});
            })
            .grown();
    const ui::Control hint{"hint", tr("Hint"), [this] { ask_for_hint(); }};
    const ui::Control again{"clear", tr("Clear"), [this] { clear(); }, board_.free() != board_.puzzle().open};
    const auto buttons = [&](ui::Caption caption) {
        return ui::panes(
            {ui::button(again, {.icon = "restart", .caption = caption}).grown(),
             ui::button(hint, {.kind = ui::ButtonKind::gold, .icon = "hint", .caption = caption}).grown()},
            8);
    };
    return ui::by_ems({{48, ui::row({words.sized({}), buttons(ui::Caption::beside)}, 16)},
                       {20, ui::row({words.sized({}), buttons(ui::Caption::none)}, 12)},
                       {0, ui::column({words, buttons(ui::Caption::none)}, 8)}});
}

ui::Block PuzzleScene::ways_on() {
    const std::optional<Day> shown = day();
    const auto copy = [this, shown] {
        kit_.stage.copy(result_to_share(diary_, shown.value_or(today()), streaks().current));
        kit_.stage.notify({tr("The result is copied. It gives nothing away."), ui::Notice::Kind::good_news});
    };
    const std::string hints = hints_in_words(attempt_.hints);
    const ui::Block cheer = ui::row(
        {ui::emblem({44, 48},
                    [](ui::Page& page, Point centre, double scale) {
                        put_drawing(page, "trophy", draw::trophy, centre, 0.4 * scale);
                    }),
         ui::column({ui::text(tr("Solved!"), {theme::display(26), theme::green}),
                     ui::text(shown ? tr("{0} · {1}", hints, streak_in_words(streaks().current)) : hints,
                              {theme::bold(15)})})
             .grown()},
        10);
    const ui::Block share = ui::only_if(
        shown.has_value(), ui::button({"copy-result", tr("Copy result"), copy}, {.icon = "copy"}));
    const ui::Block next = ui::button(ui::preferred({"next", tr("Next puzzle"), [this] { open_next(); }}),
                                      {ui::ButtonKind::main, "next", 18});
    return ui::fitting({ui::row({cheer.wide({230}).grown(), share, next}, 12),
                        ui::column({cheer, ui::grid({share, next}, 8)}, 8)});
}

} // namespace pegs::elimination
