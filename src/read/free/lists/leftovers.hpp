// A move that leaves out its disk or its source may have it nearby, in a form that no rule took.
// Whatever was dropped on the way is looked at here, so that it cannot go unchecked in silence.
#pragma once

#include <span>

#include "read/free/lists/list.hpp"
#include "read/free/moves/steps.hpp"

namespace hanoi::read::free {

// Gives the steps their disks if the leftovers show them, and otherwise a doubt if they might.
// `steps` has the index among the items of each step of the attempt.
void account_for_leftovers(std::span<const Item> items, std::span<const Decision> decisions,
                           std::span<const std::size_t> steps, List& attempt);

}  // namespace hanoi::read::free
