#include "support/process.hpp"

#include <fcntl.h>
#include <io.h>
#include <process.h>

#include <algorithm>
#include <array>
#include <cstdlib>
#include <regex>

// The tests have the game's manifest, so these narrow calls take UTF-8.
namespace pegs::test {
namespace {

/// As the C library will take it apart again.
std::string quoted_argument(const std::string& argument) {
    const std::string inner = std::regex_replace(argument, std::regex(R"re((\\*)")re"), R"($1$1\")");
    return '"' + inner + std::string(inner.size() - inner.find_last_not_of('\\') - 1, '\\') + '"';
}

} // namespace

void set_variable(const char* name, const std::string& value) {
    _putenv_s(name, value.c_str());
}

// The program inherits the streams and the environment, so for that time the test's own are changed.
Outcome run(const Command& command) {
    const TempDir files;
    const std::array streams{files.write("in", command.input), files.write("out", ""),
                             files.write("err", "")};
    std::map<std::string, std::string> before;
    for (const auto& [name, value] : command.environment) {
        const char* old = std::getenv(name.c_str());
        before[name] = old != nullptr ? old : "";
        set_variable(name.c_str(), value.value_or(""));
    }
    std::vector<std::string> words;
    std::ranges::transform(command.arguments, std::back_inserter(words), quoted_argument);
    std::vector<const char*> pointers(words.size() + 1);
    std::ranges::transform(words, pointers.begin(), [](const std::string& word) { return word.c_str(); });

    std::fflush(nullptr);
    const std::array own{_dup(0), _dup(1), _dup(2)};
    for (int stream = 0; const std::filesystem::path& file : streams) {
        const int opened = _wopen(file.c_str(), _O_RDWR | _O_BINARY);
        _dup2(opened, stream++);
        _close(opened);
    }
    const auto status = static_cast<int>(_spawnv(_P_WAIT, command.arguments.at(0).c_str(), pointers.data()));
    for (int stream = 0; const int kept : own) {
        _dup2(kept, stream++);
        _close(kept);
    }
    for (const auto& [name, value] : before) {
        set_variable(name.c_str(), value);
    }
    return {status, files.read("out"), files.read("err")};
}

} // namespace pegs::test
