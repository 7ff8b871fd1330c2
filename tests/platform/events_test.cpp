#include "platform/sdl/events.hpp"

#include "support/catch.hpp"

using namespace pegs;
using namespace pegs::platform;

namespace {

ui::KeyPressed key_for(SDL_Scancode place, SDL_Keycode symbol, Uint16 modifiers = KMOD_NONE) {
    SDL_Event event{};
    event.key = {.type = SDL_KEYDOWN, .keysym = {.scancode = place, .sym = symbol, .mod = modifiers}};
    return std::get<ui::KeyPressed>(to_input(event).value());
}

/// The path that a drop gives, if any. Its text must be freed either way.
std::string path_dropped(Uint32 type, const char* text) {
    static const void* watched = nullptr;
    static SDL_free_func real_free = nullptr;
    SDL_malloc_func real_malloc = nullptr;
    SDL_calloc_func real_calloc = nullptr;
    SDL_realloc_func real_realloc = nullptr;
    SDL_GetMemoryFunctions(&real_malloc, &real_calloc, &real_realloc, &real_free);
    SDL_SetMemoryFunctions(real_malloc, real_calloc, real_realloc, [](void* memory) {
        watched = memory == watched ? nullptr : watched;
        real_free(memory);
    });
    const SDL_Event event{.drop = {.type = type, .file = SDL_strdup(text)}};
    watched = event.drop.file;
    const std::optional<ui::Input> input = to_input(event);
    SDL_SetMemoryFunctions(real_malloc, real_calloc, real_realloc, real_free);
    CHECK(watched == nullptr);
    return input ? std::get<ui::FileDropped>(*input).path : "";
}

} // namespace

TEST_CASE("Digits come from the keypad, and from the top row of any layout") {
    CHECK(key_for(SDL_SCANCODE_1, '&').character == '1');
    CHECK(key_for(SDL_SCANCODE_6, '-').character == '6');
    CHECK(key_for(SDL_SCANCODE_MINUS, ')').character == '-');
    CHECK(key_for(SDL_SCANCODE_KP_0, SDLK_KP_0, KMOD_NUM).character == '0');
    CHECK(key_for(SDL_SCANCODE_Q, 'a').character == 'a');
    CHECK(key_for(SDL_SCANCODE_KP_ENTER, SDLK_KP_ENTER).key == ui::Key::enter);
}

TEST_CASE("The clipboard's chords work on any layout") {
    CHECK(key_for(SDL_SCANCODE_V, SDLK_v, KMOD_LCTRL).key == ui::Key::paste);
    CHECK(key_for(SDL_SCANCODE_V, U'м', KMOD_LCTRL).key == ui::Key::paste);
    CHECK(key_for(SDL_SCANCODE_Q, SDLK_a, KMOD_RCTRL).key == ui::Key::select_all);
    CHECK(key_for(SDL_SCANCODE_INSERT, SDLK_INSERT, KMOD_LSHIFT).key == ui::Key::paste);
}

TEST_CASE("A modifier alone is no key, and a desktop's chord does nothing") {
    CHECK_THROWS_AS(key_for(SDL_SCANCODE_LSHIFT, SDLK_LSHIFT), std::bad_optional_access);
    CHECK(key_for(SDL_SCANCODE_TAB, SDLK_TAB, KMOD_LSHIFT).shift);
    CHECK(key_for(SDL_SCANCODE_TAB, SDLK_TAB, KMOD_LALT).key == ui::Key::other);
}

TEST_CASE("Letters of another script stand for QWERTY's, and Latin ones for themselves") {
    CHECK(key_for(SDL_SCANCODE_H, U'р').character == 'h');
    CHECK(key_for(SDL_SCANCODE_O, U'ο').character == 'o');
    CHECK(key_for(SDL_SCANCODE_J, 'h').character == 'h');
    CHECK(key_for(SDL_SCANCODE_Z, U'я', KMOD_LCTRL).key == ui::Key::undo);
    CHECK(key_for(SDL_SCANCODE_Y, 'z', KMOD_LCTRL).key == ui::Key::undo);
}

TEST_CASE("Without NumLock the keypad has arrows and no digits") {
    using enum ui::Key;
    std::vector<ui::Key> keys;
    for (int place = SDL_SCANCODE_KP_1; place <= SDL_SCANCODE_KP_PERIOD; ++place) {
        keys.push_back(key_for(static_cast<SDL_Scancode>(place), SDL_SCANCODE_TO_KEYCODE(place)).key);
    }
    CHECK(keys == std::vector{end, down, page_down, left, other, right, home, up, page_up, other, erase});
    CHECK(key_for(SDL_SCANCODE_KP_0, SDLK_KP_0, KMOD_LSHIFT).key == paste);
}

TEST_CASE("A dropped address is its file") {
    CHECK(path_dropped(SDL_DROPTEXT, "file:///home/zo%C3%ab/my%20board.txt") == "/home/zoë/my board.txt");
    CHECK(path_dropped(SDL_DROPTEXT, "FILE://localhost/a+b.txt\r\n") == "/a+b.txt");
    CHECK(path_dropped(SDL_DROPTEXT, "file:/a.txt") == "/a.txt");
    CHECK(path_dropped(SDL_DROPTEXT, "# two\r\nfile:///a.txt\r\nfile:///b.txt\r\n") == "/a.txt");
    CHECK(path_dropped(SDL_DROPTEXT, "file:///%2541 100% %-1 %00 %4") == "/%41 100% %-1 %00 %4");
    CHECK(path_dropped(SDL_DROPFILE, "/a%20b.txt") == "/a%20b.txt");
}

TEST_CASE("Other dropped text is passed over") {
    const char* text = GENERATE("", "ladder 4 14", "file:", "file://", "file://elsewhere/a.txt",
                                "https://example.org/a.txt");
    CHECK(path_dropped(SDL_DROPTEXT, text).empty());
}

TEST_CASE("The wheel turns by fractions, and the page keys have names") {
    SDL_Event event{.wheel = {.type = SDL_MOUSEWHEEL, .preciseY = -0.25F}};
    CHECK(std::get<ui::WheelTurned>(platform::to_input(event).value()).lines == 0.25);
    event.key = {.type = SDL_KEYDOWN, .keysym = {.scancode = SDL_SCANCODE_PAGEDOWN, .sym = SDLK_PAGEDOWN}};
    CHECK(std::get<ui::KeyPressed>(platform::to_input(event).value()).key == ui::Key::page_down);
}
