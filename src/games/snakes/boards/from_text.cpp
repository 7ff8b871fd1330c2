#include "base/text.hpp"
#include "base/translate.hpp"
#include "games/snakes/boards/grammar.hpp"
#include "games/snakes/boards/table.hpp"

namespace pegs::snakes {
namespace {

Flaw unreadable(const Line& line) {
    return {line.number,
            with_example(tr("\"{0}\" cannot be read as a jump; start the line with # if it is a remark",
                            excerpt(line.text)))};
}

double highest_in(Lines lines) {
    double highest = 0;
    for (const Line& line : lines) {
        for (const std::string& number : line.numbers) {
            highest = std::max(highest, line.is_comment ? 0 : number_in(number).value_or(0));
        }
    }
    return highest;
}

/// Without the quotes and empty cells that a spreadsheet adds, or the rules that a typist does.
std::string title_in(std::string_view text) {
    constexpr std::string_view padding = " \t;,|=*_-";
    std::vector<std::string_view> cells = cells_of(text, separator_of(text));
    std::erase(cells, "");
    text = cells.size() == 1 ? cells[0] : text;
    text.remove_prefix(std::min(text.find_first_not_of(padding), text.size()));
    return std::string(text.substr(0, text.find_last_not_of(padding) + 1));
}

/// Reads a list or a table line by line, keeping what the lines above have said.
class TextReader {
public:
    explicit TextReader(BoardBuilder& builder) : builder_(builder) {}

    void read(Lines lines) {
        const auto forms =
            mapped(lines, [](const Line& line) { return line.is_comment ? Form::prose : form_of(line); });
        names_its_jumps_ =
            std::ranges::count(forms, Form::named_pair) > std::ranges::count(forms, Form::jumps);
        highest_ = highest_in(lines);
        for (std::size_t at = 0; at < lines.size(); ++at) {
            below_ = lines.subspan(at + 1);
            next_form_ = at + 1 < lines.size() ? forms[at + 1] : Form::prose;
            read_line(lines[at], forms[at]);
            last_form_ = forms[at];
        }
        // Whether a lone number is a count depends on the next one, so they are decided from the last.
        for (int jumps = builder_.jump_count(); !lone_.empty(); lone_.pop_back()) {
            const auto& [text, line, jumps_above, may_be_size] = lone_.back();
            const int below = std::exchange(jumps, jumps_above) - jumps_above;
            if (number_in(text) == below) {
                builder_.has_list = true;
            } else if (may_be_size) {
                builder_.measure(Term::size, text, line);
            } else {
                throw Flaw(
                    line,
                    with_example(
                        tr("the jump from {0} has no end; if it is a count, the jumps below it come to {1}",
                           excerpt(text), below)));
            }
        }
    }

private:
    enum class Role { none, title, remark };
    struct LoneNumber {
        std::string text;
        int line;
        int jumps_above;
        bool may_be_size;
    };

    bool at_top() const { return builder_.jump_count() == 0 && !table_ && kind_ == Term::jump; }

    bool may_be_title() const { return at_top() && builder_.name.empty(); }

    void read_line(const Line& written, Form as_written) {
        const Line line = unnumbered(written);
        const Form form = line.is_comment || line.pattern != written.pattern ? form_of(line) : as_written;
        const bool is_heading = line.numbers.empty() && read_words(line, form);
        const bool is_label =
            form == Form::name || form == Form::measures ||
            (form == Form::aside && (line.numbers.size() < 2 || line.pattern.starts_with('t')));
        if (line.is_comment) {
            // "# Snakes" holds as far as the next comment, which may be a heading in other words.
            kind_ = std::exchange(under_comment_, is_heading) && !is_heading ? Term::jump : kind_;
        } else if (line.text.size() > longest_line && has_any(line.text, digits)) {
            throw Flaw(line.number,
                       tr("the line has more than {0} bytes; write a jump to a line", longest_line));
        } else if (!is_heading && (is_label || !table_ || !read_row(line))) {
            const bool is_doubtful = form == Form::spoilt_jump || form == Form::named_pair;
            read_as(is_doubtful && has_date(line) ? Form::prose : form, line);
        }
    }

    /// "The Snake" over the size is a title. "Back to start" names no columns, but "No. to from" does.
    bool is_surely_title(const Line& line) const {
        if (has_any(line.pattern, ends)) {
            return line.pattern.ends_with("_fF") && !below_.empty() && below_[0].numbers.size() < 3;
        }
        return next_form_ == Form::measures;
    }

