// Tower to tower on four or more pegs, by the method of Frame and Stewart.
#pragma once

#include <memory>

#include "solve/legs.hpp"

namespace hanoi {

// The start and the goal must be towers, or equal.
std::shared_ptr<const LegPlan> frame_stewart_plan(Problem problem);

}  // namespace hanoi
