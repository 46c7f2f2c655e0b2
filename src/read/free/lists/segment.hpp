// Makes an attempt of each list: its steps, what it claims, how it ends, and what is in doubt.
#pragma once

#include <span>
#include <string_view>
#include <vector>

#include "read/free/lists/lists.hpp"

namespace hanoi::read::free {

// One region of a text, as the earlier stages see it.
struct Sorted {
  std::string_view text;
  Region region;
  std::span<const Item> items;
  std::span<const Decision> decisions;
  std::span<const Shown> positions;
};

// If there is no list, one attempt without steps holds the doubts.
std::vector<List> segment(const Sorted& sorted, const Groups& lists);

}  // namespace hanoi::read::free