    /// "The Snake" over the jumps, where no other line names a kind.
    bool is_likely_title(const Line& line, Form form) const {
        const auto names_kind = [](const Line& other) { return has_any(other.pattern, "LS"); };
        return next_form_ == Form::jumps && form == Form::heading && !line.is_comment &&
               is_kind(kind_in(line.pattern)) && has_any(line.pattern, "_") && !has_any(line.pattern, ends) &&
               !has_any(line.pattern, ":") && std::ranges::none_of(below_, names_kind);
    }

    /// False if the words head nothing. A title that may have been meant as a heading is told.
    bool read_words(const Line& line, Form form) {
        if (may_be_title() && is_likely_title(line, form)) {
            tell_title(line);
            return false;
        }
        return !(may_be_title() && is_surely_title(line)) && read_heading(line, form == Form::heading);
    }

    void read_as(Form form, const Line& line) {
        switch (form) {
        case Form::name:
            builder_.name = title_in(line.text.substr(line.text.find_first_of(":=,;\t") + 1));
            if (has_any(line.pattern, ">") || terms_in(line.pattern, ends).size() > 1) {
                account_for(line, Role::title);
            }
            break;
        case Form::aside:
            account_for(line, has_any(line.pattern, "R") ? Role::remark : Role::none);
            break;
        case Form::measures:
            read_measures(line);
            break;
        case Form::count:
            read_count(line);
            break;
        case Form::named_pair:
            read_named_pair(line);
            break;
        case Form::jumps:
            if (is_unsure(line)) {
                stands_apart(line) ? read_prose(line) : read_doubted(line);
            } else if (!are_two_counts(line)) {
                read_jumps(line, kind_);
            }
            break;
        case Form::spoilt_jump:
            throw unreadable(line);
        case Form::heading:
        case Form::prose:
            read_prose(line);
        }
    }

    /// A header row, or words that say which jumps come next, or which of their ends comes first.
    bool read_heading(const Line& line, bool is_plain) {
        const Term kind = kind_in(line.pattern);
        const bool may_be_header =
            (is_plain || !line.is_comment) && !(is_kind(kind) && has_any(line.pattern, "(:"));
        auto table = may_be_header ? table_under(line, table_) : std::nullopt;
        // In "from head to tail", the "from" and "to" only join the names.
        std::vector<Term> named =
            table ? mapped(table->columns, &Field::term)
                  : terms_in(is_plain ? line.pattern : "", has_any(line.pattern, "HhBb") ? "HhBb" : "Ff");
        std::erase_if(named, std::not_fn(is_end));
        const bool is_ordered = named.size() >= 2 && is_first_end(named[0]) != is_first_end(named[1]);
        const bool heads_a_list = !line.is_comment && (line.pattern.ends_with(':') || is_kind(kind_)) &&
                                  terms_in(line.pattern, ends).size() < 2;
        const bool names_kind =
            is_kind(kind) ? is_plain || heads_a_list : is_plain && has_any(line.pattern, "J") && !at_top();
        if (table || is_ordered || (names_kind && !table_)) {
            order_ = is_ordered ? std::pair{named[0], named[1]} : std::pair{Term::from, Term::to};
            table_ = std::move(table);
            unread_header_.reset();
            unread_heading_.reset();
        } else if (!names_kind) {
            return false;
        }
        kind_ = has_any(line.pattern, "LSJ") ? kind : kind_;
        return true;
    }

    void read_measures(const Line& line) {
        std::vector<Term> labels = terms_in(line.pattern, "zcrLS");
        labels.erase(std::unique(labels.begin(), labels.end()), labels.end());
        // Below the jumps, a total is their sum or their count, and never the size.
        labels.resize(std::max<std::size_t>(labels.size(), 1), at_top() ? Term::total : Term::jump);
        if (labels.size() != line.numbers.size()) {
            throw unreadable(line);
        }
        for (std::size_t at = 0; at < labels.size(); ++at) {
            builder_.measure(labels[at], line.numbers[at], line.number);
        }
    }

