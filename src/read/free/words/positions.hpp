// Finds the places where a text shows the stacks: [[3,2],[],[1]], or "A: 3 2", "B:", "C: 1".
#pragma once

#include <string_view>
#include <vector>

#include "read/free/words/token.hpp"

namespace hanoi::read::free {

// A position as a text shows it, which may be an impossible one.
struct Shown {
  struct Placed {
    Name disk;
    Name peg;
  };

  std::vector<Placed> disks;
  bool by_disk = false;  // is a peg for each disk, as in "AAB"
  bool in_order = true;  // each stack runs from large to small, or each way round

  // Adds the disks among these tokens, which are those of `text`.
  void add_stack(Name peg, Tokens stack, std::string_view text, Disk puzzle_disks);
};

// Each position becomes one token, whose value is its index in `shown`. A single stack becomes a
// Kind::state.
std::vector<Token> fold_positions(std::vector<Token> tokens, std::string_view text,
                                  const Setting& setting, std::vector<Shown>& shown);

}  // namespace hanoi::read::free
