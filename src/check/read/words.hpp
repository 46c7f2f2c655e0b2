// Brings a clause down to the words that a phrase is made of.
#pragma once

#include <vector>

#include "check/read/item.hpp"

namespace hanoi::read {

// Each mention of a disk becomes one token, letters that are words become words, and brackets go.
// What they hold goes too, unless it is a part of the move or `keep_glosses` is set.
void simplify(Tokens clause, bool keep_glosses, Disk disks, std::vector<Token>& out);

}  // namespace hanoi::read
