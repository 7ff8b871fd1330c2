#include "games/snakes/boards/tokens.hpp"

#include "base/text.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <map>
#include <sstream>
#include <utility>

namespace pegs::snakes {
namespace {

constexpr auto vocabulary = std::to_array<std::pair<Term, std::string_view>>({
    {Term::filler,
     "square position pos cell space field tile the a an at on of is are go goes lead leads up down "
     "board grid and number num no nr id index type kind jump climb climbs"},
    {Term::ladder, "ladder ladders l 🪜"},
    {Term::snake, "snake snakes chute chutes slide slides s 🐍"},
    {Term::from, "from start starts begin source src origin"},
    {Term::to, "to end ends finish destination dest dst target"},
    {Term::head, "head heads mouth"},
    {Term::tail, "tail tails"},
    {Term::bottom, "bottom bottoms foot base"},
    {Term::top, "top tops"},
    {Term::size, "size squares cells boardsize"},
    {Term::columns, "columns cols width"},
    {Term::name, "name title"},
    {Term::list, "jumps links"},
    {Term::aside, "author by date version format rows height total count note notes comment players ages"},
    {Term::numeral,
     "one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen "
     "sixteen seventeen eighteen nineteen twenty thirty forty fifty sixty seventy eighty ninety"},
});

constexpr auto plain_forms = std::to_array<std::pair<std::u32string_view, std::u32string_view>>({
    {U"\u00A0\u2002\u2003\u2004\u2005\u2006\u2007\u2008\u2009\u200A\u202F\u3000•·", U" "},
    {U"\u00AD\u200B\u200C\u200D\u200E\u200F\u2060\uFE0F", U""},
    {U"‐‑‒–—―−", U"-"},
    {U"→⇒⇨⟶⟹➔➜➝➞➡➤↦⮕►▶»›↑↓↗↘⬆⬇\uF0E0", U">"},
    {U"←⇐⟵⬅", U"<"},
    {U"↔⇔", U"<>"},
    {U"“”„", U"\""},
    {U"‘’", U"'"},
    {U"×", U"x"},
    {U"…", U"..."},
    {U"、", U","},
    {U"│", U"|"},
});

bool is_ascii_digit(char letter) {
    return letter >= '0' && letter <= '9';
}

bool is_capital(char letter) {
    return letter >= 'A' && letter <= 'Z';
}

bool is_word_letter(char letter) {
    return (letter >= 'a' && letter <= 'z') || is_capital(letter) ||
           static_cast<unsigned char>(letter) >= 0x80;
}

Term look_up_term(std::string_view word) {
    static const auto terms = [] {
        std::map<std::string_view, Term> all;
        for (auto [term, list] : vocabulary) {
            for (const std::string_view known : split(list, " ")) {
                all[known] = term;
            }
        }
        return all;
    }();
    const auto found = terms.find(word);
    if (found != terms.end()) {
        return found->second;
    }
    return has_digit(word) ? Term::numeral : Term::unknown;
}

/// How much of a text is digits, with perhaps a point and an exponent.
std::size_t number_length(std::string_view text) {
    const auto past = [text](std::size_t at, std::string_view marks) {
        return has_any_mark(text.substr(at, 1), marks) ? at + 1 : at;
    };
    const auto past_digits = [text](std::size_t at) {
        return std::min(text.find_first_not_of("0123456789", at), text.size());
    };
    const std::size_t end = past_digits(past(past_digits(0), "."));
    const std::size_t power = past(past(end, "eE"), "+-");
    return past(end, "eE") > end && past_digits(power) > power ? past_digits(power) : end;
}

std::size_t word_length(std::string_view text) {
    std::size_t length = 1;
    for (; length < text.size(); ++length) {
        const char letter = text[length];
        const bool new_hump = is_capital(letter) && text[length - 1] >= 'a' && text[length - 1] <= 'z';
        const bool apostrophe = letter == '\'' && text.substr(length + 1).starts_with('s');
        if (new_hump || !(is_word_letter(letter) || is_ascii_digit(letter) || apostrophe)) {
            break;
        }
    }
    return length;
}

/// The length of the word in "4to14" or "10x10", if the text starts with it.
std::size_t joiner_length(std::string_view text) {
    for (const std::string_view joiner : {"to", "x", "X"}) {
        if (text.starts_with(joiner) && has_digit(text.substr(joiner.size(), 1))) {
            return joiner.size();
        }
    }
    return 0;
}

Token take_token(std::string_view& text, bool touches_number) {
    Token token;
    std::size_t length = touches_number ? joiner_length(text) : 0;
    if (is_ascii_digit(text.front())) {
        length = number_length(text);
        length -= text[length - 1] == '.' ? 1U : 0U;
        const std::string_view rest = text.substr(length);
        token.is_number = rest.empty() || !is_word_letter(rest.front()) || joiner_length(rest) > 0;
        length += token.is_number ? 0 : word_length(rest);
    } else if (length == 0) {
        length = word_length(text);
    }
    token.text = lower_case(text.substr(0, length));
    token.term = token.is_number ? Term::numeral : look_up_term(token.text);
    text.remove_prefix(length);
    return token;
}

} // namespace

std::string plain_marks(std::string_view text) {
    constexpr char32_t full_width_offset = U'！' - U'!';
    std::u32string plain;
    for (const char32_t point : code_points(text)) {
        const char32_t narrow = point >= U'！' && point <= U'～' ? point - full_width_offset : point;
        std::u32string_view form(&narrow, 1);
        for (const auto& [marks, stand_in] : plain_forms) {
            form = point >= 0x80 && marks.find(point) != std::u32string_view::npos ? stand_in : form;
        }
        plain += form;
    }
    return to_utf8(plain);
}

std::vector<Token> tokens_of(std::string_view plain_text) {
    std::vector<Token> tokens;
    std::string marks;
    while (!plain_text.empty()) {
        if (!is_ascii_digit(plain_text.front()) && !is_word_letter(plain_text.front())) {
            marks += plain_text.front();
            plain_text.remove_prefix(1);
            continue;
        }
        Token token = take_token(plain_text, marks.empty() && !tokens.empty() && tokens.back().is_number);
        // A dash is a minus sign unless it joins two things, as in "17-7" or "17--7", and likewise a point.
        const bool stands_apart = marks.size() > 1 ? marks[marks.size() - 2] != marks.back() : tokens.empty();
        if (token.is_number && stands_apart && (marks.ends_with('-') || marks.ends_with('.'))) {
            token.text.insert(0, 1, marks.back());
            marks.pop_back();
        }
        token.before = std::exchange(marks, {});
        tokens.push_back(std::move(token));
    }
    return tokens;
}

Term term_of(std::string_view label) {
    Term found = Term::filler;
    for (const Token& token : tokens_of(plain_marks(label))) {
        if (token.term != Term::filler && token.term != found) {
            if (found != Term::filler || token.term == Term::unknown) {
                return Term::unknown;
            }
            found = token.term;
        }
    }
    return found;
}

std::optional<double> number_in(std::string_view text) {
    const std::string plain = plain_marks(text);
    text = trimmed(plain);
    const std::string_view number = text.substr(text.starts_with('-') ? 1 : 0);
    const std::string_view digits = number.substr(0, number.find_first_of("eE"));
    if (!has_digit(digits) || number_length(number) != number.size()) {
        return std::nullopt;
    }
    // Some standard libraries have no `from_chars` for fractions, and `strtod` follows the locale.
    double value = 0;
    const bool fits = static_cast<bool>(std::istringstream(std::string(text)) >> value);
    return fits && (value != 0 || !has_any_mark(digits, "123456789")) ? value : HUGE_VAL;
}

bool has_digit(std::string_view text) {
    return std::ranges::any_of(text, is_ascii_digit);
}

bool has_any_mark(std::string_view text, std::string_view marks) {
    return text.find_first_of(marks) != std::string_view::npos;
}

int count_term(std::span<const Token> tokens, Term term) {
    return static_cast<int>(std::ranges::count(tokens, term, &Token::term));
}

JumpKind kind_named(std::span<const Token> tokens) {
    const bool ladder = count_term(tokens, Term::ladder) > 0;
    const bool snake = count_term(tokens, Term::snake) > 0;
    return ladder == snake ? JumpKind::unstated : jump_kind_of(ladder ? Term::ladder : Term::snake);
}

bool is_kind(Term term) {
    return term == Term::ladder || term == Term::snake;
}

JumpKind jump_kind_of(Term term) {
    if (term == Term::ladder) {
        return JumpKind::ladder;
    }
    return term == Term::snake ? JumpKind::snake : JumpKind::unstated;
}

bool is_first_end(Term term) {
    return term == Term::from || term == Term::head || term == Term::bottom;
}

bool is_end(Term term) {
    return is_first_end(term) || term == Term::to || term == Term::tail || term == Term::top;
}

} // namespace pegs::snakes
