#include "store/formats.hpp"

#include "base/text.hpp"

#include <nlohmann/json.hpp>

namespace pegs::store {
namespace {

constexpr std::array<std::string_view, 4> brain_ids{"human", "easy", "clever", "perfect"};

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

Seat read_seat(const Fields& fields, int place, int tokens) {
    const auto name = fields.get("name", "").get<std::string>();
    const auto token = fields.get("token", place).get<std::int64_t>();
    const auto brain = fields.get("brain", "human").get<std::string>();
    if (!is_fit_name(name)) {
        fields.refuse("name");
    }
    if (token < 0 || token >= tokens) {
        fields.refuse("token");
    }
    const int known = place_of(brain_ids, brain);
    if (known == count_of(brain_ids)) {
        fields.refuse("brain");
    }
    return {name, static_cast<int>(token), static_cast<Brain>(known)};
}

std::vector<Seat> read_seats(const Fields& fields, int usual, int most) {
    const json list = fields.get("seats", json::array_t(to_size(usual), json::object()));
    if (list.empty() || std::ssize(list) > most) {
        fields.refuse("seats");
    }
    return tabulated(count_of(list), [&](int place) {
        return read_seat({nth(list, place), fields.file()}, place, most);
    });
}

} // namespace

json setup_to_json(const Setup& setup) {
    json object{{"rules", json::object()}};
    for (const HouseRule<AnyRules>& rule : setup.game().house_rules()) {
        object["rules"][rule.id] = rule.value(setup.rules);
    }
    setup.game().write_extras(setup.rules, object);
    object["seats"] = json::array();
    for (const Seat& seat : setup.seats) {
        object["seats"].push_back({{"name", seat.name},
                                   {"token", seat.token},
                                   {"brain", brain_ids.at(static_cast<std::size_t>(seat.brain))}});
    }
    object["aids"] = {{"count_yourself", setup.aids.count_yourself},
                      {"own_dice", setup.aids.own_dice},
                      {"guard", setup.aids.guard}};
    return object;
}

Setup setup_from_json(const GameInfo& game, const Fields& fields, StoredIn place) {
    const Fields aids = fields.within("aids");
    const Fields rules = fields.within("rules");
    Setup setup = game.usual();
    for (const HouseRule<AnyRules>& rule : game.house_rules()) {
        if (!rule.set_to(setup.rules, rules.get(rule.id, rule.value(setup.rules)).get<std::string>())) {
            rules.refuse(rule.id);
        }
    }
    setup.seats = read_seats(fields, setup.players(),
                             place == StoredIn::settings ? Seat::most_in_window : Seat::most_as_text);
    setup.aids = {aids.get("count_yourself", false).get<bool>(), aids.get("own_dice", false).get<bool>(),
                  aids.get("guard", false).get<bool>()};
    game.read_extras(fields, place, setup.rules);
    return setup;
}

} // namespace pegs::store
