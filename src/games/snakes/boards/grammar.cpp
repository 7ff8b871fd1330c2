#include "games/snakes/boards/grammar.hpp"

#include "base/text.hpp"

#include <algorithm>
#include <array>
#include <regex>
#include <utility>

namespace pegs::snakes {
namespace {

/// Regular expressions over a `Line`'s pattern. The first that fits the whole of it gives its form.
constexpr auto grammar = std::to_array<std::pair<Form, const char*>>({
    // "Snakes", "Snakes (tail, head)", "Columns: to, from"
    {Form::heading, "(#?[cRw]:(?=[FfHhBb],?[FfHhBb]$))?[^nqwzcrtNRG]*"},
    // "Name: Ours"
    {Form::name, "[_g]*N[_g]*(:.*|,[^n]*n?[^n]*)"},
    // <ladder from="4" to="14"/>
    {Form::spoilt_jump, "<.*n.*"},
    // "Size: 64", "8x8", "Total: 30"; but not "Cell size: 60"
    {Form::measures, "(?!.*p[zcr])(?=.*n)(?=.*[zcr]|g:n$|[^n]*t[^nJ]*n$)[^qw<>FfHhBbNRGLS]*"},
    // "7 ladders, 8 snakes"
    {Form::measures, R"((?!.*n\W*n)(?=.*n)(?=.*L.*S|.*S.*L)[^qw<>FfHhBbNRG]*)"},
    // "7", "Ladders: 7", "8 snakes"
    {Form::count, "n|[(_t]*([LS][-(:,_t]*|J[:,])n[.:]*|_*n_*[LSJ]:?"},
    // "Author: Ann", "Total,21,21", "From 2 to 4 players"
    {Form::aside, "_*R.*|_*[Gt].*n.*|[^LS]*nG"},
    // "Board 1 of 3", in any language
    {Form::prose, "[_wpg][^nLSFfHhBb]*nFn[^n]*"},
    // "9 <-> 31", "from,4,9", "14 end, 4 start", "5 rows of 6", "randint(1, 6)"
    {Form::spoilt_jump, "[^n]*n[^n<]*<[^n]*>.*|[^n]*[FfHhBb],+n,+n.*|[^nFfHhBb]*n[FfHhBb],?n[FfHhBb]|"
                        R"(n[zcr].*n.*|[^nLSJ]*w[^nLSJw]*\(n,n.*)"},
    // "Beanstalk 4,14" is a jump, but "Class 4,5", "Numbers from 1 to 20" and "Ladder game 1-20" are not.
    {Form::named_pair, R"(([^nLS]*[wgzG][^nLSwgzG,]*|[^n]*[wJ][-:(]*)n[^nqwR<>]*n[^n]*)"},
    // "4 14", "Snake from 17 to 7"; or several that are joined in one way and parted in another: "4-14, 9-31"
    {Form::jumps, R"([^n]*n((?!\.n)[^nqwR]*|(?=[^n]*[<>FfHhBb])[^nq]*)n([^nq]*n\1n)*[^n]*)"},
    // "9 31 5", "9 ->", "19-Jul", "ladder from 9", "x,31"
    {Form::spoilt_jump,
     R"(.*[nq]\W*f?\W*[nq].*|(?=.*n).*[<>].*|n\W*\w?|n.*[FfHhBb].*|[LSFfHhBb][^wn]*n[^w]*|.*,"?n)"},
    {Form::prose, ".*"},
});

/// "4 14 9 31" is no line of jumps. This cannot be a lookahead, in which libc++ knows no earlier group.
constexpr const char* joined_as_parted = R"([^n]*n([^n]*)n([^n]*n\1n)*\1n.*)";

/// Found in a line of jumps whose numbers may be something else.
constexpr const char* unsure_jump =
    // A distance: "3 up 12", "3: 12 up", "3: +12", "Ladder 3 (12)", "20 : recule de 3"
    R"(n[^n]*uf?n|^[^n]*n([^nf>]*n[zp]*u|[^n]+\+n|\(n)|^[^nf]*n[^n]*F[_p]*n|)"
    // A unit: "2-4 people", "From 4 to 8 years old", "3: 12 squares on"
    R"(^[^nLS]*n[^nLS>]+n[zp]*[wzG][^nLS]*$)";

} // namespace

Form form_of(const Line& line) {
    static const auto forms =
        mapped(grammar, [](const auto& rule) { return std::pair(rule.first, std::regex(rule.second)); });
    static const std::regex ambiguous(joined_as_parted);
    const auto fits = [&](const auto& form) {
        return std::regex_match(line.pattern, form.second) &&
               (form.first != Form::jumps || !std::regex_match(line.pattern, ambiguous));
    };
    return std::ranges::find_if(forms, fits)->first;
}

bool has_unsure_words(const Line& line) {
    static const std::regex unsure(unsure_jump);
    return std::regex_search(line.pattern, unsure);
}

Line unnumbered(Line line) {
    static const std::regex numbering("^([^n]*)(#n[.:]?|n[.:])");
    if (line.numbers.size() == 3 && std::regex_search(line.pattern, numbering)) {
        line.pattern = std::regex_replace(line.pattern, numbering, "$1");
        line.numbers.erase(line.numbers.begin());
    }
    return line;
}

bool has_date(const Line& line) {
    const auto is_year = [](const std::string& number) {
        return number.size() == 4 && number >= "1900" && number < "2100";
    };
    return std::ranges::any_of(line.numbers, is_year) &&
           (has_any(line.pattern, "w_gR.") || line.numbers.size() > 2) && !is_kind(kind_in(line.pattern));
}

std::string_view joiner_of(const Line& line) {
    return split(line.pattern, "n").at(1);
}

} // namespace pegs::snakes
