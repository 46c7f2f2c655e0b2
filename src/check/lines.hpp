// Keeps only some lines of a text. Those before them become blank, so that every place stays.
#pragma once

#include <string>
#include <string_view>

#include "hanoi/check.hpp"

namespace hanoi {

class LineFilter {
 public:
  // Throws std::invalid_argument unless they count from 1, and are in order.
  explicit LineFilter(Report::Lines lines);

  // What is left of the next piece, which may be nothing. It is valid until the next call.
  std::string_view filter(std::string_view piece);

  // Whether the last of the lines has ended.
  [[nodiscard]] bool done() const { return line_ > lines_[1]; }

  // At the end. Throws std::invalid_argument if the text did not reach the first of the lines.
  void finish() const;

 private:
  Report::Lines lines_;
  std::uint64_t line_ = 1;
  char last_ = '\n';
  std::string kept_;
};

}  // namespace hanoi
