#include "cli/programs.hpp"

#include "cli/shared_flags.hpp"
#include "store/link.hpp"

#include <algorithm>
#include <map>

namespace pegs {
namespace {

constexpr std::size_t longest_quote = 40;

std::string name_in_link(const Flag& flag) {
    return flag.is_argument() ? flag.name : flag.name.substr(2);
}

/// Notes the text for the flag that a part of the link names. Returns false if it names none.
bool sort_part(const LinkPart& part, const std::vector<Flag>& flags,
               std::map<std::string, std::string>& given) {
    for (const Flag& flag : flags) {
        if (part.name == name_in_link(flag)) {
            given[flag.name] = flag.is_switch() && part.value.empty() ? "true" : part.value;
            return true;
        }
        if (flag.is_switch() && "--" + part.name == flag.opposite() && part.value.empty()) {
            given[flag.name] = "false";
            return true;
        }
    }
    return false;
}

void take_fragment(SharedFlags& shared, WindowFlags& window, std::string_view fragment) {
    shared.given().in_link = true;
    std::vector<Flag> flags = window_command(shared, window).flags;
    std::erase_if(flags, [](const Flag& flag) {
        return flag.name == "--data-dir" || flag.name == "--size" || flag.name == "--link" ||
               flag.name == "--page-address";
    });

    LinkParts strangers = store::parse_link(fragment);
    const bool whole = store::take_check(strangers);
    std::map<std::string, std::string> given;
    std::erase_if(strangers, [&](const LinkPart& part) { return sort_part(part, flags, given); });
    window.trace = parse_state(given.contains("--trace") ? given.at("--trace") : "").value_or(false);

    if (fragment.size() > store::longest_link) {
        throw std::runtime_error(store::link_is_too_long());
    }
    if (!whole) {
        throw std::runtime_error(
            tr("The link is damaged: part of it is missing or has been changed. Ask for it again."));
    }
    if (!strangers.empty()) {
        const auto& [name, value] = strangers.front();
        throw std::runtime_error(tr("The link has a part that means nothing to this game: “{0}”.",
                                    printable(value.empty() ? name : name + '=' + value, longest_quote)));
    }
    for (const Flag& flag : flags) {
        try {
            if (given.contains(flag.name)) {
                flag.take(given.at(flag.name));
            }
        } catch (const BadValue& accepts) {
            throw std::runtime_error(tr("In the link, {0} cannot be “{1}”. {2}", name_in_link(flag),
                                        printable(given.at(flag.name), longest_quote), accepts.what()));
        }
    }
}

} // namespace

void take_link(SharedFlags& shared, WindowFlags& window, std::string_view link) {
    const std::size_t sign = link.find('#');
    if (sign == std::string_view::npos && link.find('=') == std::string_view::npos) {
        throw std::runtime_error(
            tr("This is not a link to a game. Such a link has a part that starts with #."));
    }
    take_fragment(shared, window, trimmed(link.substr(sign + 1)));
    if (shared.given().game == nullptr) {
        throw std::runtime_error(tr("The link names no game. It may have been cut short."));
    }
    shared.given().rules_are_linked = true;
}

void read_link(const GameModules& modules, std::string_view fragment, WindowFlags& window) {
    SharedFlags shared(modules);
    take_fragment(shared, window, fragment);
    window_command(shared, window).run();
}

Launch launch_by_link(const GameModules& modules, std::string_view link) {
    SharedFlags shared(modules);
    WindowFlags window;
    take_link(shared, window, link);
    window_command(shared, window).run();
    return window.launch;
}

} // namespace pegs
