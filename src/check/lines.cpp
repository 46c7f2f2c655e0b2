#include "check/lines.hpp"

#include <fmt/format.h>

#include <stdexcept>

#include "notation/text.hpp"

namespace hanoi {

LineFilter::LineFilter(Report::Lines lines) : lines_(lines) {
  if (lines[0] >= 1 && lines[0] <= lines[1]) return;
  throw std::invalid_argument(
      fmt::format("cannot read lines {} to {}: lines count from 1, and the first comes first",
                  lines[0], lines[1]));
}

std::string_view LineFilter::filter(std::string_view piece) {
  kept_.clear();
  for (const char c : piece) {
    if (done()) break;
    kept_ += line_ >= lines_[0] || is_line_end(c) ? c : ' ';
    line_ += c == '\r' || (c == '\n' && last_ != '\r') ? 1 : 0;
    last_ = c;
  }
  return kept_;
}

void LineFilter::finish() const {
  const std::uint64_t count = line_ - (is_line_end(last_) ? 1 : 0);
  if (count >= lines_[0]) return;
  throw std::invalid_argument(fmt::format("cannot read from line {}: the answer has {}", lines_[0],
                                          counted(count, "line")));
}

}  // namespace hanoi
