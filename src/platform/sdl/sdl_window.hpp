#pragma once

#include "platform/sdl/events.hpp"
#include "platform/sdl/fullscreen.hpp"
#include "platform/sdl/handles.hpp"
#include "platform/sdl/painter.hpp"
#include "ui/loop.hpp"

namespace pegs::platform {

/// The connection to the display. While it lasts, SIGINT and SIGTERM arrive as events.
class Video {
public:
    /// Throws if there is no display.
    Video();
    Video(const Video&) = delete;
    Video& operator=(const Video&) = delete;
    ~Video();
};

/// The graphics card's renderer if there is one that works, and otherwise the software one.
Handle<SDL_Renderer, SDL_DestroyRenderer> make_renderer(SDL_Window& window);

/// How the window starts.
struct WindowSetup {
    std::string title;
    int width = 0;
    int height = 0;
    bool fits_screen = false; ///< It is made smaller if the screen has no room for it.
};

/// The real window. It stays hidden until its first picture is ready.
class SdlWindow final : public ui::Window {
public:
    /// Throws if there is no display.
    SdlWindow(const WindowSetup& setup, const Fonts& fonts, const Assets& assets);

    /// Makes `wait` return `Woken`. Any thread may call it.
    static void wake();

    /// It is told each size that the user gives the window, once that has settled. Filling the screen is not
    /// one.
    void tell_of_resizing(std::function<void(int width, int height)> resized) {
        resized_ = std::move(resized);
    }

    /// Drives the loop until it ends, and sleeps while it has nothing to do.
    void run(ui::Loop& loop);
    /// The next input, or nothing once `steady_time` reaches the deadline, if there is one.
    std::optional<ui::Input> wait(std::optional<Seconds> deadline);

    Size size() const override;
    bool minimised() const override {
        return (SDL_GetWindowFlags(window_.get()) & SDL_WINDOW_MINIMIZED) != 0;
    }
    bool fullscreen() const override { return fullscreen_.on(); }
    void set_fullscreen(bool on) override;
    std::string clipboard() override { return take_text(SDL_GetClipboardText()); }
    void set_clipboard(const std::string& text) override { SDL_SetClipboardText(text.c_str()); }
    bool open_file(const std::string& path) override;
    void accept_text(std::optional<Rect> field) override;
    void present(const ui::Canvas& canvas) override;

private:
    std::optional<ui::Input> interpret(const SDL_Event& event);
    /// Returns whether the window has a new size of its own.
    bool note_size();
    void settle_size();

    Video video_;
    Handle<SDL_Window, SDL_DestroyWindow> window_;
    Handle<SDL_Renderer, SDL_DestroyRenderer> renderer_;
    Screen screen_;
    Controllers controllers_;
    Touch touch_;
    Fullscreen fullscreen_{*window_};
    std::optional<Rect> text_field_;
    std::function<void(int, int)> resized_;
    std::optional<Seconds> resized_at_;
    Size own_size_ = size(); ///< When it last neither filled the screen nor was maximised.
    bool shown_ = false;
};

} // namespace pegs::platform
