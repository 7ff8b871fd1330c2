#include "platform/sdl/sdl_window.hpp"

#include "platform/sdl/system.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

namespace pegs::platform {
namespace {

constexpr int least_side = 360;
constexpr int icon_pixels = 128;
/// SDL misses a signal that comes just as it falls asleep, so it never sleeps for longer than this.
constexpr Seconds longest_nap = 2;
/// A drag gives many sizes, and a desktop may resize a window before it says that it is maximised.
constexpr Seconds size_settles = 0.5;

/// Where the system tells of a window's frame before it is shown, as Windows does, that must fit too.
void make_room_for_frame(SDL_Window* window, const WindowSetup& setup, SDL_Rect room) {
    int top = 0;
    int side = 0;
    int bottom = 0;
    if (SDL_GetWindowBordersSize(window, &top, &side, &bottom, nullptr) == 0 && top > 0) {
        room = {room.x + side, room.y + top, room.w - 2 * side, room.h - top - bottom};
        const int width = std::max(std::min(setup.width, room.w), least_side);
        const int height = std::max(std::min(setup.height, room.h), least_side);
        SDL_SetWindowSize(window, width, height);
        SDL_SetWindowPosition(window, room.x + (room.w - width) / 2,
                              room.y + std::max(0, room.h - height) / 2);
    }
}

SDL_Window* open_window(WindowSetup setup) {
    SDL_Rect room{};
    const bool fitted =
        setup.fits_screen && SDL_GetDisplayUsableBounds(0, &room) == 0 && SDL_RectEmpty(&room) == SDL_FALSE;
    if (fitted) {
        setup.width = std::min(setup.width, room.w);
        setup.height = std::min(setup.height, room.h);
    }
    SDL_Window* window =
        made(SDL_CreateWindow(setup.title.c_str(), SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED,
                              std::max(setup.width, least_side), std::max(setup.height, least_side),
                              SDL_WINDOW_HIDDEN | SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI),
             "open a window");
    if (fitted) {
        make_room_for_frame(window, setup, room);
    }
    return window;
}

} // namespace

SdlWindow::SdlWindow(const WindowSetup& setup, const Fonts& fonts, const Assets& assets)
    : window_(open_window(setup)), renderer_(make_renderer(*window_)), screen_(*renderer_, fonts, assets) {
    SDL_SetWindowMinimumSize(window_.get(), least_side, least_side);
    SDL_SetWindowIcon(window_.get(), assets.draw("icon.svg", icon_pixels, icon_pixels).surface());
}

void SdlWindow::wake() {
    SDL_Event event{.type = SDL_USEREVENT};
    SDL_PushEvent(&event);
}

void SdlWindow::run(ui::Loop& loop) {
    for (bool was_calm = false; loop.running();) {
        std::optional<Seconds> deadline = loop.tick(steady_time());
        if (const bool calm = loop.calm(); (!std::exchange(was_calm, calm) && calm) || !deadline) {
            screen_.rest();
            return_free_memory();
        }
        // After the first input, only those that are already queued are taken.
        for (; loop.running(); deadline = 0) {
            const std::optional<ui::Input> input = wait(deadline);
            if (!input) {
                break;
            }
            loop.handle(*input);
        }
    }
    settle_size();
}

bool SdlWindow::note_size() {
    constexpr Uint32 not_its_own = SDL_WINDOW_FULLSCREEN | SDL_WINDOW_MAXIMIZED;
    return (SDL_GetWindowFlags(window_.get()) & not_its_own) == 0 &&
           std::exchange(own_size_, size()) != size();
}

void SdlWindow::settle_size() {
    if (std::exchange(resized_at_, std::nullopt) && note_size() && resized_) {
        resized_(nearest_pixel(own_size_.w), nearest_pixel(own_size_.h));
    }
}

std::optional<ui::Input> SdlWindow::wait(std::optional<Seconds> deadline) {
    while (true) {
        if (resized_at_ && steady_time() >= *resized_at_ + size_settles) {
            settle_size();
        }
        Seconds nap = deadline ? *deadline - steady_time() : longest_nap;
        // Finding controllers can be slow, so it waits for the first picture.
        if (shown_) {
            nap = std::min(nap, controllers_.poll(steady_time()) - steady_time());
        }
        SDL_Event event;
        if (SDL_WaitEventTimeout(&event, static_cast<int>(std::ceil(std::max(0.0, nap) * 1000))) != 0) {
            if (std::optional<ui::Input> input = interpret(event)) {
                return input;
            }
        } else if (std::optional<ui::Input> again = controllers_.repeat(steady_time())) {
            return again;
        } else if (deadline && steady_time() >= *deadline) {
            return std::nullopt;
        }
    }
}

std::optional<ui::Input> SdlWindow::interpret(const SDL_Event& event) {
    if (Touch::concerns(event)) {
        return touch_.take(event.tfinger, size(), steady_time());
    }
    if (Controllers::concerns(event)) {
        return controllers_.take(event, steady_time());
    }
    std::optional<ui::Input> input = to_input(event);
    if (event.type == SDL_SYSWMEVENT && fullscreen_.follow(event.syswm)) {
        input = ui::WindowChanged{};
    }
    if (event.type == SDL_WINDOWEVENT && event.window.event == SDL_WINDOWEVENT_SIZE_CHANGED) {
        resized_at_ = steady_time();
    }
    if (event.type == SDL_RENDER_DEVICE_RESET) {
        screen_.reset();
    } else if (input && std::holds_alternative<ui::WindowChanged>(*input)) {
        screen_.invalidate();
    }
    return input;
}

Size SdlWindow::size() const {
    int width = 0;
    int height = 0;
    SDL_GetWindowSize(window_.get(), &width, &height);
    return {static_cast<double>(width), static_cast<double>(height)};
}

void SdlWindow::set_fullscreen(bool on) {
    screen_.invalidate();
    fullscreen_.set(on);
}

bool SdlWindow::open_file(const std::string& path) {
    return SDL_OpenURL(address_of_file(path).c_str()) == 0;
}

void SdlWindow::accept_text(std::optional<Rect> field) {
    if (field == text_field_) {
        return;
    }
    // Stopping also drops what an input method had composed for the field before.
    if (std::exchange(text_field_, field)) {
        SDL_StopTextInput();
    }
    if (field) {
        SDL_Rect box{nearest_pixel(field->x), nearest_pixel(field->y), nearest_pixel(field->w),
                     nearest_pixel(field->h)};
        SDL_StartTextInput();
        SDL_SetTextInputRect(&box);
    }
}

void SdlWindow::present(const ui::Canvas& canvas) {
    const bool first = !std::exchange(shown_, true);
    if (first) {
        screen_.prepare(canvas);
        SDL_ShowWindow(window_.get());
    }
    const std::vector<SDL_Rect> areas = screen_.paint(canvas);
    if (!screen_.keeps_pixels()) {
        SDL_RenderPresent(renderer_.get());
    } else if (!areas.empty()) {
        // Presenting would send the display the whole window.
        SDL_RenderFlush(renderer_.get());
        SDL_UpdateWindowSurfaceRects(window_.get(), areas.data(), count_of(areas));
    }
    // A size that the desktop gives a window as it opens is not the user's.
    if (first) {
        SDL_PumpEvents();
        note_size();
    }
}

} // namespace pegs::platform
