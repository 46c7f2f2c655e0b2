// Writes the formats whose lines depend on the position: templates with {position}, and pddl.
#pragma once

#include "notation/format.hpp"
#include "solve/plan.hpp"
#include "stream/output.hpp"

namespace hanoi {

void write_with_positions(const Plan& plan, const Format& format, const Number& first,
                          const Number& last, Output& output);

}  // namespace hanoi