    void read_count(const Line& line) {
        // "Total ladders: 2", or "Ladders: 2" beside "Snakes: 3", sums up the board and heads no list.
        const bool is_summary = has_any(line.pattern, "tJ") ||
                                (line.pattern != "n" &&
                                 (next_form_ == Form::count || (last_form_ == Form::count && lone_.empty())));
        if (is_summary) {
            builder_.measure(kind_in(line.pattern), line.numbers[0], line.number);
            return;
        }
        lone_.push_back({line.numbers[0], line.number, builder_.jump_count(),
                         line.pattern == "n" && lone_.empty() && at_top()});
        kind_ = kind_in(line.pattern, kind_);
    }

    bool read_row(const Line& line) {
        std::vector<Field> record = record_of(line, *table_);
        const int before = builder_.jump_count();
        Term kind = kind_;
        for (Field& field : record) {
            const Line cell(field.value, line.number);
            if (is_kind(field.term) && !cell.numbers.empty()) {
                form_of(cell) == Form::jumps ? read_jumps(cell, field.term) : throw unreadable(line);
                field.value.clear();
            } else if (!is_end(field.term) && cell.pattern.size() == 1) {
                kind = kind_in(cell.pattern, kind);
            }
        }
        builder_.take(record, kind, line.number);
        // A numbered row may be left blank.
        return builder_.jump_count() > before ||
               (!record.empty() && line.pattern == "n" && number_in(record[0].value));
    }

    /// "2 3" at the top, followed by just that many jumps of each kind.
    bool are_two_counts(const Line& line) const {
        std::array<std::optional<double>, 2> found{0, 0};
        for (const Line& row :
             at_top() && (line.pattern == "nn" || line.pattern == "n,n") ? below_ : Lines{}) {
            if (row.numbers.size() == 2 && !row.is_comment) {
                ++found.at(number_in(row.numbers[0]) < number_in(row.numbers[1]) ? 0 : 1).value();
            }
        }
        return found != decltype(found){0, 0} &&
               std::ranges::is_permutation(found, mapped(line.numbers, number_in));
    }

    /// By its words, or because it spans the whole board, as "Start 1, Finish 30" does.
    bool is_unsure(const Line& line) const {
        return has_unsure_words(line) || (line.numbers[0] == "1" && number_in(line.numbers[1]) == highest_ &&
                                          has_any(line.pattern, ends) && !has_any(line.pattern, "LS"));
    }

    /// Above the size, or above jumps that are written in another way. A title's "12 squares" would be
    /// taken for the size, so such a line stays a jump.
    bool stands_apart(const Line& line) const {
        return at_top() && !has_any(line.pattern, "LSz") && !below_.empty() &&
               (next_form_ == Form::measures || next_form_ == Form::heading ||
                (next_form_ == Form::jumps && !below_[0].is_comment &&
                 joiner_of(below_[0]) != joiner_of(line)));
    }

    /// Above the jumps, it is more likely a title, unless most of them are like it. Where there is doubt, the
    /// user is told.
    void read_named_pair(const Line& line) {
        if (at_top() && !names_its_jumps_) {
            read_prose(line);
            return;
        }
        if (line.pattern.find("n,n") == std::string::npos && !has_any(line.pattern, "LSJFHB")) {
            throw unreadable(line);
        }
        !names_its_jumps_ || may_be_title() || is_unsure(line) ? read_doubted(line) : read_jumps(line, kind_);
    }

    void read_doubted(const Line& line) {
        const int place = builder_.jump_count();
        read_jumps(line, kind_);
        builder_.doubt(
            line.number,
            tr("\"{0}\" was read as a jump from {1} to {2}; start the line with # if it is a remark",
               excerpt(line.text), builder_.jump(place).from, builder_.jump(place).to));
    }

    void tell_title(const Line& line) {
        builder_.doubt(line.number, tr("\"{0}\" was read only as the title", excerpt(line.text)));
    }

    void tell_header(const Line& header) {
        builder_.doubt(header.number, tr("the header \"{0}\" was not understood, so each line below it was "
                                         "read as a start and an end",
                                         excerpt(header.text)));
    }

