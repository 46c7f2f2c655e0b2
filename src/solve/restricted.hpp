// Any position to any position on three pegs, under any rules that connect them.
#pragma once

#include <memory>

#include "solve/legs.hpp"

namespace hanoi {

std::shared_ptr<const LegPlan> restricted_plan(Problem problem);

}  // namespace hanoi
