#include "store/formats.hpp"

#include "base/text.hpp"

#include <nlohmann/json.hpp>

namespace pegs::store {
namespace {

using nlohmann::json;

/// Short enough, and with no control characters. Where a name is typed, a letter with its accents or a
/// joined emoji is one character, so only the code points that surely start one are held to the limit.
bool is_fit_name(std::string_view name) {
    constexpr char32_t first_accent = 0x300;
    constexpr char32_t joiner = 0x200D;
    constexpr int most_points_in_character = 12;
    const std::u32string points = code_points(name);
    int characters = 0;
    char32_t before = 0;
    for (const char32_t point : points) {
        characters += point < first_accent && before != joiner ? 1 : 0;
        before = point;
    }
    return characters <= Seat::longest_name &&
           count_of(points) <= Seat::longest_name * most_points_in_character &&
           std::ranges::none_of(points, [](char32_t point) { return point < U' '; });
}

json aids_to_json(const Aids& aids) {
    return {{"count_yourself", aids.count_yourself}, {"guard", aids.guard}, {"take_back", aids.take_back}};
}

Aids read_aids(const Fields& owner, const Aids& usual) {
    const Fields aids = owner.within("aids");
    return {aids.get("count_yourself", usual.count_yourself).get<bool>(),
            aids.get("guard", usual.guard).get<bool>(), aids.get("take_back", usual.take_back).get<bool>()};
}

/// A person who has no aids of their own has the table's, which are all that 1.0 reads and writes.
Seat read_seat(const Fields& fields, int place, int tokens, const Aids& of_table) {
    const auto name = fields.get("name", "").get<std::string>();
    const int token = fields.whole("token", fields.get("token", place), 0, tokens - 1);
    const auto brain = fields.get("brain", "human").get<std::string>();
    if (!is_fit_name(name)) {
        fields.refuse("name");
    }

    const int known = place_of(brain_ids, brain);
    if (known == count_of(brain_ids)) {
        fields.refuse("brain");
    }
    return {name, token, static_cast<Brain>(known), known == 0 ? read_aids(fields, of_table) : Aids{}};
}

std::vector<Seat> read_seats(const Fields& fields, int usual, int most) {
    const json list = fields.get("seats", json::array_t(to_size(usual), json::object()));
    if (list.empty() || std::ssize(list) > most) {
        fields.refuse("seats");
    }
    return tabulated(count_of(list), [&](int place) {
        return read_seat({nth(list, place), fields.file()}, place, most, read_aids(fields, {}));
    });
}

Series read_series(const Fields& fields, int players) {
    constexpr int most_wins = 999'999;
    const json wins = fields.get("wins", json::array());
    if (!wins.empty() && count_of(wins) != players) {
        fields.refuse("wins");
    }
    return {fields.get("take_turns", false).get<bool>(),
            fields.whole("first", fields.get("first", 0), 0, players - 1),
            mapped(wins, [&](const json& count) { return fields.whole("wins", count, 0, most_wins); }),
            fields.get("played_on", false).get<bool>()};
}

} // namespace

// A saved game leaves out what 1.0 would not have written, unless it is needed.
json setup_to_json(const Setup& setup, StoredIn place) {
    const GameInfo& game = setup.game();
    const bool whole = place == StoredIn::settings;
    json object{{"rules", json::object()}};
    for (const HouseRule<AnyRules>& rule : game.house_rules()) {
        if (whole || !game.added_rules.contains(rule.id) || rule.get(setup.rules) != 0) {
            object["rules"][rule.id] = rule.value(setup.rules);
        }
    }
    game.write_extras(setup.rules, object);
    const Aids of_table{setup.anyone_has(&Aids::count_yourself), setup.anyone_has(&Aids::guard)};
    object["aids"] = {
        {"count_yourself", of_table.count_yourself}, {"own_dice", setup.own_dice}, {"guard", of_table.guard}};
    object["seats"] = json::array();
    for (const Seat& seat : setup.seats) {
        object["seats"].push_back({{"name", seat.name},
                                   {"token", seat.token},
                                   {"brain", brain_ids.at(static_cast<std::size_t>(seat.brain))}});
        if (whole || (!seat.is_computer() && seat.aids != of_table)) {
            object["seats"].back()["aids"] = aids_to_json(seat.aids);
        }
    }
    if (const Series& series = setup.series; series != Series{}) {
        object["series"] = {{"take_turns", series.take_turns},
                            {"first", series.first},
                            {"wins", series.wins},
                            {"played_on", series.played_on}};
    }
    return object;
}

json people_to_json(const People& people) {
    return mapped(people, [](const Person& person) {
        const json former = mapped(person.former_names, [](const FormerName& one) {
            return json{{"name", one.name}, {"until", one.until}};
        });
        return json{{"name", person.name},
                    {"token", person.token},
                    {"aids", aids_to_json(person.aids)},
                    {"former_names", former}};
    });
}

People people_from_json(const Fields& settings) {
    People people;
    for (const json& entry : settings.get("people", json::array())) {
        const Fields fields(entry, settings.file());
        const std::size_t known = people.size();
        remember(people, {read_seat(fields, 0, Seat::most_in_window, {})});
        for (const json& entry_of_name : fields.get("former_names", json::array())) {
            const Fields former(entry_of_name, settings.file());
            const json until = former.get("until", 0);
            if (until.is_number_integer() && people.size() > known) {
                people.back().former_names.push_back(
                    {former.need("name", "").get<std::string>(), until.get<Timestamp>()});
            }
        }
    }
    return people;
}

Setup setup_from_json(const GameInfo& game, const Fields& fields, StoredIn place) {
    const Fields rules = fields.within("rules");
    Setup setup = game.usual();
    for (const HouseRule<AnyRules>& rule : game.house_rules()) {
        if (!rule.set_to(setup.rules, rules.get(rule.id, rule.value(setup.rules)).get<std::string>())) {
            rules.refuse(rule.id);
        }
    }
    setup.seats = read_seats(fields, setup.players(),
                             place == StoredIn::settings ? Seat::most_in_window : Seat::most_as_text);
    setup.own_dice = fields.within("aids").get("own_dice", false).get<bool>();
    if (place == StoredIn::settings) {
        fill_seats(setup);
    } else if (setup.players() < game.fewest_players(setup.rules)) {
        fields.refuse("seats");
    } else {
        setup.series = read_series(fields.within("series"), setup.players());
    }
    game.read_extras(fields, place, setup.rules);
    return setup;
}

} // namespace pegs::store
