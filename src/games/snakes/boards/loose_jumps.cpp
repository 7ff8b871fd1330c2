#include "base/translate.hpp"
#include "games/snakes/boards/line.hpp"

#include <algorithm>

namespace pegs::snakes {
namespace {

/// A number, last, with the words that lead up to it.
using Phrase = std::span<const Token>;

/// All that leads up to the number, but for spaces.
std::string lead_of(Phrase phrase) {
    std::string lead;
    for (const Token& token : phrase) {
        lead += token.before + (token.is_number ? "" : token.text);
    }
    std::erase(lead, ' ');
    return lead;
}

std::optional<Term> end_named(Phrase phrase) {
    const auto word =
        std::find_if(phrase.rbegin(), phrase.rend(), [](auto& one) { return is_end(one.term); });
    return word == phrase.rend() ? std::nullopt : std::optional(word->term);
}

Term other_end(Term end) {
    if (end == Term::head || end == Term::tail) {
        return end == Term::head ? Term::tail : Term::head;
    }
    return is_first_end(end) ? Term::to : Term::from;
}

std::vector<Phrase> phrases_of(const Line& line) {
    std::vector<Phrase> phrases;
    auto start = line.tokens.begin();
    for (auto token = start; token != line.tokens.end(); ++token) {
        if (token->is_number) {
            phrases.emplace_back(start, token + 1);
            start = token + 1;
        }
    }
    return phrases;
}

/// Drops the 1 of "1. 4 14", "1) 4 14" or "Ladder 1: 4 14".
void drop_numbering(std::vector<Phrase>& phrases) {
    if (phrases.size() == 3) {
        const std::string& after = phrases[1].front().before;
        if (after.starts_with(". ") || after.starts_with(".\t") || after.starts_with(')') ||
            after.starts_with(": ") || phrases[0].back().before.ends_with('#')) {
            phrases.erase(phrases.begin());
        }
    }
}

bool joins_two_ends(Phrase second) {
    const std::string lead = lead_of(second);
    const bool both_ways = has_any_mark(lead, "<") && has_any_mark(lead, ">");
    const bool has_numeral = count_term(second, Term::numeral) > 1;
    // "Board 1 of 3" and "Room 12, version 2" are no jumps.
    const bool has_other_word = count_term(second, Term::unknown) + count_term(second, Term::aside) +
                                    std::ranges::count(second, "of", &Token::text) >
                                0;
    const bool explained = !has_other_word || end_named(second) || has_any_mark(lead, "<>");
    return !both_ways && !has_numeral && explained && lead != "." && lead != ")";
}

/// Several jumps share a line if each is joined in one way, and they are parted in another.
bool fall_into_pairs(const std::vector<Phrase>& phrases) {
    if (phrases.empty() || phrases.size() % 2 != 0) {
        return false;
    }
    const std::string joint = lead_of(phrases[1]);
    for (std::size_t at = 2; at < phrases.size(); at += 2) {
        const std::string gap = lead_of(phrases[at]);
        const bool decimal_commas = joint == "," && !has_any_mark(gap, ",([");
        if (lead_of(phrases[at + 1]) != joint || gap == joint || decimal_commas || gap == "\",\"") {
            return false;
        }
    }
    return joins_two_ends(phrases[1]);
}

/// "Beanstalk,4,14" and "Big ladder 4 14" are jumps, but "Class 4-5" may be a title.
bool opens_as_jump(const Line& line, Phrase first, Phrase second) {

    const bool plain_opening =
        count_term(first, Term::unknown) == 0 && !(line.names_both_kinds() && first.size() > 2);
    return plain_opening || kind_named(first) != JumpKind::unstated ||
           has_any_mark(first.back().before, "\t;|") || has_any_mark(lead_of(second), "<>,") ||
           (end_named(first) && end_named(second));
}

/// False if the line's own words contradict each other.
bool name_ends(Phrase first, Phrase second, Heading& heading) {
    const auto one = end_named(first);
    const auto other = end_named(second);
    const std::string lead = lead_of(second);
    if (one || other) {
        heading.first = one ? *one : other_end(*other);
        heading.second = other ? *other : other_end(*one);
    } else if (has_any_mark(lead, "<")) {
        heading = {heading.kind, Term::to, Term::from};
    }
    return is_first_end(heading.first) != is_first_end(heading.second);
}

bool is_year(const Token& token) {
    constexpr std::size_t digits = 4;
    return token.is_number && token.text.size() == digits &&
           (token.text.starts_with("19") || token.text.starts_with("20"));
}

bool has_date(const Line& line) {
    const bool dashed = std::ranges::any_of(line.tokens, [](const Token& token) {
        return token.before == "-" || token.before == "/" || token.before == ".";
    });
    const bool worded = line.count(Term::unknown) > 0 || line.tokens.front().term != Term::numeral;
    return std::ranges::any_of(line.tokens, is_year) && (worded || (dashed && line.numbers() > 1));
}

bool has_neighbouring_numerals(const Line& line) {
    bool after_numeral = false;
    for (const Token& token : line.tokens) {
        if (token.term == Term::numeral && after_numeral) {
            return true;
        }
        after_numeral = token.term == Term::numeral || (after_numeral && token.term == Term::to);
    }
    return false;
}

} // namespace

bool read_loose_jumps(const Line& line, Heading heading, BoardBuilder& builder) {
    std::vector<Phrase> phrases = phrases_of(line);
    const JumpKind opening_kind = phrases.empty() ? JumpKind::unstated : kind_named(phrases.front());
    drop_numbering(phrases);
    if (!fall_into_pairs(phrases) || !opens_as_jump(line, phrases[0], phrases[1])) {
        return false;
    }
    const Phrase closing(phrases.back().end(), Phrase(line.tokens).end());
    // In "4 start, 14 end" the names follow their numbers.
    if (end_named(closing) && !end_named(phrases[0]) &&
        end_named(phrases[1]).value_or(Term::to) != Term::to) {
        return false;
    }
    // "from,4,9" is a row of a table that lies on its side.
    if (end_named(phrases[0]) && phrases[1].size() == 1 && has_any_mark(phrases[0].back().before, "\t;|,")) {
        throw unreadable_jump(line);
    }
    const bool closes_with_kind = phrases.size() == 2 && count_term(closing, Term::unknown) == 0;
    for (std::size_t at = 0; at < phrases.size(); at += 2) {
        const Phrase first = phrases[at];
        const Phrase second = phrases[at + 1];
        for (const JumpKind named : {at == 0 ? opening_kind : JumpKind::unstated, kind_named(first),
                                     kind_named(second), kind_named(closes_with_kind ? closing : Phrase{})}) {
            heading.kind = named == JumpKind::unstated ? heading.kind : named;
        }
        if (!name_ends(first, second, heading)) {
            throw unreadable_jump(line);
        }
        const JumpKind kind = lead_of(second) == "+" ? JumpKind::ladder : heading.kind;
        builder.add_jump({heading.first, first.back().text}, {heading.second, second.back().text}, kind,
                         line.number);
    }
    return true;
}

bool resembles_jump(const Line& line, bool may_be_title) {
    const int strange_words = line.count(Term::unknown);

    if (line.count(Term::numeral) == 0 || (has_date(line) && (may_be_title || !line.names_kind()))) {
        return false;
    }
    if (has_neighbouring_numerals(line) || has_any_mark(line.text, "<>")) {
        return true;
    }
    const bool speaks_of_jumps = line.names_kind() || end_named(line.tokens);
    if (line.numbers() == 0 && line.count(Term::numeral) == 1 && !has_digit(line.text)) {
        return false;
    }
    if (!may_be_title) {
        return speaks_of_jumps || strange_words < 2 || line.tokens.front().term == Term::numeral;
    }
    const bool fills_cell = line.tokens.back().is_number && has_any_mark(line.tokens.back().before, "\t;|,");
    const bool opens_with_number = line.tokens.front().is_number;
    return fills_cell || (speaks_of_jumps && strange_words == 0) ||
           (opens_with_number && (line.tokens.size() < 3 || line.numbers() > 1 || end_named(line.tokens)));
}

Flaw unreadable_jump(const Line& line) {
    return {line.number, tr("\"{0}\" cannot be read as a jump; write two squares, such as 4 14, or "
                            "start the line with # if it is a remark",
                            excerpt(line.text))};
}

} // namespace pegs::snakes
