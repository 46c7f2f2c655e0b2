// A log of positions, with no moves: each position is the move that leads to it.
#pragma once

#include <optional>
#include <span>
#include <vector>

#include "read/free/moves/steps.hpp"
#include "read/free/words/legend.hpp"

namespace hanoi::read::free {

// The items with a move in the place of each position of the log; none if they hold no log.
std::optional<std::vector<Item>> read_log(std::span<const Item> items,
                                          std::span<const Decision> decisions,
                                          std::span<const Shown> positions, const Legend& legend,
                                          const Setting& setting);

}  // namespace hanoi::read::free
