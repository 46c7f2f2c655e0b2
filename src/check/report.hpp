// The verdict on a replay, in figures and in words.
#pragma once

#include "check/replay.hpp"
#include "notation/labels.hpp"

namespace hanoi {

// Positions are written with `labels`; sentences call the pegs as the text does.
Report make_report(const Plan& plan, const Labels& labels, Reading reading, const Outcome& outcome);

}  // namespace hanoi
