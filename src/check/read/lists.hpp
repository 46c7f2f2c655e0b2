// Sorts the items of a text into attempts. It never looks at whether a move is legal.
#pragma once

#include <deque>
#include <vector>

#include "check/read/item.hpp"

namespace hanoi::read {

// A range of items that holds at least one move.
struct List {
  std::size_t begin;
  std::size_t end;
  std::size_t steps;  // its moves, whole or broken, before any ellipsis
};

// It settles what each item is: afterwards none is doubtful, and no prefix is undecided.
std::vector<List> find_lists(std::deque<Item>& items, Board board);

}  // namespace hanoi::read
