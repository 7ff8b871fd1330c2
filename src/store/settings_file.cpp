#include "store/formats.hpp"

#include "base/text.hpp"

#include <nlohmann/json.hpp>

#include <algorithm>
#include <utility>

namespace pegs::store {
namespace {

constexpr int settings_format = 1;
/// What "larger_text" means, which is all that 1.0 reads and writes.
constexpr int larger_text_size = 120;
constexpr int longest_window_side = 8192;

/// One that is missing or makes no sense keeps its default: it is no reason to give up the rest.
Preferences preferences_from(const nlohmann::json& object) {
    Preferences chosen;
    const auto read_switch = [&](const char* key, bool& on) {
        if (const auto value = object.find(key); value != object.end() && value->is_boolean()) {
            on = value->get<bool>();
        }
    };
    const auto read_number = [&](const char* key, int& number, int least, int most) {
        if (const auto value = object.find(key); value != object.end() && value->is_number()) {
            number = static_cast<int>(std::clamp<double>(value->get<double>(), least, most));
        }
    };
    const auto read_text = [&](const char* key, std::string& text) {
        if (const auto value = object.find(key); value != object.end() && value->is_string()) {
            text = value->get<std::string>();
        }
    };
    bool larger_text = false;
    read_switch("larger_text", larger_text);
    chosen.text_size = larger_text ? larger_text_size : chosen.text_size;
    read_number("text_size", chosen.text_size, Preferences::smallest_text, Preferences::largest_text);
    read_number("volume", chosen.volume, 0, Preferences::loudest);
    read_number("window_width", chosen.window.width, 0, longest_window_side);
    read_number("window_height", chosen.window.height, 0, longest_window_side);
    read_switch("muted", chosen.muted);
    read_switch("fullscreen", chosen.fullscreen);
    read_switch("high_contrast", chosen.high_contrast);
    read_switch("voice", chosen.voice);
    read_switch("reduced_motion", chosen.reduced_motion);
    read_switch("show_odds", chosen.show_odds);
    if (const auto speed = object.find("speed"); speed != object.end() && speed->is_string()) {
        if (const int id = place_of(speed_ids, speed->get<std::string>()); id < count_of(speed_ids)) {
            chosen.speed = static_cast<Speed>(id);
        }
    }
    read_text("language", chosen.language);
    read_text("set", chosen.set);
    return chosen;
}

/// Takes one of `before`'s seats out of a later list. Null if it was removed.
nlohmann::json take_seat(nlohmann::json& later, const nlohmann::json& before, std::size_t place) {
    const auto has_its_token = [&](const nlohmann::json& seat) {
        return seat.is_object() && seat.at("token") == before[place].at("token");
    };
    const auto found =
        later.size() == before.size() ? later.end() : std::find_if(later.begin(), later.end(), has_its_token);
    if (found != later.end()) {
        return std::exchange(*found, nullptr);
    }
    return later.size() >= before.size() ? std::exchange(later[place], nullptr) : nullptr;
}

/// Key by key and seat by seat; but a board is changed whole.
nlohmann::json merged(nlohmann::json stored, const nlohmann::json& before, nlohmann::json after) {
    if (before == after || stored == before || !after.is_structured() || after.contains("squares")) {
        return before == after ? stored : after;
    }
    if (after.is_object()) {
        for (const auto& [key, value] : before.items()) {
            after[key] = merged(stored[key], value, after[key]);
        }
        return after;
    }
    nlohmann::json seats = nlohmann::json::array();
    for (std::size_t place = 0; place < before.size(); ++place) {
        const nlohmann::json theirs = take_seat(stored, before, place);
        const nlohmann::json mine = take_seat(after, before, place);
        if (!theirs.is_null() && !mine.is_null()) {
            seats.push_back(merged(theirs, before[place], mine));
        }
    }
    for (const nlohmann::json* added : {&stored, &after}) {
        std::copy_if(added->begin(), added->end(), std::back_inserter(seats),
                     [&](const nlohmann::json& seat) {
                         return !seat.is_null() && count_of(seats) < Seat::most_in_window;
                     });
    }
    // Between them, two windows may have removed every seat.
    return seats.empty() ? nlohmann::json::array({before.front()}) : seats;
}

/// Person by person.
People merged(People stored, const People& before, const People& after) {
    std::erase_if(stored, [&](const Person& person) {
        return std::ranges::count(before, person.name, &Person::name) >
               std::ranges::count(after, person.name, &Person::name);
    });
    for (const Person& person : after) {
        if (std::ranges::count(before, person) == 0) {
            const int place = place_of(stored, person.name, &Person::name);
            stored.resize(std::max(stored.size(), to_size(place + 1)));
            nth(stored, place) = person;
        }
    }
    return stored;
}

/// Two good changes may not go together: one window's dice and another's board, or one token for two seats.
Setup fitted_together(const nlohmann::json& both, const Setup& mine) {
    const auto read = [&](const nlohmann::json& object) {
        return setup_from_json(mine.game(), {object, {}}, StoredIn::settings);
    };
    Setup setup = mine;
    try {
        setup = read(both);
    } catch (const FileError&) {
        setup = read({{"seats", both.at("seats")}, {"aids", both.at("aids")}});
        setup.rules = mine.rules;
    }
    for (auto seat = setup.seats.begin(); seat != setup.seats.end(); ++seat) {
        while (std::ranges::count(setup.seats.begin(), seat, seat->token, &Seat::token) > 0) {
            seat->token = (seat->token + 1) % Seat::most_in_window;
        }
    }
    return setup;
}

} // namespace

Settings usual_settings(const Games& games) {
    Settings settings;
    for (const GameInfo* game : games) {
        settings.setups.emplace(game, game->usual());
    }
    return settings;
}

Settings parse_settings(std::string_view bytes, const std::filesystem::path& file, const Games& games) {
    const nlohmann::json object = parse_json(decode_text(bytes), file);
    Fields(object, file).require_format(settings_format);
    Settings settings;
    settings.preferences = preferences_from(object);
    settings.people = people_from_json({object, file});
    for (const GameInfo* game : games) {
        const nlohmann::json setup = object.value(std::string(game->id), nlohmann::json::object());
        settings.setups.emplace(game, setup_from_json(*game, {setup, file}, StoredIn::settings));
    }
    return settings;
}

std::string settings_text(const Settings& settings) {
    const Preferences& chosen = settings.preferences;
    nlohmann::json object{{"format", settings_format},
                          {"speed", speed_ids.at(static_cast<std::size_t>(chosen.speed))},
                          {"volume", chosen.volume},
                          {"muted", chosen.muted},
                          {"fullscreen", chosen.fullscreen},
                          {"language", chosen.language},
                          {"set", chosen.set},
                          {"people", people_to_json(settings.people)},
                          {"text_size", chosen.text_size},
                          {"larger_text", chosen.text_size > Preferences::smallest_text},
                          {"reduced_motion", chosen.reduced_motion},
                          {"show_odds", chosen.show_odds},
                          {"high_contrast", chosen.high_contrast},
                          {"voice", chosen.voice},
                          {"window_width", chosen.window.width},
                          {"window_height", chosen.window.height}};
    for (const auto& [game, setup] : settings.setups) {
        object[std::string(game->id)] = setup_to_json(setup, StoredIn::settings);
    }
    return object.dump(2, ' ', false, nlohmann::json::error_handler_t::replace) + '\n';
}

Settings with_changes(const Settings& stored, const Settings& before, const Settings& after) {
    const auto as_json = [](Settings settings) {
        settings.people.clear();
        return nlohmann::json::parse(settings_text(settings));
    };
    const nlohmann::json object = merged(as_json(stored), as_json(before), as_json(after));
    Settings result{.preferences = preferences_from(object),
                    .people = merged(stored.people, before.people, after.people)};
    for (const auto& [game, mine] : after.setups) {
        result.setups.emplace(game, fitted_together(object.at(std::string(game->id)), mine));
    }
    return result;
}

} // namespace pegs::store
