#include "console/completion.hpp"

#include <algorithm>

namespace pegs {
namespace {

std::vector<std::string> values_for(const Flag& flag, const CommandPath& path) {
    if (flag.is_switch()) {
        return {"true", "false"};
    }
    if (flag.value == "FILE" || flag.value == "DIR") {
        return {flag.value == "FILE" ? Offer::any_file : Offer::any_folder};
    }
    if (flag.offers.empty() && flag.value.find('|') != std::string::npos) {
        return mapped(split(flag.value, "|"), [](std::string_view word) { return std::string(word); });
    }
    std::vector<std::string> words;
    for (const Offer& offer : flag.offers) {
        if (path.concerns(offer.group) && std::ranges::count(words, offer.word) == 0) {
            words.push_back(offer.word);
        }
    }
    return words;
}

/// Once an argument has named a game, nothing of another game is offered.
void narrow_to_game(Arguments& typed) {
    for (const Flag& flag : typed.path.flags) {
        if (flag.is_argument() && typed.given.contains(flag.name)) {
            const auto named =
                std::ranges::find(flag.offers, lower_case(typed.given.at(flag.name)), &Offer::word);
            if (named != flag.offers.end() && !named->group.empty()) {
                typed.path.group = named->group;
            }
        }
    }
}

std::vector<std::string> words_on_offer(const Arguments& before, const std::string& previous,
                                        const std::string& current) {
    const CommandPath& path = before.path;
    for (const Flag& flag : path.flags) {
        const bool awaits_value = previous == flag.name && !flag.is_switch() && !current.starts_with('-');
        if (!flag.is_argument() && (awaits_value || current.starts_with(flag.name + '='))) {
            return values_for(flag, path);
        }
    }
    if (current.starts_with('-')) {
        return path.spellings();
    }
    for (const Flag& flag : path.flags) {
        if (flag.is_argument() && !before.given.contains(flag.name)) {
            return values_for(flag, path);
        }
    }
    std::vector<std::string> names = mapped(path.command->commands, &Command::name);
    if (!names.empty() && before.strangers.empty()) {
        names.emplace_back("help");
    }
    return names;
}

} // namespace

std::string completions(Arguments before, const std::string& previous, const std::string& current) {
    narrow_to_game(before);
    std::string lines;
    for (const std::string& word : words_on_offer(before, previous, current)) {
        lines += word + '\n';
    }
    return lines;
}

} // namespace pegs
