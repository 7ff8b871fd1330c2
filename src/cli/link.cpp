#include "cli/programs.hpp"

#include "cli/shared_flags.hpp"

#include <algorithm>
#include <charconv>
#include <map>

namespace pegs {
namespace {

constexpr std::size_t longest_quote = 40;

/// As `URLSearchParams` reads it.
std::string form_decoded(std::string_view text) {
    std::string bytes;
    for (std::size_t at = 0; at < text.size(); ++at) {
        unsigned char byte = 0;
        const char* const digits = text.data() + at + 1;
        if (text[at] == '%' && at + 2 < text.size() &&
            std::from_chars(digits, digits + 2, byte, 16).ptr == digits + 2) {
            bytes += static_cast<char>(byte);
            at += 2;
        } else {
            bytes += text[at] == '+' ? ' ' : text[at];
        }
    }
    return bytes;
}

std::string name_in_link(const Flag& flag) {
    return flag.is_argument() ? flag.name : flag.name.substr(2);
}

/// Notes the text for the flag that a part of the link names. Returns false if it names none.
bool sort_part(std::string_view part, const std::vector<Flag>& flags,
               std::map<std::string, std::string>& given) {
    const std::size_t sign = std::min(part.find('='), part.size());
    const std::string name = form_decoded(part.substr(0, sign));
    const std::string text = form_decoded(part.substr(std::min(sign + 1, part.size())));
    for (const Flag& flag : flags) {
        if (name == name_in_link(flag)) {
            given[flag.name] = flag.is_switch() && text.empty() ? "true" : text;
            return true;
        }
        if (flag.is_switch() && "--" + name == flag.opposite() && text.empty()) {
            given[flag.name] = "false";
            return true;
        }
    }
    return part.empty();
}

} // namespace

void read_link(const GameModules& modules, std::string_view fragment, WindowFlags& window) {
    SharedFlags shared(modules);
    shared.given().in_link = true;
    Command command = window_command(shared, window);
    std::erase_if(command.flags,
                  [](const Flag& flag) { return flag.name == "--data-dir" || flag.name == "--size"; });

    std::map<std::string, std::string> given;
    std::vector<std::string_view> strangers = split(fragment, "&");
    std::erase_if(strangers, [&](std::string_view part) { return sort_part(part, command.flags, given); });
    window.trace = parse_state(given.contains("--trace") ? given.at("--trace") : "").value_or(false);
    if (fragment.size() > longest_link) {
        throw BadValue(tr("The link is too long; the limit is {0} KiB.", longest_link >> 10U));
    }
    if (!strangers.empty()) {
        throw BadValue(tr("The link has a part that means nothing to this game: “{0}”.",
                          printable(form_decoded(strangers.front()), longest_quote)));
    }
    for (const Flag& flag : command.flags) {
        try {
            if (given.contains(flag.name)) {
                flag.take(given.at(flag.name));
            }
        } catch (const BadValue& accepts) {
            throw BadValue(tr("In the link, {0} cannot be “{1}”. {2}", name_in_link(flag),
                              printable(given.at(flag.name), longest_quote), accepts.what()));
        }
    }
    command.run();
}

} // namespace pegs
