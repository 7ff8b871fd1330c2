// pegs-manual-page PROGRAM < PAGE
// Prints a manual page, with its lines ".\" COMMANDS" and ".\" OPTIONS" filled in from the program's own
// table.

#include "cli/programs.hpp"
#include "cli/shared_flags.hpp"
#include "console/help.hpp"
#include "games/all.hpp"

#include <iostream>
#include <utility>

namespace {

using namespace pegs;

std::string roff(std::string_view text) {
    const auto escaped = [](std::string_view line) {
        // A line that starts with a dot or a quote would be taken for a request.
        const std::string guard = line.starts_with('.') || line.starts_with('\'') ? "\\&" : "";
        return guard + join(split(join(split(line, "\\"), "\\e"), "-"), "\\-");
    };
    return join(mapped(split(text, "\n"), escaped), "\n.br\n");
}

std::string roff_item(const HelpEntry& entry) {
    return ".TP\n.B " + roff(entry.term) + '\n' + roff(entry.meaning) + '\n';
}

std::string options_section(const CommandPath& program) {
    std::string text;
    std::string group;
    for (const HelpEntry& entry : flag_entries(program)) {
        if (std::exchange(group, entry.group) != entry.group) {
            text += ".SS " + roff(group) + '\n';
        }
        text += roff_item(entry);
    }
    return text;
}

/// Each command shows only the flags that the whole program does not share.
std::string commands_section(const CommandPath& outer, const std::vector<HelpEntry>& shared) {
    std::string text;
    for (const Command& command : outer.command->commands) {
        const CommandPath path = outer.then(command);
        const HelpEntry heading = help_entry(command);
        text +=
            ".SS " + roff(trimmed(outer.words + ' ' + heading.term)) + '\n' + roff(heading.meaning) + ".\n";
        for (const HelpEntry& entry : flag_entries(path)) {
            text += std::ranges::count(shared, entry) == 0 ? roff_item(entry) : "";
        }
        text += commands_section(path, shared);
    }
    return text;
}

void print_page(std::string_view name) {
    SharedFlags shared(all_games());
    WindowFlags window;
    const Command in_window = window_command(shared, window);
    const Command as_text = text_command(shared);
    const CommandPath program(name == in_window.name ? in_window : as_text);
    for (std::string line; std::getline(std::cin, line);) {
        if (line == R"(.\" OPTIONS)") {
            print(options_section(program));
        } else if (line == R"(.\" COMMANDS)") {
            print(commands_section(program, flag_entries(program)));
        } else {
            print(line + '\n');
        }
    }
}

} // namespace

int main(int argc, char** argv) {
    try {
        print_page(argv[argc - 1]);
        return EXIT_SUCCESS;
    } catch (const std::exception& error) {
        std::cerr << error.what() << '\n';
        return EXIT_FAILURE;
    }
}
