#pragma once

#include "ui/page.hpp"

#include <set>

namespace pegs::test {

/// Lines of the top screen or dialog that are cut short, broken within a word, too small, out of their place,
/// on top of others or partly under a panel. `trailing_words` are those that are meant to end in an ellipsis.
std::vector<std::string> layout_faults(const ui::Page& page, const std::set<std::string>& trailing_words);

std::set<std::string> words_before_ellipses(const std::string& text);

} // namespace pegs::test
