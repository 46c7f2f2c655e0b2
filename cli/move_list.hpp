// Moves that are not a run of steps, in a format: what `move` and `next` print.
#pragma once

#include <string>
#include <utility>

#include "notation/format.hpp"
#include "notation/position_text.hpp"

namespace hanoi::cli {

class MoveList {
 public:
  explicit MoveList(Format format) : format_(std::move(format)) {}

  // The move, with whatever precedes it. after() gives the position, if the format needs it.
  template <class After>
  std::string add(Move move, const Number& step, After after) {
    std::string text = std::exchange(empty_, false) ? format_.header : format_.separator;
    format_.append(
        text, move, format_.count(Field::step) > 0 ? step.to_string() : "",
        format_.count(Field::position) > 0 ? position_text(after(), format_.labels) : "");
    return text;
  }

  [[nodiscard]] std::string end() const { return (empty_ ? format_.header : "") + format_.trailer; }

 private:
  Format format_;
  bool empty_ = true;
};

}  // namespace hanoi::cli
