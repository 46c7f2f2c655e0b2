// How often each move is made in a range of steps, without making any.
#pragma once

#include <vector>

#include "solve/plan.hpp"

namespace hanoi {

struct Counts {
  struct Way {
    Peg from;
    Peg to;
    Number moves;
  };

  std::vector<Number> by_disk;  // disk 1 first
  std::vector<Way> by_pegs;     // each that the rules allow, in order
};

// Of the steps from `first` to `last`, which must be in range; none if last is first - 1. Throws
// std::invalid_argument past 10,000 disks.
Counts counts_of(const std::shared_ptr<const Plan>& plan, const Number& first, const Number& last);

}  // namespace hanoi
