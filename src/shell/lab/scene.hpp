#pragma once

#include "shell/lab/run.hpp"
#include "table/game_view.hpp"
#include "table/takeaway.hpp"

#include <array>

namespace pegs {

/// All that the lab uses.
struct LabKit {
    Navigator& navigator;
    const Takeaway& takeaway;
    const GameModules& modules;
    const GameViews& views;
    const SettingsInForce& settings;
    std::string page_address;
};

/// A question, a guess, trials and the exact answer. Its rules are its own, and change no setting.
class LabScene : public ui::Scene {
public:
    LabScene(LabKit kit, const LabLaunch& start);

    std::string name() const override { return "lab"; }
    void compose(ui::Page& page) override;
    bool key(const ui::KeyPressed& input) override;
    bool busy() const override { return run_->busy(); }
    bool animated() const override { return busy() || heights_.running(now()); }
    std::string position() const override;

private:
    /// A question, and the game that it is about.
    struct Topic {
        const LabQuestion* question;
        const GameInfo* game;
    };

    /// How far a question had got when the class turned to another.
    struct Work {
        DiceCup cup;
        std::unique_ptr<LabRun> run;
        std::optional<int> guess;
        bool answered = false;
    };

    void update() override;

    ui::Stage& stage() const { return kit_.takeaway.stage; }
    const LabQuestion& question() const { return *nth(topics_, topic_).question; }
    const GameInfo& game() const { return *nth(topics_, topic_).game; }
    /// The rules, and any second set, with as many players as the question needs.
    std::vector<Setup> sets() const;
    double pace() const { return pace_of(kit_.settings.preferences().speed); }

    /// Sets the experiment up afresh.
    void begin();
    void change_of_rules();
    void choose_topic(int topic);
    void mark(int bin);
    void show_answer();
    void start_again();
    void edit_rules(int set);
    void choose_seed();
    void share();
    void open_table();
    void open_worksheets();

    // picture.cpp
    std::string describe(int set) const;
    /// A line for each set of rules.
    std::string verdict() const;
    std::string answer_in_words() const;
    std::string progress_in_words() const;
    ui::Block questions(const ui::Page& page);
    ui::Block legend(bool as_buttons);
    ui::Block chart(const Findings& findings, Seconds at);
    ui::Block maps(const Findings& findings);
    ui::Block bars(const Findings& findings, Seconds at);
    ui::Block trial(const ShownTrial& shown);
    ui::Block experiment(const ui::Page& page);
    ui::Block remarks() const;
    std::string chart_as_svg(const ui::Ruler& ruler);

    // controls.cpp
    ui::Block guess_slider();
    ui::Block run_buttons();
    Tool stop_or_clear();
    ui::Control seed_control();
    ui::Block answer_button();
    /// For a small page, without the rules.
    ui::Block few_controls(bool with_guess);
    ui::Block all_controls();

    LabKit kit_;
    std::vector<Topic> topics_;
    int topic_ = 0;
    std::map<const GameInfo*, std::vector<Setup>> sets_;
    DiceCup cup_;
    std::unique_ptr<LabRun> run_;
    std::array<std::unique_ptr<LabPart>, 2> parts_;
    std::optional<int> guess_;
    bool answered_ = false;
    std::map<int, Work> put_by_; ///< By topic.
    std::string worded_for_;     ///< The question as it was last shown.
    Glide heights_;
};

} // namespace pegs
