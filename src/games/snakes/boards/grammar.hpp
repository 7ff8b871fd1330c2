#pragma once

#include <array>
#include <utility>

namespace pegs::snakes {

/// What a line of a list is.
enum class Form { heading, name, aside, measures, count, spoilt_jump, named_pair, jumps, prose };

/// Regular expressions over a `Line`'s pattern. The first that fits the whole of it gives its form.
constexpr auto grammar = std::to_array<std::pair<Form, const char*>>({
    // "Snakes", "Snakes (tail, head)"
    {Form::heading, "[^nqwzcrtNRG]*"},
    // "Name: Ours"; but not "Name: Oak, from 4 to 14"
    {Form::name, "(?!.*>|.*[FHB].*[fhb])_*N_*(:.*|,[^n]*n?[^n]*)"},
    // <ladder from="4" to="14"/>
    {Form::spoilt_jump, "<.*n.*"},
    // "Size: 64", "8x8", "Total: 30", "7 ladders, 8 snakes"; but not "Cell size: 60"
    {Form::measures,
     R"((?!.*p[zcr])(?=.*n)((?=.*[zcr])|(?!.*n\W*n)(?=.*L.*S|.*S.*L|[^LSJ]*t[^LSJ]*$))[^qw<>FfHhBbNRG]*)"},
    // "Author: Ann", "Total,21,21", "2-4 players"
    {Form::aside, "(?!.*>|.*[FHB].*[fhb])(_*[RGt].*|[^LS]*nG)"},
    // "7", "Ladders: 7", "8 snakes"
    {Form::count, "n|[(_t]*([LS][(:,_t]*|J[:,])n:?|n_*[LSJ]:?"},
    // "Board 1 of 3", in any language
    {Form::prose, "[_wp][^nLSFfHhBb]*nFn[^n]*"},
    // "9 <-> 31", "from,4,9", "14 end, 4 start", "randint(1, 6)"
    {Form::spoilt_jump,
     R"([^n]*n[^n<]*<[^n]*>.*|[^n]*[FfHhBb],+n,+n.*|[^nFfHhBb]*n[FfHhBb],?n[FfHhBb]|[^nLSJ]*w[^nLSJw]*\(n,n.*)"},
    // "Beanstalk 4,14" is a jump, and "Class 4,5" is not.
    {Form::named_pair, R"([^nqLSFHB]*(w[^nqwLSFHB,]*|J)n[^nqwR<>]*n[^n]*)"},
    // "4 14", "Snake from 17 to 7"; or several that are joined in one way and parted in another: "4-14, 9-31"
    {Form::jumps, R"([^nq]*n((?!\.n)[^nqwR]*|(?=[^n]*[<>FfHhBb])[^nq]*)n((?!\1n)[^nq]*n\1n)*[^n]*)"},
    // "9 31 5", "9 ->", "19-Jul", "ladder from 9", "x,31"
    {Form::spoilt_jump,
     R"(.*[nq]\W*f?\W*[nq].*|(?=.*n).*[<>].*|n\W*\w?|n.*[FfHhBb].*|[LSFfHhBb][^wn]*n[^w]*|.*,"?n)"},
    {Form::prose, ".*"},
});

} // namespace pegs::snakes
