#include "player/player.hpp"

#include "cli/programs.hpp"

#include <nlohmann/json.hpp>

namespace pegs::test {
namespace {

std::vector<nlohmann::json> lines_of_kind(const std::string& trace, const std::string& event) {
    std::vector<nlohmann::json> found;
    std::istringstream lines(trace);
    for (std::string line; std::getline(lines, line);) {
        if (auto parsed = nlohmann::json::parse(line); parsed.at("event") == event) {
            found.push_back(std::move(parsed));
        }
    }
    return found;
}

} // namespace

Player::Player(const Launch& launch, Size window, const std::filesystem::path& data, const ui::Ruler* ruler,
               Languages languages, const GameModules& games, std::optional<ui::Browser> browser)
    : data_(data.empty() ? own_data_.path() : data),
      stage_(ruler == nullptr ? ruler_ : *ruler, std::move(browser)),
      app_(games, stage_, worker_, launch, data_, {}, std::move(languages)) {
    app_.read_links_with(std::bind_front(launch_by_link, games));
    stage_.resize(window);
    send(ui::WindowChanged{});
}

void Player::send(const ui::Input& input) {
    stage_.apply_changes();
    stage_.handle(input);
    if (stage_.running()) {
        follow();
        trace_.presented(stage_, page());
    }
}

void Player::click(const std::string& id) {
    ui::Control wanted = control(id);
    if (!wanted.in_view()) {
        const ui::Scroller& scroller = wanted.scroller.value();
        send(ui::PointerMoved{scroller.view.centre() * stage_.scale()});
        send(ui::WheelTurned{(scroller.offset_for(wanted.box) - scroller.offset) / ui::wheel_line});
        wanted = control(id);
    }
    click_at(wanted.box.centre());
}

void Player::click_at(Point at) {
    send(ui::PointerPressed{at * stage_.scale()});
    send(ui::PointerReleased{at * stage_.scale()});
}

void Player::press(ui::Key key) {
    send(ui::KeyPressed{key});
}

void Player::click_each(std::initializer_list<const char*> ids) {
    for (const char* id : ids) {
        click(id);
    }
}

void Player::press_each(std::initializer_list<ui::Key> keys) {
    for (const ui::Key key : keys) {
        press(key);
    }
}

void Player::drop(const std::filesystem::path& file) {
    send(ui::FileDropped{file.string()});
}

void Player::type(char character) {
    send(ui::KeyPressed{ui::Key::character, character});
}

void Player::wait(Seconds length) {
    for (long steps = std::lround(length / ui::step_length); steps > 0; --steps) {
        stage_.step(ui::step_length);
        follow();
    }
}

void Player::follow() {
    trace_.changed(stage_);
    for (const ui::Sentence& sentence : stage_.take_said()) {
        trace_.said(sentence);
        if (sentence.for_readers) {
            heard_.push_back(sentence.text);
        }
    }
}

void Player::settle() {
    while (stage_.top().busy()) {
        worker_.work_for();
        wait(ui::step_length);
    }
}

void Player::finish_work() {
    // Drawing is what asks for work, and one result can lead to asking for another.
    do {
        send(ui::Woken{});
    } while (worker_.work_for());
}

bool Player::offers(const std::string& id) {
    return std::ranges::count(page().controls(), id, &ui::Control::id) > 0;
}

ui::Control Player::control(const std::string& id) {
    const ui::Page seen = page();
    for (const ui::Control& control : seen.controls()) {
        if (control.id == id) {
            return control;
        }
    }
    throw std::out_of_range("no control " + id + " on " + screen());
}

bool Player::reads(const std::string& words) {
    return words_on(page()).find(words) != std::string::npos;
}

std::vector<ui::Picture> Player::pictures(const std::string& key) {
    const ui::Page seen = page();
    std::vector<ui::Picture> found;
    for (const ui::Mark& mark : seen.canvas().marks) {
        if (const auto* picture = std::get_if<ui::Picture>(&mark);
            picture != nullptr && picture->key.starts_with(key)) {
            found.push_back(*picture);
        }
    }
    return found;
}

std::string Player::traced(const std::string& event, const std::string& key) const {
    const auto lines = lines_of_kind(out_.str(), event);
    return lines.empty() ? "none" : lines.back().at(key).dump();
}

int Player::count_traced(const std::string& event) const {
    return static_cast<int>(lines_of_kind(out_.str(), event).size());
}

Launch launch(const GameInfo& game, std::vector<Roll> rolls, Speed speed) {
    return {.game = &game, .cup = {1, std::move(rolls)}, .speed = speed};
}

Launch snakes_table(const SetupOf<snakes::Game>& setup, std::vector<Roll> rolls, Speed speed) {
    Launch start = launch(snakes::info(), std::move(rolls), speed);
    start.setups.insert_or_assign(&snakes::info(), setup);
    return start;
}

Launch elimination_table(const SetupOf<elimination::Game>& setup, std::vector<Roll> rolls, Speed speed) {
    Launch start = launch(elimination::info(), std::move(rolls), speed);
    start.setups.insert_or_assign(&elimination::info(), setup);
    return start;
}

std::string words_on(const ui::Page& page) {
    std::string all;
    for (const ui::Mark& mark : page.canvas().marks) {
        if (const auto* text = std::get_if<ui::Text>(&mark)) {
            all += text->text + ' ';
        }
    }
    return all;
}

} // namespace pegs::test
