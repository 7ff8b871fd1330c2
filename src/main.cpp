#include "cli/programs.hpp"
#include "games/all.hpp"
#include "platform/sdl/audio.hpp"
#include "platform/sdl/sdl_window.hpp"
#include "platform/sdl/system.hpp"
#include "shell/app.hpp"
#include "shell/trace.hpp"
#include "table/artwork.hpp"
#include "ui/loop.hpp"

#include <iostream>

namespace {

using namespace pegs;

void play(const WindowFlags& flags) {
    const store::Preferences left = store::remembered_preferences(flags.data_dir, games_of(all_games()));
    const store::WindowSize size = !flags.sized && left.window.width > 0 && left.window.height > 0
                                       ? left.window
                                       : store::WindowSize{flags.width, flags.height};
    const std::filesystem::path asset_folder = platform::find_assets();
    platform::Assets assets(asset_folder);
    const ui::Backdrop table{nth(draw::sets(), draw::place_of_set(left.set)).backdrop, draw::backdrop_tile};
    const double scale = ui::page_scale({1.0 * size.width, 1.0 * size.height});
    assets.draw_ahead(table.asset, platform::nearest_pixel(table.tile.w * scale),
                      platform::nearest_pixel(table.tile.h * scale));
    const platform::Fonts fonts;
    platform::SdlWindow window({"Pegs & Ladders", size.width, size.height, !flags.sized}, fonts, assets);

    platform::Audio audio;
    Worker worker(platform::SdlWindow::wake);
    ui::Stage stage(fonts);
    App app(all_games(), stage, worker, flags.launch, flags.data_dir, platform::SdlWindow::wake,
            {asset_folder.parent_path() / "locale", wanted_locales()});
    app.send_sounds_to([&audio](const sound::Cue& cue, double gain) { audio.play(cue, gain); });
    app.read_links_with(std::bind_front(launch_by_link, all_games()));
    app.speak_with(platform::system_voice());
    window.tell_of_resizing([&app](int width, int height) {
        app.settings().prefer(&store::Preferences::window, {width, height});
    });
    Trace trace(std::cout);
    ui::Observer nobody;
    ui::Loop loop(window, stage, flags.trace ? trace : nobody, {&worker, &audio.worker()});
    window.run(loop);
}

int run(int argc, char** argv) {
    try {
        const auto parsed = parse_window_flags(all_games(), argc, argv);
        if (const int* status = std::get_if<int>(&parsed)) {
            return *status;
        }
        play(std::get<WindowFlags>(parsed));
        return EXIT_SUCCESS;
    } catch (const std::exception& error) {
        std::cerr << "pegs-and-ladders: " << error.what() << '\n';
        return EXIT_FAILURE;
    }
}

} // namespace

int main(int argc, char** argv) {
    platform::set_up_process();
    const int status = run(argc, argv);
    if (status != EXIT_SUCCESS) {
        platform::show_unseen_errors();
    }
    return status;
}
