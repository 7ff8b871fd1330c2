#pragma once

#include "base/json.hpp"
#include "games/snakes/boards/line.hpp"
#include "games/snakes/boards/reading.hpp"

#include <map>
#include <set>

namespace pegs::snakes {

/// Why a board file is refused. `parse_board` adds the name of the file.
struct Flaw : std::runtime_error {
    Flaw(int at_line, const std::string& cause) : std::runtime_error(cause), line(at_line) {}

    int line; ///< 0 for the file as a whole.
};

/// A piece of a file, short and safe enough for a message.
std::string excerpt(std::string_view text);
/// A refusal of what the reader cannot make out, followed by a board that it can.
std::string with_example(const std::string& cause);

/// A value and its label: a JSON key, a column's name, or the words before a number.
struct Field {
    Term term;
    std::string value; ///< Empty if it is missing.
    Term kind = Term::jump;
    std::string label; ///< As it was written.
};

/// In "Destination, Square" the one name settles both.
void name_other_end(std::vector<Field>& record);

/// Accounts for every number that a reader finds: it is used, or it is told. Throws `Flaw`.
class BoardBuilder {
public:
    /// A row, a JSON record or a line. Its ends pair up into jumps, in either order.
    void take(const std::vector<Field>& record, Term kind, int line);
    /// The size, columns, rows or a total; or, for a kind of jump, how many there are.
    void measure(Term what, std::string_view text, int line);
    /// Each label is told once, however many records have it.
    void leave_out(std::string_view label, int line);
    void doubt(int line, const std::string& what) { doubts_.emplace(line, what); }
    int jump_count() const { return count_of(jumps_); }
    Jump jump(int place) const { return nth(jumps_, place).jump; }

    /// `file` and `squares` stand in for a title and a size that were not stated.
    BoardReading finish(const std::filesystem::path& file, std::optional<int> squares);

    std::string name;
    bool has_list = false; ///< Of jumps, so that it is a board even if the list is empty.

private:
    struct Stated {
        int value;
        int line;
    };
    struct Entry {
        Jump jump;
        int line;
    };

    void add_jump(Field one, Field other, Term kind, int line);
    void settle_measures();
    Flaw explain(const BoardError& error, int squares) const;

    std::map<Term, Stated> measures_;
    std::vector<Entry> jumps_;
    std::set<std::string> left_out_;
    std::set<std::pair<int, std::string>> doubts_;
};

void read_json(const JsonNode& root, BoardBuilder& builder);
/// A typed list, a spreadsheet's export or a printed board.
void read_text(std::string_view text, BoardBuilder& builder);

} // namespace pegs::snakes
