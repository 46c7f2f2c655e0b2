// Which of the reader's guesses matter. Each other reading is replayed, and one that would change
// the result clears `certain`. None ever changes the verdict.
#pragma once

#include <vector>

#include "read/free/lists/answer.hpp"

namespace hanoi::read::free {

// The warnings on the attempt that counts, whose replay had this outcome.
std::vector<Warning> weigh_doubts(const Answer& answer, const Naming& naming,
                                  const Outcome& outcome);

}  // namespace hanoi::read::free
