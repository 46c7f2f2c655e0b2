// Whether a text is exactly one of the formats that `solve` writes.
#pragma once

#include <optional>
#include <string_view>

#include "notation/format.hpp"
#include "solve/problem.hpp"

namespace hanoi::read {

// Unless the text is `whole`, it may end in the middle of a move.
bool is_exactly(const Format& format, std::string_view text, bool whole, const Problem& problem);

struct Detected {
  Format format;
  bool ambiguous = false;  // its pegs could count from 0 or from 1
};

// With the user's labels or, if there are none, with letters or either numbering.
std::optional<Detected> detect_format(std::string_view text, bool whole, const Problem& problem,
                                      const Labels& labels);

}  // namespace hanoi::read
