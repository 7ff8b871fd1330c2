#pragma once

#include "console/flag.hpp"
#include "console/progress.hpp"
#include "console/terminal.hpp"
#include "draw/paper.hpp"
#include "engine/game_info.hpp"
#include "engine/solver.hpp"

#include <filesystem>

namespace pegs {

/// What both programs can be told: which game, by which rules, for how many, and with which dice.
struct GameFlags {
    const GameInfo* game = nullptr;
    Setups setups; ///< Only for the games that a flag was about.
    std::optional<std::filesystem::path> data_dir;
    std::optional<std::filesystem::path> output_file; ///< What the command is to write.
    std::optional<Seed> seed;
    std::vector<Roll> rolls;
    std::function<std::vector<std::string>()> warnings; ///< About the files that they name.
    bool in_link = false;          ///< Where a flag would name a file, it holds the file's text.
    bool rules_are_linked = false; ///< `--link` has given them, so no flag may.

    /// Whether this game was named, or none was.
    bool may_be(const GameInfo& one) const { return game == nullptr || game == &one; }
    /// With a random seed if none was given.
    DiceCup cup() const { return {seed ? *seed : random_seed(), rolls}; }
    std::filesystem::path data_root() const;
    /// Each throws if the command would write over what it is to read, by whatever name.
    void protect(const std::filesystem::path& input_file) const;
    void protect_standard_input() const;
    /// The defaults and the flags, for a flag to change.
    Setup& edit(const GameInfo& one) { return setups.try_emplace(&one, one.usual()).first->second; }
};

/// What `analyse` and `simulate` are told, beyond the table.
struct OddsQuestion {
    bool as_json = false;
    bool as_csv = false;
    std::int64_t games = 100'000;
    int threads = 1;
};

/// What the flags are to be used for.
enum class Use { window, play, odds };

/// A game on the command line and at the terminal. It holds what its own flags say.
class GameText {
public:
    GameText(const GameInfo& info, GameFlags& given) : info_(info), given_(given) {}
    virtual ~GameText() = default;

    const GameInfo& info() const { return info_; }
    /// The defaults and the flags.
    const Setup& setup() const { return info_.setup_in(given_.setups); }

    /// The transcript's title and board, and its lines for the latest move. Scripts read these, so they are
    /// never translated.
    virtual std::string opening(const AnyGame& game) const = 0;
    virtual std::string entry(const Match& match) const = 0;
    /// Asks until a line holds only legal moves. The game must not be over.
    virtual std::vector<Move> ask_for_moves(Keyboard& keyboard, const Match& match) const = 0;

    // A simple game leaves the rest as they are.

    /// Those that are not house rules: for every command, and for `analyse` or `simulate` alone.
    virtual std::vector<Flag> flags() { return {}; }
    virtual std::vector<Flag> odds_flags(bool /*analysing*/) { return {}; }
    virtual std::vector<Command> commands() { return {}; }
    /// Reads any files that the flags name, and throws if the rules are unfit. It comes after the flags are
    /// read, so that wrong usage is told first.
    virtual void prepare(Use /*use*/, Progress& /*progress*/) {}
    /// The report, a line of JSON or a CSV file. Unless a game has its own, they throw.
    virtual std::string analyse(const OddsQuestion& question, Progress& progress) const;
    virtual std::string simulate(const OddsQuestion& question, Progress& progress) const;

protected:
    /// It tells the seed, if that is a random one.
    Simulation simulation(const OddsQuestion& question, Progress& progress) const;

private:
    const GameInfo& info_;
    GameFlags& given_;
};

Flag paper_flag(draw::Paper& paper);

/// For the JSON of reports.
inline const char* method_id(Method method) {
    return method == Method::exact ? "exact" : "simulated";
}

} // namespace pegs
