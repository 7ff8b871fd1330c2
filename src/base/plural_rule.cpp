#include "base/catalogue.hpp"

#include <algorithm>
#include <array>
#include <charconv>

namespace pegs {
namespace {

/// Also bounds how deep a rule can nest. Arabic's, one of the longest, has under 100 characters.
constexpr std::size_t longest_rule = 400;

using Number = unsigned long;

/// One of C's operators. Those that bind tighter have a higher rank.
struct Operator {
    std::string_view sign;
    int rank = 0;
    Number (*apply)(Number, Number) = nullptr;
};

constexpr std::array<Operator, 13> operators{{
    {"||", 1, [](Number a, Number b) -> Number { return a != 0 || b != 0 ? 1 : 0; }},
    {"&&", 2, [](Number a, Number b) -> Number { return a != 0 && b != 0 ? 1 : 0; }},
    {"==", 3, [](Number a, Number b) -> Number { return a == b ? 1 : 0; }},
    {"!=", 3, [](Number a, Number b) -> Number { return a != b ? 1 : 0; }},
    {"<=", 4, [](Number a, Number b) -> Number { return a <= b ? 1 : 0; }},
    {">=", 4, [](Number a, Number b) -> Number { return a >= b ? 1 : 0; }},
    {"<", 4, [](Number a, Number b) -> Number { return a < b ? 1 : 0; }},
    {">", 4, [](Number a, Number b) -> Number { return a > b ? 1 : 0; }},
    {"+", 5, [](Number a, Number b) { return a + b; }},
    {"-", 5, [](Number a, Number b) { return a - b; }},
    {"*", 6, [](Number a, Number b) { return a * b; }},
    {"/", 6, [](Number a, Number b) { return b == 0 ? 0 : a / b; }},
    {"%", 6, [](Number a, Number b) { return b == 0 ? 0 : a % b; }},
}};

/// Works a rule out as it reads it.
class RuleReader {
public:
    RuleReader(std::string_view rule, Number n) : rest_(rule), n_(n) {}

    std::optional<Number> whole() {
        const Number value = choice();
        return broken_ || !rest().empty() ? std::nullopt : std::optional(value);
    }

private:
    std::string_view rest() {
        rest_.remove_prefix(std::min(rest_.size(), rest_.find_first_not_of(" \t")));
        return rest_;
    }

    bool take(std::string_view sign) {
        const bool found = rest().starts_with(sign);
        rest_.remove_prefix(found ? sign.size() : 0);
        return found;
    }

    void expect(std::string_view sign) { broken_ = !take(sign) || broken_; }

    Number choice() {
        const Number condition = operation(1);
        if (!take("?")) {
            return condition;
        }
        const Number yes = choice();
        expect(":");
        const Number no = choice();
        return condition != 0 ? yes : no;
    }

    Number operation(int least_rank) {
        Number value = operand();
        while (const Operator* next = take_operator(least_rank)) {
            value = next->apply(value, operation(next->rank + 1));
        }
        return value;
    }

    const Operator* take_operator(int least_rank) {
        for (const Operator& each : operators) {
            if (each.rank >= least_rank && take(each.sign)) {
                return &each;
            }
        }
        return nullptr;
    }

    Number operand() {
        if (take("n")) {
            return n_;
        }
        if (take("!")) {
            return operand() == 0 ? 1 : 0;
        }
        if (take("(")) {
            const Number value = choice();
            expect(")");
            return value;
        }
        Number value = 0;
        const auto [end, error] = std::from_chars(rest_.data(), rest_.data() + rest_.size(), value);
        broken_ = broken_ || error != std::errc();
        rest_.remove_prefix(static_cast<std::size_t>(end - rest_.data()));
        return value;
    }

    std::string_view rest_;
    Number n_;
    bool broken_ = false;
};

} // namespace

std::optional<unsigned long> plural_form(std::string_view rule, unsigned long n) {
    return rule.size() > longest_rule ? std::nullopt : RuleReader(rule, n).whole();
}

} // namespace pegs
