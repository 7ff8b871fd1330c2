#include "games/snakes/boards/line.hpp"

#include "base/text.hpp"

#include <cmath>
#include <map>
#include <regex>
#include <sstream>

namespace pegs::snakes {
namespace {

/// In small letters, with no accents, and with ASCII's spaces, dashes, arrows and digits.
std::string plain_text(std::string_view text) {
    constexpr auto marks = std::to_array<std::u32string_view>(
        {U">→⇒⇨⟶⟹➔➜➝➞➡➤↦⮕►▶»›↑↓↗↘⬆⬇\uF0E0", U"<←⇐⟵⬅",
         U" \v\f•·…", U"\"“”„", U"x×", U",、", U"|│"});
    std::u32string points = code_points(text.substr(0, longest_line));
    for (char32_t& point : points) {
        point -= point >= U'！' && point <= U'～' ? U'！' - U'!' : 0;
        for (const std::u32string_view alike : marks) {
            point = alike.find(point) == std::u32string_view::npos ? point : alike[0];
        }
    }
    return folded(points);
}

/// The terms of a word, which may be joined from several: "totalcells", "zielfeld". Empty if it is unknown.
std::string terms_of(const std::string& word) {
    static const auto terms = [] {
        std::map<std::string, char> all;
        for (const auto& [term, words] : vocabulary) {
            for (const std::string_view known : split(words, " ")) {
                all[plain_text(known)] = static_cast<char>(term);
                all.try_emplace(plain_text(split(known, "?")[0]), '_');
            }
        }
        return all;
    }();
    // Short names such as "Leon" would fall into words by chance.
    const bool may_be_joined = word.size() > 4 && word.size() < 40;
    std::vector<std::string> upto(word.size() + 1);
    for (std::size_t start = 0; start < (may_be_joined ? word.size() : 1); ++start) {
        for (std::size_t end = may_be_joined ? start + 2 : word.size();
             end <= word.size() && (start == 0 || !upto[start].empty()); ++end) {
            if (const auto found = terms.find(word.substr(start, end - start));
                found != terms.end() && upto[end].empty()) {
                upto[end] = upto[start] + found->second;
            }
        }
    }
    // "Island" is not "is" and "land".
    const std::string& whole = upto.back();
    return whole.size() > 1 && whole.find_first_not_of('_') == std::string::npos ? "" : whole;
}

/// What a word adds to a pattern, given the text on either side of it.
std::string pattern_of(const std::string& word, std::string_view before, std::string_view after) {
    if (const std::string weak = terms_of(word + '?'); weak.size() == 1) {
        const bool leads_word = has_any(after.substr(0, 1), " _") && !trimmed(after).empty() &&
                                !has_any(trimmed(after).substr(0, 1), digits);
        const bool letters_a_jump = before.empty() && is_end(Term{weak[0]}) && has_any(after, digits);
        return leads_word || letters_a_jump ? "_" : weak;
    }
    const std::string terms = terms_of(word);
    const std::string otherwise = has_any(word, digits) ? "q" : "w";
    return terms.empty() ? otherwise : terms;
}

} // namespace

Line::Line(std::string_view written, int line_number) : text(written), number(line_number) {
    // Most cells are such, and every saved game has a board of them.
    if (text.empty() || parse_whole<int>(text)) {
        pattern.assign(text.empty() ? 0 : 1, 'n');
        numbers.assign(pattern.size(), std::string(text));
        return;
    }
    static const std::regex joiner(R"((\d)(to|x|х)(?=\d))");
    static const std::regex decimal_zeros(R"((\d),00?(?!\d))");
    // A number that no letter follows, or else a word, or else one mark.
    static const std::regex token(
        R"(([-.]?\d+(?:\.\d+)?(?:e[-+]?\d+)?(?![^ -/:-`{-~\t\n]))|((?:[^ -/:-`{-~\t\n]|'(?=[a-z]))+)|[^ ])");
    static const std::regex both_kinds("L_?S|S_?L");
    static const std::regex product("([zg][:,]?)?nxnz?|z[:,]?nRn");
    std::string plain = std::regex_replace(plain_text(text), joiner, "$1 $2 ");
    plain = has_any(plain, ";\t") ? std::regex_replace(plain, decimal_zeros, "$1") : plain;
    for (auto match = std::sregex_iterator(plain.begin(), plain.end(), token);
         match != std::sregex_iterator(); ++match) {
        const std::string word = match->str();
        const std::string_view before(plain.data(), to_size(match->position()));
        if ((*match)[1].matched) {
            // A dash is a minus sign unless it joins two things, as in "17-7", and likewise a point.
            const bool is_joined = has_any(word.substr(0, 1), "-.") && !before.empty() &&
                                   !has_any(before.substr(before.size() - 1), " \t,;:=|([>");
            pattern += word.substr(0, is_joined ? 1 : 0) + 'n';
            numbers.push_back(word.substr(is_joined ? 1 : 0));
        } else if ((*match)[2].matched) {
            pattern += pattern_of(word, before, std::string_view(plain).substr(before.size() + word.size()));
        } else if (const std::size_t mark = std::string_view(",;\t|:=-+.)([{<>#\"*").find(word);
                   mark != std::string_view::npos) {
            pattern += ",,,,::-+..(((<>#\"x"[mark];
        }
    }
    pattern = std::regex_replace(std::regex_replace(pattern, both_kinds, "J"), product, "cnrn");
    // Bullets, and the empty cells that a spreadsheet adds.
    pattern.erase(0, pattern.find_first_not_of(",-\""));
    pattern.erase(pattern.find_last_not_of(",.\"") + 1);
}

Term kind_in(std::string_view pattern, Term otherwise) {
    const bool ladder = has_any(pattern, "L");
    return ladder == has_any(pattern, "S") ? otherwise : Term{ladder ? 'L' : 'S'};
}

std::vector<Term> terms_in(std::string_view pattern, std::string_view letters) {
    std::vector<Term> terms = mapped(pattern, [](char letter) { return Term{letter}; });
    std::erase_if(terms, [&](Term term) { return !is_one_of(term, letters); });
    return terms;
}

Term meaning_of(std::string_view pattern) {
    const std::vector<Term> terms = terms_in(pattern, "qwFfHhBbzcrNRG");
    const bool of_place = has_any(pattern, "p");
    if (terms.empty()) {
        const Term counted = has_any(pattern, "t") ? Term{of_place ? 'z' : 't'} : Term{of_place ? 'p' : '_'};
        return has_any(pattern, "LSJ") ? kind_in(pattern) : counted;
    }
    // "Snake head" is an end, but "cell size" and "ladder width" do not measure the board.
    const bool agrees = std::ranges::count(terms, terms[0]) == std::ssize(terms);
    return agrees && (is_end(terms[0]) || !has_any(pattern, "pLS")) ? terms[0] : Term::unknown;
}

std::optional<double> number_in(std::string_view text) {
    if (const std::optional<int> whole = parse_whole<int>(text)) {
        return whole;
    }
    // Three digits after a comma may be thousands.
    static const std::regex decimal_comma(R"(,(?=\d\d?$))");
    static const std::regex number(R"(-?(\d+\.?\d*|\.\d+)(e[-+]?\d+)?)");
    const std::string plain = std::regex_replace(std::string(trimmed(plain_text(text))), decimal_comma, ".");
    // Some standard libraries have no `from_chars` for fractions, and `strtod` follows the locale.
    double value = 0;
    return std::regex_match(plain, number)
               ? std::optional(std::istringstream(plain) >> value ? value : HUGE_VAL)
               : std::nullopt;
}

} // namespace pegs::snakes
