#include "console/command_line.hpp"

// CLI11 is slow to compile, so no other file includes it.
#include <CLI/App.hpp>
#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>

#include <algorithm>
#include <cerrno>
#include <cstdio>
#include <cstring>
#include <iostream>
#include <map>

namespace pegs {
namespace {

/// The text last given for each flag, by its name.
using Given = std::map<std::string, std::string>;

struct WrongUsage : std::invalid_argument {
    using std::invalid_argument::invalid_argument;
};

std::vector<Flag> with_inherited(const Command& command, const std::vector<Flag>& inherited) {
    std::vector<Flag> flags = command.flags;
    std::ranges::copy_if(inherited, std::back_inserter(flags), [&](const Flag& flag) {
        return std::ranges::count(command.flags, flag.name, &Flag::name) == 0;
    });
    return flags;
}

CLI::Option* add_flag(CLI::App& app, const Flag& flag, Given& given) {
    if (flag.value.empty()) {
        const auto note = [&given, name = flag.name] { given[name] = ""; };
        return app.add_flag_callback(flag.name, note, flag.help)->disable_flag_override();
    }
    const auto keep = [&given, name = flag.name](const std::string& text) { given[name] = text; };
    CLI::Option* option = app.add_option_function<std::string>(flag.name, keep, flag.help);
    option->type_name(flag.value)->take_last();
    if (option->nonpositional()) {
        // A missing value reaches the reader as empty text, so that it can say what it accepts.
        option->expected(0, 1);
    }
    return option;
}

void declare_flag(CLI::App& app, const Flag& flag, Given& given) {
    CLI::Option* option = add_flag(app, flag, given);
    if (!flag.group.empty()) {
        option->group(flag.group);
    }
}

void declare_command(CLI::App& app, const Command& command, const std::vector<Flag>& inherited,
                     Given& given) {
    const std::vector<Flag> flags = with_inherited(command, inherited);
    app.allow_extras();
    app.set_help_flag("-h,--help", tr("Show this help"));
    declare_flag(app, {.name = "--version", .help = tr("Show the version")}, given);
    for (const Flag& flag : flags) {
        declare_flag(app, flag, given);
    }
    for (const Command& inner : command.commands) {
        app.require_subcommand(0, 1);
        CLI::App& inner_app = *app.add_subcommand(inner.name, inner.help)->ignore_case();
        if (!inner.other_spelling.empty()) {
            inner_app.alias(inner.other_spelling);
        }
        declare_command(inner_app, inner, flags, given);
    }
}

void read_flag(const Flag& flag, const Given& given) {
    const auto found = given.find(flag.name);
    if (found == given.end() && !flag.required) {
        return;
    }
    const std::string text = found == given.end() ? "" : found->second;
    try {
        flag.read(text);
    } catch (const BadValue& accepts) {
        throw WrongUsage(flag.name + (text.empty() ? "" : " '" + text + "'") + ": " + accepts.what());
    }
}

void refuse_strangers(const CLI::App& app) {
    for (const std::string& word : app.remaining(true)) {
        if (word != "--") {
            throw WrongUsage(tr("'{0}' is not understood here. Try --help for what is.", word));
        }
    }
}

void run_chosen(const CLI::App& app, const Command& command, const std::vector<Flag>& inherited,
                const Given& given) {
    const std::vector<Flag> flags = with_inherited(command, inherited);
    std::string names;
    for (const Command& inner : command.commands) {
        if (app.got_subcommand(inner.name)) {
            run_chosen(*app.get_subcommand(inner.name), inner, flags, given);
            return;
        }
        names += (names.empty() ? "" : ", ") + inner.name;
    }
    if (!names.empty()) {
        throw WrongUsage(tr("Give a command: {0}. Try --help for more.", names));
    }
    for (const Flag& flag : flags) {
        read_flag(flag, given);
    }
    if (command.run) {
        command.run();
    }
}

std::optional<int> parse_and_run(const Command& program, int argc, const char* const* argv) {
    Given given;
    CLI::App app(program.help, program.name);
    declare_command(app, program, {}, given);
    try {
        app.parse(argc, argv);
    } catch (const CLI::CallForHelp&) {
        print(app.help());
        return status_done;
    } catch (const CLI::ParseError& error) {
        throw WrongUsage(error.what());
    }
    if (given.contains("--version")) {
        print(program.name + " " PEGS_VERSION "\n");
        return status_done;
    }
    refuse_strangers(app);
    run_chosen(app, program, {}, given);
    return std::nullopt;
}

} // namespace

Flag switch_flag(std::string name, std::string help, bool& on) {
    return {.name = std::move(name), .help = std::move(help), .read = [&on](std::string_view) { on = true; }};
}

std::vector<Flag> together(const std::vector<std::vector<Flag>>& groups) {
    std::vector<Flag> flags;
    for (const std::vector<Flag>& group : groups) {
        flags.insert(flags.end(), group.begin(), group.end());
    }
    return flags;
}

std::optional<int> obey(const Command& program, int argc, const char* const* argv) {
    try {
        return parse_and_run(program, argc, argv);
    } catch (const std::exception& error) {
        std::cerr << program.name << ": " << error.what() << '\n';
        return dynamic_cast<const WrongUsage*>(&error) != nullptr ? status_wrong_usage : status_failed;
    }
}

void print(std::string_view text) {
    if (std::fwrite(text.data(), 1, text.size(), stdout) != text.size() || std::fflush(stdout) != 0) {
        throw std::runtime_error(tr("Cannot write to standard output: {0}", std::strerror(errno)));
    }
}

int read_choice(std::string_view text, const std::vector<std::string_view>& names) {
    if (const auto found = std::ranges::find(names, lower_case(text)); found != names.end()) {
        return static_cast<int>(found - names.begin());
    }
    throw BadValue(tr("Give one of these: {0}.", join(names, ", ")));
}

} // namespace pegs
