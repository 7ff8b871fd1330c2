#include "console/flag.hpp"

#include <algorithm>
#include <array>

namespace pegs {

void Flag::take(std::string_view text) const {
    if (!is_switch()) {
        read(text);
    } else if (const std::optional<bool> on = parse_state(text)) {
        read(*on ? "on" : "off");
    } else {
        throw BadValue(tr("Give true or false, or just {0} or {1}.", name, opposite()));
    }
}

CommandPath::CommandPath(const Command& program)
    : command(&program), group(program.group), flags(program.flags) {}

CommandPath CommandPath::then(const Command& inner) const {
    CommandPath path(inner);
    path.words = words.empty() ? inner.name : words + ' ' + inner.name;
    path.group = inner.group.empty() ? group : inner.group;
    std::ranges::copy_if(flags, std::back_inserter(path.flags), [&](const Flag& flag) {
        return std::ranges::count(inner.flags, flag.name, &Flag::name) == 0;
    });
    return path;
}

std::vector<std::string> CommandPath::spellings() const {
    std::vector<std::string> names{"--help", "--version"};
    for (const Flag& flag : flags) {
        if (!flag.is_argument() && concerns(flag.group)) {
            names.push_back(flag.name);
            if (flag.is_switch()) {
                names.push_back(flag.opposite());
            }
        }
    }
    return names;
}

std::vector<Flag> together(const std::vector<std::vector<Flag>>& groups) {
    std::vector<Flag> flags;
    for (const std::vector<Flag>& group : groups) {
        flags.insert(flags.end(), group.begin(), group.end());
    }
    return flags;
}

int read_choice(std::string_view text, const std::vector<std::string_view>& names) {
    if (const int place = place_of(names, lower_case(trimmed(text))); place < count_of(names)) {
        return place;
    }
    throw BadValue(tr("Give one of these: {0}.", join(names, ", ")));
}

std::optional<bool> parse_state(std::string_view text) {
    constexpr std::array<std::string_view, 8> by_turns{"true", "false", "on", "off", "yes", "no", "1", "0"};
    const int place = place_of(by_turns, lower_case(trimmed(text)));
    return place < count_of(by_turns) ? std::optional(place % 2 == 0) : std::nullopt;
}

std::vector<std::string_view> list_items(std::string_view text) {
    std::vector<std::string_view> items;
    for (const std::string_view piece : split(text, ",;")) {
        const std::vector<std::string_view> words = split(trimmed(piece), " \t");
        std::ranges::copy_if(words, std::back_inserter(items),
                             [&](std::string_view word) { return !word.empty() || words.size() == 1; });
    }
    return items;
}

std::string closed_up(std::string_view text, std::string_view sign) {
    return join(mapped(split(text, sign), trimmed), sign);
}

} // namespace pegs
