#include "base/text.hpp"
#include "base/translate.hpp"
#include "games/snakes/boards/line.hpp"

#include <algorithm>
#include <functional>
#include <utility>

namespace pegs::snakes {
namespace {

/// A number on a line of its own: the size, or a count of the jumps below it.
struct LoneNumber {
    std::string text;
    int line;
    std::size_t jumps_above;
    bool may_be_size;
};

Term opening_term(const Line& line) {
    const auto word = std::ranges::find_if(line.tokens, [](auto& one) { return one.term != Term::filler; });
    return word == line.tokens.end() ? Term::filler : word->term;
}

/// The cells of a title, without the empty ones that a spreadsheet adds.
std::string title_in(std::string_view record) {
    constexpr std::string_view padding = " \t;,|=*_-";
    record.remove_prefix(std::min(record.find_first_not_of(padding), record.size()));
    return cells_of(record.substr(0, record.find_last_not_of(padding) + 1), '\t').front();
}

/// Goes through a text line by line, keeping what the lines above have said.
class TextReader {
public:
    void read(std::string_view record, int number) {
        const Line line(number, content_of(record));
        if (line.tokens.empty()) {
            read_comment({number, plain_marks(record)});
            return;
        }
        const bool is_transcript = printed_.has_begun() && line.tokens.front().text == "player";
        is_over_ = is_over_ || is_transcript;
        if (is_over_ || trimmed(line.text).starts_with("sep=") || printed_.read_row(line, builder_)) {
            return;
        }
        const bool is_total = line.tokens.front().text == "total" && line.count(Term::unknown) == 0;
        // With fewer than two numbers, "Size,64" is no row of the table around it.
        const bool is_read =
            is_total || (line.numbers() < 2 && read_label(line, record)) || read_header(line) ||
            (columns_ && columns_->read_row(line, heading_.kind, builder_)) || read_label(line, record) ||
            read_lone_number(line) || read_loose_jumps(line, heading_, builder_);
        if (!is_read) {
            read_prose(line, record);
        }
    }

    BoardBuilder finish() {
        printed_.finish(builder_);
        // Whether a number is a count depends on the next one, so they are decided from the last.
        std::size_t jumps = builder_.jump_count();
        for (; !lone_.empty(); lone_.pop_back()) {
            const LoneNumber& lone = lone_.back();
            const std::size_t below = jumps - lone.jumps_above;
            jumps = lone.jumps_above;
            if (number_in(lone.text) == static_cast<double>(below)) {
                builder_.note_list();
            } else if (lone.may_be_size) {
                builder_.set_squares(lone.text, lone.line);
            } else {
                throw Flaw(lone.line, tr("the jump from {0} has no end; if it is a count, the jumps "
                                         "below it come to {1}",
                                         excerpt(lone.text), below));
            }
        }
        return std::move(builder_);
    }

private:
    /// No jump, header or heading has come yet.
    bool at_top() const {
        return builder_.jump_count() == 0 && !columns_ && heading_.kind == JumpKind::unstated;
    }

    /// Some programs write their header as "# from,to", some spreadsheets call a column "#", and people write
    /// "# Snakes".
    void read_comment(const Line& line) {

        const std::string_view text = trimmed(line.text);
        const bool numbers_rows = text.size() > 1 && text[1] == separator_of(text) && text[1] != ' ';
        if (numbers_rows ||
            (line.names_both_ends() && line.count(Term::unknown) == 0 && line.numbers() == 0)) {
            read_header({line.number, std::string(text.substr(numbers_rows ? 0 : 1))});
        } else if (!line.tokens.empty()) {
            // A heading in a comment holds only as far as the next comment, which may be one in other words.

            const bool is_heading = line.names_kind() && line.count(Term::unknown) + line.numbers() == 0;
            if (std::exchange(under_comment_, is_heading) || is_heading) {
                heading_.kind = is_heading ? line.kind() : JumpKind::unstated;
            }
        }
    }

    bool read_header(const Line& line) {
        const bool is_sentence = separator_of(line.text) == ' ' && line.count(Term::unknown) > 0;
        if (is_sentence || line.numbers() > 0) {
            return false;
        }
        if (line.count(Term::unknown) == 0 && line.names_kind() && read_heading(line)) {
            return true;
        }
        auto table = Columns::from_header(line, columns_);
        if (!table) {
            return false;
        }
        columns_ = std::move(table);
        const bool names_kinds = line.count(Term::ladder) + line.count(Term::snake) > 0;
        heading_ = columns_->heading(names_kinds ? line.kind() : heading_.kind);
        return true;
    }

    /// "Snakes", or "Snakes (tail, head)". False for "Snake start,Snake end", which is a header.
    bool read_heading(const Line& line) {
        std::vector<Term> ends;
        for (const Token& token : line.tokens) {
            if (is_end(token.term)) {
                ends.push_back(token.term);
            }
        }
        if (!ends.empty() && separator_of(line.text) != ' ' && !has_any_mark(line.text, "(:")) {
            return false;
        }
        // In "from head to tail", the "from" and "to" only join the names.
        if (ends.size() > 2) {
            ends.erase(ends.end() - 2);
        }
        if (ends.size() >= 2 && is_first_end(ends.back()) != is_first_end(ends[ends.size() - 2])) {
            columns_.reset();
            heading_ = {{}, ends[ends.size() - 2], ends.back()};
        } else if (!columns_) {
            heading_ = {};
        }
        heading_.kind = line.kind();
        return true;
    }

