// Tells the moves of a list from the talk around them, by where they stand and how they are worded.
#pragma once

#include "check/read/run.hpp"

namespace hanoi::read {

// Moves that are only talk become remarks or are dropped, and talk that holds a number in a list
// becomes one of its steps.
void separate_remarks(Items& items, Board board);

}  // namespace hanoi::read
