#include "table/ending.hpp"

#include "engine/words/words.hpp"
#include "table/parts.hpp"
#include "ui/widgets.hpp"

namespace pegs {
namespace {

bool has_podium(const Ending& ending) {
    return ending.seats.size() > 1 && std::ranges::count(ending.places, 0) == 0;
}

/// The last of those who played on has finished.
bool all_home(const Ending& ending) {
    return has_podium(ending) && nth(ending.places, ending.stars.back()) > 1;
}

std::vector<PodiumStep> steps_of(const ui::Page& page, const Ending& ending) {
    std::vector<PodiumStep> steps;
    for (int place = 1; place <= count_of(ending.seats); ++place) {
        for (int player = 0; player < count_of(ending.seats); ++player) {
            const Seat& seat = nth(ending.seats, player);
            if (nth(ending.places, player) == place) {
                steps.push_back({seat, std::to_string(place), 0.3 + 0.7 * std::pow(0.66, place - 1),
                                 seat.is_computer() ? waving(page) : rejoicing(page, ending.celebration)});
            }
        }
    }
    return steps;
}

/// The robot stands among the people, and no higher.
void put_handshake(ui::Page& page, Rect box, const Ending& ending) {
    Seats row = ending.seats;
    std::erase_if(row, std::mem_fn(&Seat::is_computer));
    row.insert(row.begin(), nth(ending.seats, ending.stars.front()));
    const Rect strip = box.fitted({56.0 * count_of(row) + 30, 90});
    const double scale = strip.h / 90;
    for (int place = 0; place < count_of(row); ++place) {
        const Point centre = strip.inset(15 * scale, 0).column(place, count_of(row)).centre();
        put_token(page, nth(row, place), centre + Point{0, 30 * scale}, scale, true,
                  place == 0 ? waving(page) : waiting(page, nth(row, place)));
    }
}

void put_star(ui::Page& page, Rect box, const Ending& ending) {
    const int star = ending.stars.front();
    const bool won = nth(ending.places, star) <= 1;
    const double scale = box.fitted({250, 190}).h / 190;
    put_drawing(
        page, "rays", [] { return draw::rays(92); }, box.centre(), 1.25 * scale);
    if (won) {
        put_drawing(page, "trophy", draw::trophy, box.centre() + Point{70, 34} * scale, 0.72 * scale);
    }
    put_token(page, nth(ending.seats, star), box.centre() + Point{won ? -30.0 : 0, 72} * scale, 2.5 * scale,
              true, rejoicing(page, ending.celebration));
}

ui::Block ending_picture(const Ending& ending) {
    return ui::painted({60, 250}, {44, 190},
                       [ending](ui::Page& page, Rect box) {
                           if (ending.gracious() && !all_home(ending)) {
                               put_handshake(page, box, ending);
                           } else if (has_podium(ending)) {
                               put_podium(page, box, steps_of(page, ending));
                           } else {
                               put_star(page, box, ending);
                           }
                       })
        .read_as("");
}

/// A title and a line below it.
std::pair<std::string, std::string> words_of(const ui::Page& page, const Ending& ending, double width) {
    const auto name_of = [&](int seat) {
        return short_name(page, words::player_name(ending.seats, seat),
                          width * 0.6 / page.enlarged(theme::display(30)).size);
    };
    const int star = ending.stars.front();
    const int place = nth(ending.places, star);
    if (place == 0) {
        return {name_of(star), ending.feat};
    }
    if (all_home(ending)) {
        return {tr("Everyone is home!"), tr("{0} came first.", name_of(place_of(ending.places, 1)))};
    }
    if (place > 1) {
        return {tr("{0} is home!", name_of(star)), words::place_name(place)};
    }
    if (ending.gracious()) {
        return {tr("Good game!"), tr("{0} was lucky this time. Well played!", name_of(star))};
    }
    if (ending.stars.size() > 1) {
        return {tr("It is a tie!"), words::listing(mapped(ending.stars, name_of))};
    }
    return {tr("{0} wins!", name_of(star)), ending.feat};
}

} // namespace

void put_confetti(ui::Page& page, ui::Tween shower) {
    constexpr int scraps = 80;
    constexpr int turn_step = 30; // Few angles keep the pictures few.
    constexpr double margin = 20;
    if (page.reduced_motion()) {
        return;
    }
    Random random(scraps);
    for (int scrap = 0; scrap < scraps; ++scrap) {
        const double across = random.real(0, page.size().w);
        const double sway = random.real(10, 45);
        const double spin = random.real(3, 8);
        const ui::Tween fall{shower.start + shower.length * random.real(0, 0.45),
                             shower.length * random.real(0.35, 0.55)};
        const double part = fall.progress(page.now());
        if (part <= 0 || part >= 1) {
            continue;
        }
        const int kind = scrap % draw::confetti_kinds;
        const int degrees = (static_cast<int>(part * spin * 6) + scrap) * turn_step % 360;
        put_drawing(
            page, fmt::format("confetti {} {}", kind, degrees), [=] { return draw::confetti(kind, degrees); },
            {across + sway * std::sin(part * spin * 2 + scrap),
             std::lerp(-margin, page.size().h + margin, part)},
            1.2);
    }
}

void put_podium(ui::Page& page, Rect box, const std::vector<PodiumStep>& steps) {
    constexpr std::array<Colour, 3> metals{{{0xC3CBD6}, {0xE3A874}, theme::tan}};
    const int count = count_of(steps);
    const double pitch = count > 3 ? 84 : 120;
    const double scale = std::min(box.w / (pitch * count), box.h / 200);
    const Rect all = box.centred(pitch * count * scale, std::min(box.h, 250 * scale));
    for (int rank = 0; rank < count; ++rank) {
        const PodiumStep& step = nth(steps, rank);
        const int column = count / 2 + (rank % 2 == 0 ? rank / 2 : -(rank + 1) / 2);
        const Rect block =
            all.column(column, count, 5 * scale).cut_bottom((all.h - 108 * scale) * step.height);
        const Colour metal =
            rank == 0 || step.height >= 1 ? theme::gold : metals.at(to_size(std::min(rank, 3) - 1));
        page.draw(ui::Panel{block, 8 * scale, lighter(metal, 0.4), metal, darker(metal, 0.35), 2});
        page.draw(ui::Panel{{block.x - scale, block.y - 2 * scale, block.w + 2 * scale, 9 * scale},
                            4 * scale,
                            lighter(metal, 0.7),
                            metal,
                            darker(metal, 0.35),
                            2});
        const double type = std::min(block.h * 0.62, (step.words.size() > 1 ? 20 : 44) * scale);
        if (type >= theme::smallest_type) {
            ui::inscribe(page, step.words, block.inset(4, 0).moved(0, 3 * scale),
                         ui::centred(theme::display(type)));
        }
        if (step.seat) {
            put_token(page, *step.seat, {block.centre().x, block.y - 4 * scale}, 1.7 * scale, true,
                      step.stance);
        }
    }
}

bool Ending::gracious() const {
    return std::ranges::all_of(
               stars, [this](int star) { return nth(seats, star).is_computer() && nth(places, star) > 0; }) &&
           !std::ranges::all_of(seats, &Seat::is_computer);
}

void put_ending(ui::Page& page, Rect board, const Ending& ending) {
    const auto veil = [size = Size{board.w, board.h}] {
        draw::Drawing shade({0, 0, size.w, size.h});
        shade.fill(draw::rounded_box(shade.bounds(), std::max(size.w, size.h) / 38), theme::night.faded(0.6));
        return shade;
    };
    put_drawing(page, fmt::format("veil {:.1f} {:.1f}", board.w, board.h), veil, board.corner());
    const Rect room = board.inset(board.w * 0.06, board.h * 0.09);
    const bool wide = room.w > 2 * room.h;
    const double width = wide ? room.w / 2 : room.w;
    const auto [title, line] = words_of(page, ending, width);
    const ui::Block picture = ending_picture(ending).grown();
    const auto with = [&](const ui::Blocks& words) {
        const ui::Block card = ui::card(ui::column(words, 4).padded(14, 0), 14).centre();
        return wide ? ui::panes({picture.sized({}), card.middle().sized({}).grown()}, 12)
                    : ui::column({picture, card}, 12);
    };
    const ui::Block headline = ui::text(title, ui::centred(theme::display(width > 420 ? 40 : 26)));
    const ui::Block remark =
        ui::only_if(!line.empty(), ui::text(line, ui::centred(theme::bold(19), theme::teal)));
    ui::first_within(page, {room.w, room.h * (wide ? 1 : 0.75)},
                     {with({headline, remark}), with({headline}), picture})
        .put(page, room);
}

ui::Block tally_strip(const Seats& seats, const std::vector<int>& wins) {
    const auto entry = [&](int player) {
        const std::string count = std::to_string(nth(wins, player));
        return ui::row({token_emblem(nth(seats, player), 0.52), ui::line(count, {theme::display(21)})}, 2)
            .centre()
            .read_as(tr("{0}: {1}", words::player_name(seats, player), count));
    };
    const ui::Blocks entries = tabulated(count_of(seats), entry);
    const ui::Block cup = ui::emblem({28, 30}, [](ui::Page& page, Point centre, double scale) {
                              put_drawing(page, "trophy", draw::trophy, centre, 0.25 * scale);
                          }).read_as(tr("Games won"));
    const ui::Block title = ui::line(tr("Games won"), {theme::bold(), theme::soft_ink}).read_as("");
    return ui::well(ui::fitting({ui::row({cup, title, ui::row(entries, 20)}, 12).centre(),
                                 ui::row({cup, ui::row(entries, 12)}, 12).centre(),
                                 ui::row({cup, ui::grid(entries, 10).grown()}, 8)}));
}

} // namespace pegs
