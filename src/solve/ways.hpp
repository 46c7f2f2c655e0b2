// What a search finds: all the shortest ways from a start to a goal.
#pragma once

#include "solve/problem.hpp"

namespace hanoi {

class Ways {
 public:
  Ways() = default;
  Ways(const Ways&) = delete;
  Ways& operator=(const Ways&) = delete;
  virtual ~Ways() = default;

  // Works for a few milliseconds, and returns whether it is done. Only then may it be asked.
  virtual bool search_on() = 0;

  // Whether it ran out of its budget. Then it has no answers.
  [[nodiscard]] virtual bool gave_up() const { return false; }

  [[nodiscard]] virtual int length() const = 0;

  // Whether one of them is at this position after so many moves. The position must be one legal
  // move from where one of them is a move earlier.
  [[nodiscard]] virtual bool pass(const Position& position, int step) const = 0;
};

}  // namespace hanoi
