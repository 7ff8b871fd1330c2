#pragma once

#include "base/colour.hpp"
#include "base/geometry.hpp"
#include "support/process.hpp"

namespace pegs::test {

using Arguments = std::vector<std::string>;

/// What was on a screen.
class Screenshot {
public:
    /// From the output of xwd, on a screen of 24-bit colour.
    explicit Screenshot(std::string dump) : dump_(std::move(dump)) {}

    /// The part of a box, from 0 to 1, that is close to a colour.
    double share(Rect box, Colour colour) const;
    /// The part of all its levels of red, green and blue that are far from another's.
    double share_unlike(const Screenshot& other) const;
    /// With red and blue swapped, which is all one to a reader of QR codes.
    std::string as_ppm() const;
    bool operator==(const Screenshot& other) const { return colours() == other.colours(); }

private:
    std::size_t header_field(std::size_t index) const;
    std::string_view pixels() const;
    /// The pixels without their fourth byte, which is padding that no screen shows.
    std::string colours() const;

    std::string dump_;
};

/// A private X server, and its mouse and keyboard.
class Desktop {
public:
    static constexpr Rect screen{0, 0, 1280, 720};

    struct Kind {
        Size size{screen.w, screen.h};
        std::string layout; ///< Of the keyboard, as setxkbmap names it.
        bool window_manager = false;
        int wayland_scale = 0; ///< If it has one, Weston covers the screen, and commands see both.
    };

    explicit Desktop(const Kind& kind);

    /// A command that sees this desktop and its data folder, and not the user's.
    Command command(Arguments arguments) const;
    std::string output_of(Arguments arguments) const;
    void xdotool(Arguments arguments) const;
    Screenshot screenshot() const;
    const TempDir& data_home() const { return data_home_; }

private:
    void start_weston(const Kind& kind);

    TempDir data_home_;
    Child server_;
    std::string display_;
    std::optional<Child> manager_;
    bool wayland_ = false;
};

/// A command that sees no desktop at all.
Command without_display(Arguments arguments);

} // namespace pegs::test
