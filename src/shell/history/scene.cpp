#include "shell/history/scene.hpp"

#include "base/translate.hpp"
#include "store/history/summary.hpp"
#include "table/artwork.hpp"
#include "table/dialog.hpp"
#include "table/folder_browser.hpp"
#include "table/parts.hpp"
#include "ui/choices.hpp"

#include <utility>

namespace pegs {

namespace {

std::vector<Record> games_under_way(const GameViews& views) {
    std::vector<Record> games;
    for (const auto& view : views) {
        if (const Match& match = view->session().match(); match.under_way()) {
            games.push_back({match});
        }
    }
    return games;
}

/// What went wrong in clearing the history matters more than what the listing has to say.
Job<store::Listing> listing_of(store::History history, std::shared_ptr<std::vector<std::string>> failures) {
    Job<store::Listing> job = history.list().as_part();
    store::Listing listing = co_await job;
    if (!failures->empty()) {
        listing.notices = *failures;
    }
    co_return listing;
}

} // namespace

HistoryScene::HistoryScene(ui::Stage& stage, Navigator& navigator, const GameViews& views,
                           const Takeaway& takeaway, const store::DataFolder& folder, const People& people)
    : stage_(stage), navigator_(navigator), views_(views), takeaway_(takeaway), worker_(takeaway.worker),
      history_(folder.history_folder(), folder.games()), kept_(folder),
      unfinished_(worker_.start(
          in_one_step(std::bind_front(&store::KeptGames::list_unfinished, kept_, games_under_way(views))))),
      statistics_(views, people), dice_(mapped(games_under_way(views), store::outline)) {
    load(false);
}

void HistoryScene::load(bool clear_first) {
    listing_ = nullptr;
    reviewing_ = {};
    const auto failures = std::make_shared<std::vector<std::string>>();
    if (clear_first) {
        worker_.post([history = history_, failures] {
            try {
                *failures = history.clear();
            } catch (const std::exception& error) {
                failures->emplace_back(error.what());
            }
        });
    }
    loading_ = worker_.start(listing_of(history_, failures));
}

void HistoryScene::update() {
    if (listing_ != nullptr || loading_.result() == nullptr) {
        return;
    }
    listing_ = loading_.result();
    for (const std::string& notice : listing_->notices) {
        stage_.notify({notice});
    }
}

// Reviews are slow, so they come in batches once the screen is open, and other work can go between them.
void HistoryScene::follow_reviews() {
    constexpr int batch = 200;
    if (const store::Listing* fuller = reviewing_.result()) {
        if (fuller->unreviewed >= listing_->unreviewed) {
            return; // The index cannot be written, so another batch would only be the same one.
        }
        listing_ = fuller;
        loading_ = std::exchange(reviewing_, {});
    }
    if (listing_->unreviewed > 0 && !reviewing_.started()) {
        reviewing_ = worker_.start(history_.list(batch));
    }
}

void HistoryScene::ask_to_clear() {
    const Question question{.title = tr("Clear the history?"),
                            .text = tr_n("{0} game and its statistics would be gone for good.",
                                         "{0} games and their statistics would be gone for good.",
                                         count_of(listing_->games)),
                            .action = tr("Clear it"),
                            .icon = "bin"};
    const auto clear = [this] { load(true); };
    open_dialog<ConfirmDialog>(stage_, clear, question);
}

void HistoryScene::compose(ui::Page& page) {
    if (listing_ != nullptr) {
        follow_reviews();
    }
    const ui::Block body = listing_ == nullptr ? progress(tr("Fetching the games…"), loading_.done())
                                               : open_tab(listing_->games);
    put_table(page);
    ui::put_screen(page, ui::column({heading(), ui::card(body).grown()}, 12));
}

ui::Block HistoryScene::heading() {
    const std::vector<ui::Option> tabs{{"tab-games", tr("Games"), "clock"},
                                       {"tab-statistics", tr("Statistics"), "chart"},
                                       {"tab-dice", tr("Dice"), "die"}};
    std::vector<Tool> tools;
    const auto save = [this] {
        takeaway_.give("history.csv", in_one_step([games = listing_->games] {
                           return csv_text(store::results_table(games));
                       }));
    };
    tools.push_back(
        {{"save-csv", tr("Save as CSV"), save, listing_ != nullptr && !listing_->games.empty()}, "sheet"});
    if (stage_.browser()) {
        tools.push_back({file_picker(*stage_.browser()), "folder"});
    }
    return screen_heading(
        {{"menu", tr("Menu"), [this] { navigator_.open_menu(); }}, "back"}, tr("History"), tools,
        ui::tabs(tabs, static_cast<int>(tab_), [this](int tab) { tab_ = static_cast<Tab>(tab); }));
}

ui::Block HistoryScene::open_tab(const std::vector<store::Summary>& games) {
    switch (tab_) {
    case Tab::games:
        return games_.block(games, *unfinished_.result());
    case Tab::statistics:
        return statistics_.block(games);
    default:
        return dice_.block(games);
    }
}

bool HistoryScene::key(const ui::KeyPressed& input) {
    return act_on(input, {{ui::Key::escape, [this] { navigator_.open_menu(); }},
                          {ui::Key::help, [this] { navigator_.open_help(views_.front()->info()); }}});
}

} // namespace pegs
