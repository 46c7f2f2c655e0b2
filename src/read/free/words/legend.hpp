// What a text says of its own names for the disks: "A (smallest)", "disk 1 is the largest".
#pragma once

#include <vector>

#include "read/free/words/token.hpp"

namespace hanoi::read::free {

struct Definition {
  Name name;
  Disk disk;

  friend bool operator==(const Definition&, const Definition&) = default;
};

using Legend = std::vector<Definition>;

// Of tokens whose naming phrases are folded.
void add_definitions(Tokens tokens, Legend& legend);

}  // namespace hanoi::read::free