    /// "Name: Ours", "Size: 64", "8 columns", "8x8", "Author: Ann".
    bool read_label(const Line& line, std::string_view record) {
        const Term term = opening_term(line);

        if (line.names_both_ends() || has_any_mark(line.text, ">")) {
            return false;
        }
        if (const std::size_t mark = record.find_first_of(":=,;\t");
            term == Term::name && mark != std::string_view::npos && line.numbers() < 2) {
            builder_.set_name(title_in(record.substr(mark + 1)));
            return true;
        }
        constexpr int numbers_in_date_and_time = 6;
        return (term == Term::aside && line.numbers() <= numbers_in_date_and_time) || read_measures(line);
    }

    bool read_measures(const Line& line) {
        std::vector<Term> labels;
        std::vector<std::string> values;
        const bool is_summary = line.count(Term::ladder) == 1 && line.count(Term::snake) == 1;
        bool is_product = false;
        for (const Token& token : line.tokens) {
            if (token.is_number) {
                values.push_back(token.text);
            } else if (token.term == Term::size || token.term == Term::columns ||
                       (is_summary && is_kind(token.term))) {
                labels.push_back(token.term);
            } else if (token.text == "x" && values.size() == 1) {
                is_product = true;
            } else if (token.term != Term::filler) {
                return false;
            }
        }
        // "7 ladders, 8 snakes" has a word between its numbers, and "Snakes and ladders 4 14" has none.
        if (is_summary && std::ranges::adjacent_find(line.tokens, std::logical_and{}, &Token::is_number) !=
                              line.tokens.end()) {
            return false;
        }
        labels.erase(std::unique(labels.begin(), labels.end()), labels.end());
        if (is_product && values.size() == 2) {
            labels = {Term::columns, Term::size};
            values[1] =
                fmt::format("{}", number_in(values[0]).value_or(0) * number_in(values[1]).value_or(0));
        }
        if (labels.size() != values.size() || labels.empty()) {
            return false;
        }
        for (std::size_t at = 0; at < labels.size(); ++at) {
            set_measure(labels[at], values[at], line.number);
        }
        return true;
    }

    void set_measure(Term label, const std::string& value, int line) {
        if (label == Term::size) {
            builder_.set_squares(value, line);
        } else if (label == Term::columns) {
            builder_.set_columns(value, line);
        }
    }

    /// "100" or "7", and a heading that counts its jumps, such as "Ladders: 7".
    bool read_lone_number(const Line& line) {
        const auto number = std::ranges::find(line.tokens, true, &Token::is_number);
        const bool is_heading = line.numbers() == 1 && line.names_kind() &&
                                line.count(Term::filler) + 2 == std::ssize(line.tokens);
        if (number == line.tokens.end() || (line.tokens.size() > 1 && !is_heading)) {
            return false;
        }
        if (is_heading) {
            heading_.kind = line.kind();
        }
        const bool is_bare =
            !is_heading && !has_any_mark(line.text, "<>") && !trimmed(line.text).ends_with('-');
        const bool is_first = lone_.empty() && at_top();
        lone_.push_back({number->text, line.number, builder_.jump_count(), is_bare && is_first});
        return true;
    }

    /// A title, a heading in the writer's own words, or a remark.
    void read_prose(const Line& line, std::string_view record) {
        const bool may_be_title = at_top();
        if (resembles_jump(line, may_be_title)) {
            throw unreadable_jump(line);
        }

        const bool has_colon = trimmed(line.text).ends_with(':');
        const bool names_both_alone =
            line.names_both_kinds() && line.count(Term::unknown) == 0 && !may_be_title;
        if ((line.names_kind() || names_both_alone) && (has_colon || heading_.kind != JumpKind::unstated)) {
            heading_.kind = line.kind();
        } else if (may_be_title) {
            // "Von;Nach" is a header in words that are not known.
            const std::string title = title_in(record);
            const bool has_cells = !has_any_mark(title, " ") && has_any_mark(title, ";,|");
            if (!builder_.has_name() && !has_colon && !has_cells) {
                builder_.set_name(title);
            }
            // "Our board (64 squares)"
            for (std::size_t at = 1; at < line.tokens.size(); ++at) {
                if (line.tokens[at - 1].is_number && line.tokens[at].before == " ") {
                    set_measure(line.tokens[at].term, line.tokens[at - 1].text, line.number);
                }
            }
        }
    }

    BoardBuilder builder_;
    Heading heading_;
    std::optional<Columns> columns_;
    PrintedBoard printed_;
    std::vector<LoneNumber> lone_;
    bool under_comment_ = false;
    bool is_over_ = false; ///< The rest is a game played on a printed board.
};

} // namespace

BoardBuilder read_text_board(std::string_view text) {
    if (text.find('\0') != std::string_view::npos) {
        throw Flaw(0, tr("this is not a text file; save the board as plain text, CSV or JSON"));
    }
    TextReader reader;
    for (int number = 1; !text.empty();) {
        const std::string_view record = take_record(text);
        reader.read(record, number);
        number += 1 + static_cast<int>(std::ranges::count(record, '\n'));
    }
    return reader.finish();
}

} // namespace pegs::snakes
