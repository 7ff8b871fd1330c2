#include "games/elimination/puzzle/scene.hpp"

#include <nlohmann/json.hpp>

namespace pegs::elimination {

PuzzleScene::PuzzleScene(ViewKit kit, DiaryFile& file)
    : kit_(std::move(kit)), file_(file), diary_(file.read()) {
    const Day day = today();
    open({day, level_due(day)});
}

Level PuzzleScene::level_due(Day day) const {
    return std::ranges::min(levels, {}, [&](Level level) {
        return std::pair(is_solved({day, level}), !diary_.contains({day, level}));
    });
}

void PuzzleScene::open(PuzzleId id) {
    id_ = id;
    const bool afresh = !day() && (!diary_.contains(id) || is_solved(id));
    attempt_ = diary_.contains(id) && !afresh ? diary_.at(id) : Attempt{.seed = afresh ? random_seed() : 0};
    board_ = board_of(id, attempt_);
    in_hand_ = roll_after(-1);
    hint_.reset();
    nudge_.clear();
    drop_ = celebration_ = {};
    kit_.stage.say(position());
}

void PuzzleScene::open_next() {
    const std::optional<Day> same = day();
    open(same && !is_solved({same, level_due(*same)}) ? PuzzleId{same, level_due(*same)}
                                                      : PuzzleId{std::nullopt, id_.second});
}

void PuzzleScene::keep() {
    attempt_.pegs = board_.pegs();
    attempt_.solved = board_.solved();
    attempt_.zone = zone_now();
    diary_[id_] = attempt_;
    file_.keep(id_, attempt_);
}

int PuzzleScene::roll_after(int roll) const {
    const int count = count_of(board_.pegs());
    for (int step = 1; step <= count; ++step) {
        if (board_.remaining((roll + step) % count) > 0) {
            return (roll + step) % count;
        }
    }
    return 0;
}

void PuzzleScene::pick_roll(int roll) {
    in_hand_ = roll;
    nudge_.clear();
    kit_.stage.say(roll_in_words(roll));
}

void PuzzleScene::tell(std::string words) {
    nudge_ = std::move(words);
    kit_.stage.say(nudge_);
}

void PuzzleScene::touch(int hole) {
    constexpr Seconds drop_length = 0.16;
    if (board_.solved()) {
        return;
    }
    const std::optional<int> owner = board_.roll_of(hole);
    if (owner) {
        board_.take_out(hole);
        in_hand_ = *owner;
    } else if (const std::optional<Refusal> refusal = board_.peg(in_hand_, hole)) {
        if (refusal == Refusal::outside) {
            tell(tr("Pick one of the open holes."));
        } else if (board_.remaining(in_hand_) == 0) {
            tell(tr("This roll is made. Pick another, or take a peg out."));
        } else {
            tell(tr("{0} is too big: only {1} to go.", hole, board_.remaining(in_hand_)));
        }
        return;
    }
    const bool still = kit_.stage.comfort().lifeless;
    dropping_ = hole;
    drop_ = {now(), still || owner ? 0 : drop_length};
    nudge_.clear();
    keep();
    kit_.stage.say(roll_in_words(in_hand_));
    if (hint_) {
        const Holes in = nth(board_.pegs(), hint_->roll);
        const bool wrong = hint_->reason == Step::Reason::wrong_peg;
        const bool followed = hint_->pegs.has(hole) && in_hand_ == hint_->roll && wrong == owner.has_value();
        const bool done = wrong ? hint_->pegs - in == hint_->pegs : in == hint_->pegs;
        hint_ = followed && !done ? hint_ : std::nullopt;
    }
    if (board_.solved()) {
        celebration_ = {now(), still ? 0 : celebration_length};
        kit_.stage.say(position());
    } else if (board_.remaining(in_hand_) == 0) {
        pick_roll(roll_after(in_hand_));
    }
    kit_.speaker(board_.solved() ? sound::Cue{sound::Effect::win} : sound::peg(hole));
}

void PuzzleScene::clear() {
    board_ = PuzzleBoard(board_.puzzle());
    hint_.reset();
    keep();
    pick_roll(0);
}

void PuzzleScene::ask_for_hint() {
    if (board_.solved()) {
        return;
    }
    if (!hint_) {
        hint_ = board_.next_step();
        ++attempt_.hints;
        keep();
    }
    in_hand_ = hint_->roll;
    nudge_.clear();
    kit_.stage.say(step_in_words(board_, *hint_));
}

bool PuzzleScene::key(const ui::KeyPressed& input) {
    if (hole_of_key(input) > 0) {
        touch(hole_of_key(input));
        return true;
    }
    if (input.character == 'h') {
        ask_for_hint();
        return true;
    }
    const auto take_out = [this] {
        if (const Holes pegs = nth(board_.pegs(), in_hand_); !pegs.empty()) {
            touch(pegs.has(dropping_) ? dropping_ : pegs.highest());
        } else if (board_.roll_of(dropping_)) {
            touch(dropping_);
        }
    };
    if (input.key == ui::Key::space && !board_.solved()) {
        pick_roll((in_hand_ + 1) % count_of(board_.pegs()));
        return true;
    }
    return act_on(input, {{ui::Key::backspace, take_out},
                          {ui::Key::undo, take_out},
                          {ui::Key::escape, [this] { kit_.navigator.open_menu(); }},
                          {ui::Key::help, [this] { explain(); }}});
}

void PuzzleScene::explain() {
    open_dialog<MessageDialog>(
        kit_.stage, tr("How to play"),
        tr("All the rolls are shown, and there is just one way to make them all. Pick a roll, and peg holes "
           "that "
           "add up to it. Pick a peg to take it out again. Every hole must get a peg.") +
            '\n' + tr("Space picks the next roll, the number keys peg the holes, and H gives a hint."),
        true);
}

std::string PuzzleScene::title() const {
    const std::optional<Day> shown = day();
    if (!shown) {
        return tr("Practice");
    }
    return shown == today() ? tr("Daily puzzle") : date(*shown);
}

std::string PuzzleScene::roll_in_words(int roll) const {
    const int total = nth(board_.puzzle().rolls, roll).total();
    const Holes pegs = nth(board_.pegs(), roll);
    if (pegs.empty()) {
        return tr("Make {0} with your pegs", total) + '.';
    }
    const std::string sum = words::addition(pegs.list());
    if (board_.remaining(roll) > 0) {
        return tr("{0} so far, towards {1}.", sum, total);
    }
    return pegs.size() > 1 ? fmt::format("{} = {}.", sum, total) : tr("You made {0}!", total);
}

std::string PuzzleScene::position() const {
    std::vector<std::string> parts{tr("{0} · {1}", title(), level_name(id_.second)) + '.'};
    if (board_.solved()) {
        parts.insert(parts.end(), {tr("Solved!"), hints_in_words(attempt_.hints) + '.'});
        if (day()) {
            parts.push_back(streak_in_words(streaks().current) + '.');
        }
        return join(parts, " ");
    }
    parts.push_back(tr("Open holes: {0}.", words::listing(board_.free().list())));
    parts.push_back(tr("Rolls: {0}.", words::listing(mapped(board_.puzzle().rolls, &Roll::total))));
    for (int roll = 0; roll < count_of(board_.pegs()); ++roll) {
        if (roll != in_hand_ && !nth(board_.pegs(), roll).empty()) {
            parts.push_back(roll_in_words(roll));
        }
    }
    parts.push_back(roll_in_words(in_hand_));
    return join(parts, " ");
}

std::vector<ui::TraceLine> PuzzleScene::trace() const {
    using Json = nlohmann::ordered_json;
    const std::optional<Day> shown = day();
    const auto faces = [](const Roll& roll) { return std::vector(roll.faces().begin(), roll.faces().end()); };
    const Json state{{"event", "state"},
                     {"game", "puzzle"},
                     {"level", level_ids.at(static_cast<std::size_t>(id_.second))},
                     {"date", shown ? Json(to_text(*shown)) : Json()},
                     {"open", board_.puzzle().open.list()},
                     {"rolls", mapped(board_.puzzle().rolls, faces)},
                     {"pegs", mapped(board_.pegs(), &Holes::list)},
                     {"in_hand", in_hand_},
                     {"solved", board_.solved()},
                     {"streak", streaks().current}};
    return {{state.dump()}, {hint_ ? Json{{"event", "hint"}, {"pegs", hint_->pegs.list()}}.dump() : ""}};
}

} // namespace pegs::elimination
