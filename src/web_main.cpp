#include "base/translate.hpp"
#include "cli/programs.hpp"
#include "games/all.hpp"
#include "platform/web/frame.hpp"
#include "platform/web/web_window.hpp"
#include "shell/app.hpp"
#include "shell/trace.hpp"
#include "table/dialog.hpp"

#include <emscripten/bind.h>

#include <iostream>

// What the page can call. platform/web/page/bridge.ts lists it, as `Core`.
namespace {

using namespace pegs;
using emscripten::val;

/// The languages, with the one that will be spoken settled on, so that the page can fetch it first.
Languages remembered_languages() {
    const auto on_call =
        mapped(emscripten::vecFromJSArray<val>(platform::ask<val>("languages")), [](const val& one) {
            return Language{one["code"].as<std::string>(), one["name"].as<std::string>()};
        });
    Languages languages("/locale", emscripten::vecFromJSArray<std::string>(platform::ask<val>("locales")),
                        on_call);
    languages.speak(store::remembered_preferences(usual_data_folder(), games_of(all_games())).language);
    return languages;
}

/// What a link asks for, or else why it was refused.
struct Link {
    /// `left_at` is the screen that was open when the page was loaded again, if the link had been acted on.
    Link(const std::string& fragment, const std::string& left_at) {
        try {
            read_link(all_games(), fragment, flags);
        } catch (const std::exception& error) {
            flags.launch = {.cup = {random_seed()}};
            refusal = left_at.empty() ? error.what() : "";
        }
        Launch& launch = flags.launch;
        launch.reloaded = !left_at.empty();
        launch.page_address = platform::ask<std::string>("address");
        if (launch.reloaded && left_at != "lab") {
            launch.lab.reset();
        }
        if (launch.reloaded && launch.game != nullptr && launch.game->id != left_at) {
            launch.game = nullptr;
        }
    }

    WindowFlags flags;
    std::string refusal;
};

/// Keeps the page's elements and its live region up to date, and passes everything on to the trace.
class Mirror final : public ui::Observer {
public:
    explicit Mirror(bool traces) : next_(traces ? trace_ : nobody_) {}

    void changed(const ui::Stage& stage) override { next_.changed(stage); }
    void said(const ui::Sentence& sentence) override {
        if (sentence.for_readers) {
            platform::ask("say", sentence.text);
        }
        next_.said(sentence);
    }
    void presented(const ui::Stage& stage, const ui::Page& page) override {
        platform::ask("mirror", platform::outline_text(stage, page));
        next_.presented(stage, page);
    }
    void settled() override { next_.settled(); }

private:
    Trace trace_{std::cout};
    ui::Observer nobody_;
    ui::Observer& next_;
};

class Program {
public:
    Program(const std::string& fragment, const std::string& left_at)
        : languages_(remembered_languages()), link_(fragment, left_at), mirror_(link_.flags.trace) {
        app_.read_links_with(std::bind_front(launch_by_link, all_games()));
        app_.send_sounds_to(platform::play);
        app_.speak_with(platform::browser_voice());
        if (!link_.refusal.empty()) {
            open_dialog<MessageDialog>(stage_, tr("This link cannot be opened"), link_.refusal);
        }
        loop_.emplace(window_, stage_, mirror_, std::vector{&worker_});
    }

    void handle(const val& event) { loop_->handle(platform::input_from(event)); }
    double tick(Seconds now) { return loop_->tick(now).value_or(-1); }
    val art(int mark) const { return window_.art(mark); }
    std::string language() { return app_.languages().spoken(); }
    void speak_again() { app_.languages().speak_again(); }
    void follow_system(bool contrast, bool stillness) { app_.follow_system(contrast, stillness); }

    void tell(const std::string& news) {
        if (news == "full") {
            app_.saver().tell_of_saving(tr("The browser has no more room for this page."));
        } else if (news == "refused") {
            app_.saver().tell_of_saving(tr("The browser does not let this page store anything."));
        } else if (news == "stored") {
            app_.saver().tell_of_saving({});
        } else {
            stage_.notify({tr("A part of the game could not be fetched. Try again when you are online.")});
        }
    }

private:
    Languages languages_;
    Link link_;
    Mirror mirror_;
    platform::WebWindow window_;
    Worker worker_;
    ui::Stage stage_{window_, platform::browser()};
    App app_{all_games(), stage_, worker_, link_.flags.launch, usual_data_folder(), {}, languages_};
    std::optional<ui::Loop> loop_;
};

std::string first_language() {
    return remembered_languages().spoken();
}

} // namespace

EMSCRIPTEN_BINDINGS(pegs) {
    emscripten::constant("largestImport", store::largest_import);
    emscripten::constant("largestFile", store::largest_save_file);
    emscripten::function("firstLanguage", &first_language);
    emscripten::function("doHeldWork", &platform::do_held_work);
    emscripten::class_<Program>("Program")
        .constructor<std::string, std::string>()
        .function("handle", &Program::handle)
        .function("tick", &Program::tick)
        .function("art", &Program::art)
        .function("language", &Program::language)
        .function("speakAgain", &Program::speak_again)
        .function("followSystem", &Program::follow_system)
        .function("tell", &Program::tell);
}
