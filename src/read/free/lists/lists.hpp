// Sorts the steps of a text into lists: where does one end, and the next begin?
#pragma once

#include <cstddef>
#include <span>
#include <vector>

#include "read/free/lists/list.hpp"
#include "read/free/moves/steps.hpp"

namespace hanoi::read::free {

struct Group {
  std::vector<std::size_t> steps;        // indexes of items, in the order of play
  std::vector<std::size_t> seams;        // indexes of steps
  std::vector<std::size_t> corrections;  // items that took the place of an earlier step
  std::size_t begin = 0;                 // its first item, and past its last
  std::size_t end = 0;
  List::Manner manner;
};

struct Groups {
  std::vector<Group> all;
  std::vector<std::pair<std::size_t, const char*>> breaks;  // an item after one, and the rule
};

std::vector<Example> list_examples();

Groups find_lists(std::span<const Item> items, std::span<const Decision> decisions);

// Whether a list that begins so could be another try at the one that begins with `first`.
bool opens_like(const Step& step, const Step& first);

}  // namespace hanoi::read::free
