// One number for training on an answer.
#pragma once

#include "hanoi/check.hpp"

namespace hanoi {

// 1 for a shortest solution, and above 0.5 for a longer one. All else is below 0.5, grows with
// progress, and prefers legal moves. With `needs_moves`, an answer without any gets 0.
double reward_for(const Report& report, bool needs_moves);

}  // namespace hanoi
