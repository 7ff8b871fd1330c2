#include "monkey/gestures.hpp"

#include "base/files.hpp"
#include "player/access.hpp"
#include "store/link.hpp"
#include "ui/page.hpp"

namespace pegs::test {
namespace {

template <class Things>
auto any_one_of(Random& random, const Things& things) {
    return nth(things, random.below(static_cast<int>(things.size())));
}

/// The file browser shows the home folder, which is as far up as the monkey may go.
bool browses_home(const ui::Page& page) {
    return std::ranges::any_of(page.controls(), [](const ui::Control& control) {
        return control.id == "folder-home" && !control.enabled;
    });
}

double appeal_of(const std::string& id) {
    if (id == "menu" || id == "help" || id == "restart" || id == "quit") {
        return 0.2;
    }
    if (id == "roll" || id == "board" || id == "workshop" || id.starts_with("continue-")) {
        return 5;
    }
    return id.starts_with("hole-") || id.starts_with("move-") ? 2 : 1;
}

} // namespace

Gesture click_on(Point at, bool finger) {
    return {ui::PointerPressed{at, finger}, ui::PointerReleased{at}};
}

Gesture Gestures::next(const ui::Page& page, double scale) {
    const ui::Control* control = pick_control(page);
    const Rect box = control != nullptr ? control->box : page.area();
    const Rect target{box.x * scale, box.y * scale, box.w * scale, box.h * scale};
    const Rect window = Rect{0, 0, page.size().w * scale, page.size().h * scale}.inset(-20);
    if (browses_home(page)) {
        return control != nullptr ? click_on(target.centre()) : Gesture{};
    }
    const int chance = random_.below(100);
    if (chance < 62) {
        return control != nullptr && control->drag ? drag(target)
                                                   : click_on(place_in(target), random_.below(2) == 0);
    }
    if (chance < 86) {
        return {key()};
    }
    if (chance < 89) {
        return {text()};
    }
    if (chance < 90) {
        return {link()};
    }
    if (chance < 93) {
        return click_on(place_in(window));
    }
    if (chance < 95) {
        return drag(window);
    }
    if (chance < 99) {
        return {stray(place_in(window))};
    }
    return {ui::FileDropped{any_one_of(random_, files_).string()}};
}

const ui::Control* Gestures::pick_control(const ui::Page& page) {
    // Games and boards need many more presses than anything else to get far.
    const bool at_work = std::ranges::any_of(page.controls(), [](const ui::Control& control) {
        return control.id == "restart" || control.id == "board";
    });
    if (random_.below(at_work ? 100 : 7) == 0 && way_back(page) != nullptr) {
        return way_back(page);
    }
    const ui::Control* picked = nullptr;
    double total = 0;
    for (const ui::Control& control : page.controls()) {
        if (!control.enabled || (control.id == "folder-up" && browses_home(page))) {
            continue;
        }
        const double weight = appeal_of(control.id) * (0.5 + 2.0 / (1 + presses_[control.id]));
        total += weight;
        picked = random_.real(0, total) < weight ? &control : picked;
    }
    if (picked != nullptr) {
        ++presses_[picked->id];
    }
    return picked;
}

Point Gestures::place_in(Rect box) {
    return {random_.real(box.x, box.right()), random_.real(box.y, box.bottom())};
}

Gesture Gestures::drag(Rect box) {
    return {ui::PointerPressed{place_in(box), random_.below(2) == 0},
            ui::PointerMoved{place_in(box.inset(-30))}, ui::PointerMoved{place_in(box)},
            ui::PointerReleased{place_in(box)}};
}

ui::KeyPressed Gestures::key() {
    constexpr std::string_view characters = "1234567890-=hoz";
    ui::KeyPressed input{.shift = random_.below(6) == 0, .repeat = random_.below(10) == 0};
    if (const int chance = random_.below(4); chance == 0) {
        input.key = ui::Key::character;
        input.character = any_one_of(random_, characters);
    } else if (chance == 1) {
        input.key = random_.below(2) == 0 ? ui::Key::space : ui::Key::enter;
    } else {
        input.key = static_cast<ui::Key>(
            random_.between(static_cast<int>(ui::Key::space), static_cast<int>(ui::Key::redo)));
        input.controller = random_.below(3) == 0;
    }
    return input;
}

ui::Input Gestures::text() {
    const std::vector<std::string> texts{
        "",         " ",        "Zoë",  "小明",     "שלום",    "👩‍👩‍👧", "{0} %s", "a\nb\t",
        "\xFF\xC3", R"("\<&>)", "a/b.", "12345678", "e\u0301", std::string(300, 'W')};
    const std::string text = any_one_of(random_, texts);
    return random_.below(8) == 0 ? ui::Input(ui::TextComposed{text}) : ui::Input(ui::TextTyped{text});
}

/// A good one, or one that is cut short anywhere.
ui::Input Gestures::link() {
    const std::string link = read_file(any_one_of(random_, links_), store::longest_link);
    return ui::TextPasted{random_.below(2) == 0 ? link
                                                : link.substr(0, to_size(random_.below(count_of(link))))};
}

ui::Input Gestures::stray(Point at) {
    const Gesture halves{
        ui::PointerPressed{at}, ui::PointerReleased{at}, ui::PointerReleased{at, false},
        ui::PointerMoved{at},   ui::PointerLeft{},       ui::WheelTurned{1.0 * random_.between(-3, 3)}};
    return any_one_of(random_, halves);
}

} // namespace pegs::test
