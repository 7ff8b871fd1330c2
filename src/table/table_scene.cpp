#include "table/table_scene.hpp"

#include "engine/words/words.hpp"
#include "table/artwork.hpp"
#include "table/dice_pad.hpp"
#include "ui/widgets.hpp"

namespace pegs {

void TableScene::compose(ui::Page& page) {
    if (coach_can_speak() && !solver()) {
        drawn_unsolved_at_ = now();
    }
    put_table(page);
    put_game(page);
    if (celebration_.running(now()) && !ending().gracious()) {
        put_confetti(page, celebration_);
    }
}

bool TableScene::key(const ui::KeyPressed& input) {
    if (input.character == 'h') {
        ask_for_hint();
        return true;
    }
    return type_face(input) || (input.key == ui::Key::enter && ending_.running(now())) ||
           act_on(input, {{ui::Key::space, [this] { roll(); }},
                          {ui::Key::undo, [this] { undo(); }},
                          {ui::Key::backspace, [this] { undo(); }},
                          {ui::Key::escape, [this] { kit_.navigator.open_menu(); }},
                          {ui::Key::help, [this] { kit_.navigator.open_help(match().info()); }}});
}

bool TableScene::settled() const {
    // Quick odds are part of the move. Slow ones come when they come.
    constexpr Seconds patience = 0.25;
    return !busy() && !bars_.running(now()) && !(chances_owed_ && now() < shown_at_ + patience);
}

void TableScene::ask_for_hint() {
    if (person_chooses()) {
        advice_.hinted = hint_unsaid_ = true;
        advice_asked();
        say_what_is_due();
    }
}

void TableScene::say_what_is_due() {
    if (playing_out()) {
        return;
    }
    for (const std::string& sentence : std::exchange(unsaid_, {})) {
        constexpr Seconds a_letter = 0.07;
        stage().say(sentence);
        heard_at_ = std::max(heard_at_, now()) +
                    (speaks() && paced(1) > 0 ? a_letter * count_characters(sentence) : 0);
    }
    if (hint_unsaid_ && advice_.hinted && solver()) {
        hint_unsaid_ = false;
        stage().say(hint_in_words());
    }
    if (coach_unsaid_ && coach_can_speak() && solver()) {
        coach_unsaid_ = false;
        if (const std::string words = coach_in_words(); !words.empty()) {
            stage().say(words);
        }
    }
}

std::string TableScene::state_in_words() const {
    if (const AnyGame game = session().counted_game(); !game.over()) {
        return words::whose_move(session(), game) + '.';
    }
    const auto winners = mapped(match().game().winners(), [this](int seat) { return name_of(seat); });
    if (winners.size() > 1) {
        return tr("{0} tie for the win.", words::listing(winners));
    }
    return winners.empty() ? tr("The game is over.") : tr("{0} wins!", winners.front());
}

bool TableScene::advice_is_late() const {
    return (advice_.hinted || advice_.coach_open) && coach_can_speak() &&
           (!solver() || drawn_unsolved_at_ == now());
}

Seconds TableScene::paced(Seconds normal) const {
    return normal * pace_of(kit_.preferences.speed);
}

std::string TableScene::name_of(int player) const {
    return words::player_name(match().setup().seats, player);
}

Seconds TableScene::tumble_of(int player) const {
    return match().setup().own_dice && !nth(match().setup().seats, player).is_computer() ? 0 : tumble_length;
}

Seconds TableScene::play(const Move& move) {
    const AnyGame before = match().game();
    // At instant speed a computer's moves come too thick and fast to be heard.
    const bool unheard = paced(1) == 0 && computer_is_due();
    session().play(move);
    // A quick player has cut the last move short.
    shown_at_ = heard_at_ = 0;
    celebration_ = {};
    hint_unsaid_ = coach_unsaid_ = false;
    tapped_ = {};
    say_what_is_due();
    const Seconds end = show(before);
    if (unheard) {
        soundtrack_ = {};
    }
    play_out_until(end);
    return shown_at_;
}

void TableScene::jump_to(Match position) {
    session().replace(std::move(position));
    show_afresh();
}

void TableScene::show_afresh() {
    shown_at_ = now();
    ending_ = celebration_ = {};
    soundtrack_ = {};
    unsaid_.clear();
    advice_.hinted = false;
    tapped_ = {};
    chances_asked_at_.reset();
    cut_short();
}

void TableScene::undo() {
    if (std::exchange(tapped_, {}).count() > 0) {
        stage().say(tr("Taken back."));
    } else if (const std::optional<std::size_t> kept = watched() ? std::nullopt : match().before_slip()) {
        take_back(*kept);
        stage().say(tr("Taken back.") + ' ' + position());
    }
}

void TableScene::take_back(std::size_t kept) {
    session().take_back(kept);
    show_afresh();
}

void TableScene::play_on() {
    session().play_on();
    show_afresh();
    stage().say(state_in_words());
}

Ending TableScene::ending() const {
    Ending ending{match().setup().seats, std::vector<int>(match().setup().seats.size()), {}, celebration_};
    if (match().game().over()) {
        ending.stars = match().game().winners();
    }
    for (const int winner : match().game().winners()) {
        nth(ending.places, winner) = 1;
    }
    return ending;
}

bool TableScene::shows_ending() const {
    return !playing_out() && !session().count_is_owed() &&
           (match().game().over() || celebration_.running(now()));
}

void TableScene::play_out_until(Seconds end) {
    constexpr Seconds time_to_notice = 0.8;
    constexpr Seconds breath = 0.2;
    shown_at_ = end;
    const bool over = match().game().over();
    if (const Ending reached = ending(); (over || !reached.stars.empty()) && !session().count_is_owed()) {
        const bool party = !reached.stars.empty() && !reached.gracious();
        // While others play on, it is short enough to wait for.
        celebration_ = {end,
                        reached.stars.empty() || paced(1) == 0 ? 0 : celebration_length * (over ? 1 : 0.6)};
        ending_ = {end, over ? time_to_notice : 0};
        soundtrack_.add(end + paced(breath), {party ? sound::Effect::win : sound::Effect::loss});
        if (over || reached.feat.empty()) {
            announce(state_in_words());
        }
    }
    make_due_sound();
    say_what_is_due();
}

void TableScene::make_due_sound() {
    if (const std::optional<sound::Cue> cue = soundtrack_.take_due(now())) {
        kit_.speaker(*cue);
        if (cue->count > 0 &&
            (match().setup().anyone_has(&Aids::count_yourself) || (speaks() && paced(1) > 0))) {
            stage().voice(std::to_string(cue->count));
        }
    }
}

void TableScene::roll() {
    if (may_roll()) {
        roll(match().game().dice_on_offer().front());
    }
}

void TableScene::roll(Dice dice) {
    if (!may_roll()) {
        return;
    }
    if (match().setup().own_dice) {
        tapped_ = {};
        ask_for_faces(stage(), name_of(match().game().to_move()), dice, pad_room_,
                      [this](const Roll& faces) { play(faces); });
    } else {
        play(match().next_roll(dice));
    }
}

void TableScene::update() {
    make_due_sound();
    say_what_is_due();
    if (computer_is_due()) {
        // It thinks while its dice are seen.
        solver();
    }
    // It leaves time for a pick to be taken back.
    constexpr Seconds second_thoughts = 4;
    const bool revocable = computer_is_due() && match().before_slip() == match().moves().size() - 1 &&
                           std::holds_alternative<Pick>(match().moves().back());
    if (!computer_is_due() ||
        now() < std::max({heard_at_, celebration_.end(),
                          shown_at_ + paced(revocable ? second_thoughts : computer_pause)})) {
        return;
    }
    // At any speed, the usual pause is as long as the computer may think.
    const bool out_of_time = now() >= shown_at_ + computer_pause;
    if (const std::optional<Move> move = session().computers_move()) {
        play(*move);
    } else if (const std::optional<Move> hasty =
                   out_of_time ? session().computers_hasty_move() : std::nullopt) {
        stage().notify({tr("The exact odds are not ready yet, so {0} makes the best move known so far.",
                           name_of(match().game().to_move())),
                        ui::Notice::Kind::good_news, "haste"});
        play(*hasty);
    }
}

const Chances* TableScene::chances() {
    chances_owed_ = shows_odds();
    if (!shows_odds()) {
        return nullptr;
    }
    const std::size_t moves_seen = match().moves().size() - (session().count_is_owed() ? 1 : 0);
    if (const Chances* found = next_chances_.result()) {
        chances_ = *found;
        chances_owed_ = chances_asked_at_ != moves_seen;
    }
    if (!playing_out() && chances_asked_at_ != moves_seen) {
        chances_asked_at_ = moves_seen;
        next_chances_ = session().ask_chances();
    }
    return chances_ ? &*chances_ : nullptr;
}

Gauges TableScene::win_gauges(Seconds at) {
    constexpr Seconds glide_length = 0.5;
    const Chances* latest = chances();
    if (!shows_odds()) {
        return {};
    }
    if (latest == nullptr) {
        return {words::chance_heading(Method::exact),
                std::vector(match().setup().seats.size(), Gauge{.part = 0})};
    }
    bars_.head_for(latest->by_seat, {now(), kit_.preferences.reduced_motion ? 0 : paced(glide_length)});
    return chance_gauges({bars_.at(at), latest->method, latest->with_ties});
}

} // namespace pegs
