// The last guard against a silent misreading: text that repeats as a list does, but gave no moves.
#pragma once

#include <cstdint>
#include <span>

#include "read/free/moves/steps.hpp"

namespace hanoi::read::free {

// An item of such a list, if there is one that could rival a list of so many moves.
const Item* find_unread_list(std::span<const Item> items, std::span<const Decision> decisions,
                             std::uint64_t moves);

}  // namespace hanoi::read::free
