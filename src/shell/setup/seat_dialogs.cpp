#include "engine/words/words.hpp"
#include "shell/setup/parts.hpp"

namespace pegs {
namespace {

class TokenDialog : public Dialog {
public:
    TokenDialog(ui::Stage& stage, std::vector<Seat> seats, int seat, std::function<void(int token)> pick)
        : Dialog(stage, "tokens"), seats_(std::move(seats)), seat_(seat), pick_(std::move(pick)) {}

    void compose(ui::Page& page) override {
        ui::put_dialog(
            page, {680}, title(tr("A token for {0}", words::player_name(seats_, seat_))),
            ui::grid(tabulated(draw::token_count, [this](int token) { return choice(token); }), 14, 4),
            ui::flow({ui::text(tr("Pick another player’s token, and the two of you swap."), ui::small_print)
                          .grown(),
                      back_button()},
                     16));
    }

private:
    ui::Block choice(int token) {
        constexpr std::array<const char*, draw::token_count> names{
            tr_later("Heart"),    tr_later("Star"), tr_later("Circle"), tr_later("Square"),
            tr_later("Triangle"), tr_later("Moon"), tr_later("Flower"), tr_later("Diamond")};
        const int owner = place_of(seats_, token, &Seat::token);
        const auto pick = [this, token] {
            pick_(token);
            close();
        };
        const ui::Block name = ui::name(owner < std::ssize(seats_) ? words::player_name(seats_, owner) : "",
                                        ui::centred(theme::bold(15)));
        return ui::tile(
            {fmt::format("pick-{}", token + 1), tr(names.at(to_size(token))), pick, true, owner == seat_},
            ui::column(
                {token_figure({.token = token, .brain = nth(seats_, seat_).brain}).grown(), name.grown(0)})
                .wide({60}),
            owner == seat_);
    }

    std::vector<Seat> seats_;
    int seat_;
    std::function<void(int)> pick_;
};

class PersonDialog : public Dialog {
public:
    PersonDialog(ui::Stage& stage, SettingsInForce& settings, const GameInfo& game, int seat)
        : Dialog(stage, "person"), settings_(settings), game_(game), seat_(seat),
          name_(bare_name(nth(settings.chosen(game).seats, seat).name)), typed_(name_) {}

    void compose(ui::Page& page) override {
        const Editable<Seats> seats = editable(settings_, game_, &Setup::seats);
        const ui::Block head =
            ui::row({token_emblem(nth(seats.value, seat_), 1),
                     ui::name(words::player_name(seats.value, seat_), {theme::display(28)}).grown()},
                    12);
        const ui::Block aids = aid_switches(
            seats, seat_,
            {tr_later("You count the squares and do the sums."),
             tr_later("A peg that would spoil the roll stays out, as long as another would work."),
             tr_later("A peg or a chosen move can be taken back until the next roll.")});
        const ui::Block forget = ui::button({"forget", tr("Forget"), [this] { ask_to_forget(); }},
                                            {ui::ButtonKind::ending, "bin", 15});
        ui::put_dialog(page, {720}, head, ui::column({aids, name_.empty() ? hint() : new_name()}, 10),
                       ui::flow({ui::only_if(!name_.empty(), forget), ui::spring(), close_button()}, 12));
    }

private:
    static ui::Block hint() {
        return ui::text(tr("Give this player a name, and both games remember their token and aids."),
                        ui::small_print);
    }

    bool name_is_taken() const {
        return bare_name(typed_) != name_ && person_in(settings_.people(), {typed_}) != nullptr;
    }

    ui::Block new_name() {
        const ui::Block field =
            ui::text_field({"rename", tr("Change the name"), typed_, name_, Seat::longest_name,
                            [this](std::string text) { typed_ = std::move(text); }});
        return ui::well(ui::column(
            {ui::flow({ui::text(tr("Change the name"), {theme::display(21)}), field.grown()}, 14),
             name_is_taken() ? ui::text(tr("Somebody else has that name."), {theme::bold(15), theme::red})
                             : ui::text(tr("The statistics come along."), ui::small_print)},
            4));
    }

    void ask_to_forget() {
        const auto forget = [this] {
            settings_.forget(name_);
            Dialog::close();
        };
        open_dialog<ConfirmDialog>(
            stage(), forget,
            Question{tr("Forget this player?"),
                     tr("Their token and aids are forgotten. Their games stay in History."), tr("Forget"),
                     "bin"});
    }

    void close() override {
        if (const std::string name = bare_name(typed_); !name.empty() && name != name_ && !name_is_taken()) {
            settings_.rename(name_, name);
        }
        Dialog::close();
    }

    SettingsInForce& settings_;
    const GameInfo& game_;
    int seat_;
    std::string name_; ///< Empty for a player who has none, and so is not remembered.
    std::string typed_;
};

} // namespace

void open_tokens(ui::Stage& stage, const Editable<Seats>& seats, int seat) {
    open_dialog<TokenDialog>(stage, seats.value, seat,
                             seats.edit([seat](Seats& all, int token) { take_token(all, seat, token); }));
}

void open_person(ui::Stage& stage, SettingsInForce& settings, const GameInfo& game, int seat) {
    settings.remember_seated();
    open_dialog<PersonDialog>(stage, settings, game, seat);
}

} // namespace pegs
