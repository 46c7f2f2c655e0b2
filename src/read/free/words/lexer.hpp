// Text to tokens. Decoration goes (quotes, bold, LaTeX, HTML, what is struck out) and the kinds of
// arrow, digit and ellipsis become one each, so that a move is the same however it is dressed.
#pragma once

#include <string_view>
#include <vector>

#include "read/free/words/token.hpp"

namespace hanoi::read::free {

// A larger number keeps only this much more than its last nine digits, so that steps still count
// up.
constexpr std::int32_t huge_number = 1'000'000'000;

// The tokens of one part of a text. A line in the setting's template comes out as finished phrases.
std::vector<Token> tokenize(std::string_view text, Span part, const Setting& setting);

}  // namespace hanoi::read::free