    void read_jumps(const Line& line, Term kind) {
        const std::vector<std::string_view> leads = split(line.pattern, "n");
        const std::string_view closing = leads.size() == 3 && !has_any(leads[2], "w") ? leads[2] : "";
        const bool is_bare = !is_kind(kind) && !has_any(line.pattern, "LSFfHhBb");
        if (const auto header = std::exchange(unread_header_, std::nullopt); header && is_bare) {
            tell_header(*header);
        }
        auto [first, second] = order_;
        for (std::size_t at = 0; at < line.numbers.size(); at += 2) {
            const std::vector<Term> one = terms_in(leads[at], ends);
            const std::vector<Term> other = terms_in(leads[at + 1], ends);
            kind = kind_in(closing, kind_in(leads[at + 1], kind_in(leads[at], kind)));
            if (!one.empty() || !other.empty() || has_any(leads[at + 1], "<")) {
                first = !one.empty() ? one.back() : other_end(other.empty() ? Term::from : other.back());
                second = other.empty() ? other_end(first) : other.back();
            }
            builder_.take({{first, line.numbers[at]}, {second, line.numbers[at + 1]}},
                          leads[at + 1] == "+" ? Term::ladder : kind, line.number);
        }
        // Snakes are often written tail first, but ladders hardly ever top first.
        if (unread_heading_ && is_bare && builder_.jump(builder_.jump_count() - 1).is_ladder()) {
            tell_header(*unread_heading_);
        }
    }

    /// A header in words that are not known, a title or a remark.
    void read_prose(Line line) {
        const bool is_stated =
            trimmed(line.text).ends_with(':') || (line.pattern.ends_with(":n") && line.numbers.size() == 1);
        const bool is_title = may_be_title() && !is_stated;
        if (line.numbers.empty()) {
            // A word or two between jumps may be a heading in other words.
            if (is_kind(kind_) && last_form_ == Form::jumps && line.pattern.size() <= 2) {
                kind_ = Term::jump;
                unread_heading_ = line;
            }
            const bool is_sentence = line.text.find(", ") != std::string::npos && line.pattern.size() > 3;
            const bool has_cells = has_any(line.pattern, ",>") && !is_sentence;
            const std::vector<Term> named = terms_in(line.pattern, ends);
            const bool has_labels = (has_any(line.pattern, ",") && !named.empty()) ||
                                    (named.size() > 1 && !is_first_end(named[0])) ||
                                    terms_in(line.pattern, "zcr").size() > 1;
            if (builder_.jump_count() == 0 &&
                (has_cells || has_labels ||
                 (line.pattern == "ww" && (!is_title || last_form_ == Form::measures)))) {
                unread_header_ = line;
            }
            if (has_cells && !has_any(title_in(line.text), " ")) {
                return;
            }
        }
        builder_.name = is_title ? title_in(line.text) : builder_.name;
        // "Our board (64 squares)"
        if (const std::size_t size = line.pattern.find("nz"); at_top() && size != std::string::npos) {
            const auto number = line.numbers.begin() + std::ranges::count(line.pattern.substr(0, size), 'n');
            builder_.measure(Term::size, *number, line.number);
            line.numbers.erase(number);
        }
        account_for(line, is_title ? Role::title : Role::none);
    }

    /// A title or a remark may hold one number, or a date. Two might be a jump, and so might words alone.
    void account_for(const Line& line, Role role) {
        const std::size_t numbers = line.numbers.size();
        const bool spells_jump = has_any(line.pattern, "LS") && terms_in(line.pattern, ends).size() > 1;
        const bool is_harmless =
            numbers == 0 || (role == Role::title && numbers == 1) || (role == Role::remark && numbers != 2) ||
            (has_date(line) &&
             (numbers == 1 || !line.pattern.starts_with('n') || !has_any(line.pattern, "w")));
        if (spells_jump || !is_harmless) {
            role == Role::title ? tell_title(line) : builder_.leave_out(line.text, line.number);
        }
    }

    BoardBuilder& builder_;
    Lines below_;
    Form last_form_ = Form::prose;
    Form next_form_ = Form::prose;
    bool names_its_jumps_ = false;
    double highest_ = 0;
    std::optional<Line> unread_header_;
    std::optional<Line> unread_heading_; ///< Between jumps, where it ended one that was understood.
    Term kind_ = Term::jump;
    std::pair<Term, Term> order_{Term::from, Term::to};
    std::optional<Table> table_;
    std::vector<LoneNumber> lone_;
    bool under_comment_ = false;
};

} // namespace

void read_text(std::string_view text, BoardBuilder& builder) {
    const std::vector<Line> lines = lines_of(text);
    const auto printed = std::ranges::find_if(lines, opens_printed_board);
    TextReader(builder).read({lines.begin(), printed});
    if (printed != lines.end()) {
        TextReader(builder).read(read_printed_board({printed, lines.end()}, builder));
    }
}

} // namespace pegs::snakes
