#include "console/command_line.hpp"

#include "console/completion.hpp"
#include "console/help.hpp"
#include "console/mistakes.hpp"
#include "console/terminal.hpp"

// CLI11 is slow to compile, so no other file includes it. It only sorts the words: all that is said is ours.
#include <CLI/App.hpp>
#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>

#include <algorithm>
#include <iostream>

namespace pegs {
namespace {

struct WrongUsage : std::runtime_error {
    using std::runtime_error::runtime_error;
};

auto keeper(Arguments& arguments, const std::string& name) {
    return [&arguments, name](const std::string& text) { arguments.given[name] = text; };
}

void declare_flag(CLI::App& app, const Flag& flag, Arguments& arguments) {
    if (flag.is_switch()) {
        app.add_flag(flag.name + ",!" + flag.opposite())->each(keeper(arguments, flag.name));
        return;
    }
    CLI::Option* option =
        app.add_option_function<std::string>(flag.name, keeper(arguments, flag.name))->take_last();
    if (!flag.is_argument()) {
        // A missing value reaches the reader as empty text, so that it can say what it accepts.
        option->expected(0, 1);
    }
}

void declare_command(CLI::App& app, const CommandPath& path, Arguments& arguments) {
    // On Windows it would take "/saves/game.json" for a flag.
    app.allow_extras()->allow_windows_style_options(false)->set_help_flag();
    // Otherwise newer versions take the argument "board" and the flag "--board" for one.
    app.option_defaults()->configurable(false);
    app.add_flag("-h,--help")->each(keeper(arguments, "--help"));
    app.add_flag("--version")->each(keeper(arguments, "--version"));
    for (const Flag& flag : path.flags) {
        declare_flag(app, flag, arguments);
    }
    for (const Command& inner : path.command->commands) {
        app.require_subcommand(0, 1);
        CLI::App& inner_app = *app.add_subcommand(inner.name)->ignore_case();
        if (!inner.other_spelling.empty()) {
            inner_app.alias(inner.other_spelling);
        }
        declare_command(inner_app, path.then(inner), arguments);
    }
}

CommandPath chosen_in(const CLI::App& app, const CommandPath& path) {
    for (const Command& inner : path.command->commands) {
        if (app.got_subcommand(inner.name)) {
            return chosen_in(*app.get_subcommand(inner.name), path.then(inner));
        }
    }
    return path;
}

Arguments sort_words(const Command& program, const std::vector<std::string>& words) {
    Arguments arguments{CommandPath(program)};
    CLI::App app;
    declare_command(app, arguments.path, arguments);
    try {
        app.parse(std::vector(words.rbegin(), words.rend()));
    } catch (const std::exception&) {
        throw WrongUsage(tr("This command line is not understood. Try --help for what is."));
    }
    arguments.path = chosen_in(app, arguments.path);
    arguments.strangers = app.remaining(true);
    std::erase(arguments.strangers, "--");
    return arguments;
}

/// Takes out the word "help", unless it stands where it may be the name of a file.
bool take_help_word(Arguments& arguments) {
    const auto is_help = [](const std::string& word) { return lower_case(word) == "help"; };
    return std::erase_if(arguments.strangers, is_help) > 0 ||
           std::ranges::any_of(arguments.path.flags, [&](const Flag& flag) {
               return flag.is_argument() && flag.value.find('|') != std::string::npos &&
                      arguments.given.contains(flag.name) && is_help(arguments.given.at(flag.name));
           });
}

void read_flag(const Flag& flag, const Arguments& arguments) {
    const bool given = arguments.given.contains(flag.name);
    if (!given && !flag.required) {
        return;
    }
    const std::string text = given ? arguments.given.at(flag.name) : "";
    try {
        flag.take(text);
    } catch (const BadValue& accepts) {
        const bool has_value = !text.empty() && !(flag.is_switch() && parse_state(text));
        throw WrongUsage(flag.name + (has_value ? ' ' + in_quotes(text) : "") + ": " + accepts.what());
    }
}

std::optional<int> parse_and_run(const Command& program, const std::vector<std::string>& words) {
    if (words.size() >= 2 && words.front() == "--complete") {
        const std::vector before(words.begin() + 1, words.end() - 1);
        print(completions(sort_words(program, before), words[words.size() - 2], words.back()));
        return status_done;
    }
    Arguments arguments = sort_words(program, words);
    const Command& command = *arguments.path.command;
    const bool help_word = take_help_word(arguments);
    const bool unknown_command = !command.commands.empty() && !arguments.strangers.empty();
    if (arguments.given.contains("--help") || (help_word && !unknown_command)) {
        print(help_text(program.name, arguments.path));
        return status_done;
    }
    if (arguments.given.contains("--version")) {
        print(program.name + " " PEGS_VERSION "\n");
        return status_done;
    }
    if (const auto mistake = mistake_in(program, arguments)) {
        throw WrongUsage(*mistake);
    }
    for (const Flag& flag : arguments.path.flags) {
        read_flag(flag, arguments);
    }
    command.run();
    return std::nullopt;
}

} // namespace

std::optional<int> obey(const Command& program, int argc, const char* const* argv) {
    try {
        return parse_and_run(program, {argv + std::min(argc, 1), argv + argc});
    } catch (const std::exception& error) {
        std::cerr << program.name << ": " << sentence_for(error) << '\n';
        return dynamic_cast<const WrongUsage*>(&error) != nullptr ? status_wrong_usage : status_failed;
    }
}

} // namespace pegs
