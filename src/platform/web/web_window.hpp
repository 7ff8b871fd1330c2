#pragma once

#include "platform/web/host.hpp"
#include "sound/synthesiser.hpp"
#include "ui/loop.hpp"
#include "ui/voice.hpp"

#include <unordered_map>

namespace pegs::platform {

/// The page, as the loop's window and as the ruler of text.
class WebWindow final : public ui::Window, public ui::Ruler {
public:
    Size size() const override { return {ask<double>("width"), ask<double>("height")}; }
    /// The page gives a hidden tab no frames.
    bool minimised() const override { return false; }
    bool fullscreen() const override { return ask<bool>("fullscreen"); }
    void set_fullscreen(bool on) override { ask("setFullscreen", on); }
    /// A field is the browser's own, which pastes and takes text by itself.
    std::string clipboard() override { return {}; }
    void accept_text(std::optional<Rect> /*field*/) override {}
    void set_clipboard(const std::string& text) override { ask("copy", text); }
    void present(const ui::Canvas& canvas) override;
    double width(std::string_view text, ui::Font font) const override;

    /// The page asks for it while it paints.
    emscripten::val art(int mark) const;

private:
    const ui::Canvas* painting_ = nullptr;
    mutable std::unordered_map<std::string, double> ems_;
};

ui::Browser browser();
ui::Voice browser_voice();
ui::Input input_from(const emscripten::val& event);
void play(const sound::Cue& cue, double gain);

} // namespace pegs::platform
