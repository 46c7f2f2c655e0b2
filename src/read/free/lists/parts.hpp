// Groups the steps that surely belong together, and says what stands between the groups.
#pragma once

#include <cstddef>
#include <span>
#include <vector>

#include "read/free/moves/steps.hpp"

namespace hanoi::read::free {

// What stands between two steps.
struct Gap {
  Kinds words;
  std::int32_t heading = Clause::unnumbered;  // the number of the last "Step 3:"
  bool prose = false;
  bool block = false;  // a fence, a bracket or a header
  bool dots = false;   // an ellipsis, just before the second
};

// Steps that follow each other with nothing between.
struct Part {
  std::span<const std::size_t> steps;
  Gap gap;
};

// Indexes of items, in the order of play.
std::vector<std::size_t> steps_in_order(std::span<const Item> items,
                                        std::span<const Decision> decisions);

std::vector<Part> find_parts(std::span<const Item> items, std::span<const Decision> decisions,
                             std::span<const std::size_t> steps);

// The ellipsis that cuts a list short after this item, if there is one.
const Item* ellipsis_after(std::span<const Item> items, std::span<const Decision> decisions,
                           std::size_t step);

}  // namespace hanoi::read::free
