#include "platform/sdl/sdl_window.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

namespace pegs::platform {
namespace {

constexpr int least_width = 800;
constexpr int least_height = 600;
constexpr int icon_pixels = 128;
/// SDL misses a signal that comes just as it falls asleep, so it never sleeps for longer than this.
constexpr Seconds longest_nap = 2;

SDL_Window* open_window(const WindowSetup& setup) {
    return made(SDL_CreateWindow(setup.title.c_str(), SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED,
                                 std::max(setup.width, least_width), std::max(setup.height, least_height),
                                 SDL_WINDOW_HIDDEN | SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI),
                "open a window");
}

} // namespace

SdlWindow::SdlWindow(const WindowSetup& setup, const Fonts& fonts, const Assets& assets)
    : window_(open_window(setup)), renderer_(make_renderer(*window_)), screen_(*renderer_, fonts, assets) {
    SDL_SetWindowMinimumSize(window_.get(), least_width, least_height);
    SDL_SetWindowIcon(window_.get(), assets.draw("icon.svg", icon_pixels, icon_pixels).surface());
}

void SdlWindow::wake() {
    SDL_Event event{.type = SDL_USEREVENT};
    SDL_PushEvent(&event);
}

void SdlWindow::run(ui::Loop& loop) {
    while (loop.running()) {
        // After the first input, only those that are already queued are taken.
        for (auto deadline = loop.tick(steady_time()); loop.running(); deadline = 0) {
            const std::optional<ui::Input> input = wait(deadline);
            if (!input) {
                break;
            }
            loop.handle(*input);
        }
    }
}

std::optional<ui::Input> SdlWindow::wait(std::optional<Seconds> deadline) {
    if (!deadline) {
        screen_.rest();
        return_free_memory();
    }
    while (true) {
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
    if (event.type == SDL_RENDER_DEVICE_RESET) {
        screen_.reset();
    } else if (input && std::holds_alternative<ui::WindowChanged>(*input)) {
        screen_.invalidate();
    }
    return input;
}

Size SdlWindow::size() const {
    const SDL_Rect box = place();
    return {static_cast<double>(box.w), static_cast<double>(box.h)};
}

void SdlWindow::toggle_fullscreen() {
    screen_.invalidate();
    if (has_flag(SDL_WINDOW_FULLSCREEN)) {
        SDL_SetWindowFullscreen(window_.get(), 0);
        if (place_to_restore_) {
            move_to(*std::exchange(place_to_restore_, std::nullopt));
        }
        return;
    }
    // Filling the screen is a window manager's job, and a window with no frame may have none.
    if (SDL_Rect display{};
        has_no_frame() && SDL_GetDisplayBounds(SDL_GetWindowDisplayIndex(window_.get()), &display) == 0) {
        place_to_restore_ = place();
        move_to(display);
    }
    SDL_SetWindowFullscreen(window_.get(), SDL_WINDOW_FULLSCREEN_DESKTOP);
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
    if (!std::exchange(shown_, true)) {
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
}

bool SdlWindow::has_no_frame() const {
    int top = 0;
    return SDL_GetWindowBordersSize(window_.get(), &top, nullptr, nullptr, nullptr) == 0 && top == 0;
}

SDL_Rect SdlWindow::place() const {
    SDL_Rect box{};
    SDL_GetWindowPosition(window_.get(), &box.x, &box.y);
    SDL_GetWindowSize(window_.get(), &box.w, &box.h);
    return box;
}

void SdlWindow::move_to(SDL_Rect place) {
    SDL_SetWindowSize(window_.get(), place.w, place.h);
    SDL_SetWindowPosition(window_.get(), place.x, place.y);
}

} // namespace pegs::platform
