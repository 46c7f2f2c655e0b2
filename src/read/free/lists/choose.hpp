// Which attempt counts. It is decided here and nowhere else, and never by which would pass.
#pragma once

#include <cstddef>
#include <span>
#include <vector>

#include "read/free/lists/list.hpp"
#include "read/free/moves/steps.hpp"

namespace hanoi::read::free {

struct Standing {
  bool eligible = false;        // stands in the part of the text that may hold the answer
  const char* scrap = nullptr;  // why it is no attempt, if it is none
  bool excerpt = false;         // it only repeats moves of a longer list
};

struct Choice {
  std::size_t counted = 0;  // has no steps if the text has no attempt
  std::vector<Standing> standings;
};

std::vector<Example> scrap_examples();

// Of the attempts of all regions, in order. One of them is not thinking.
Choice choose(std::span<const List> attempts, Pick pick);

}  // namespace hanoi::read::free
