// Each line of a text, with how it was read and by which rules.
#pragma once

#include <string>

#include "read/free/lists/answer.hpp"

namespace hanoi::read::free {

// The answer was read with a trace, and with its thinking.
std::vector<Remark> remarks_on(const Answer& answer);

}  // namespace hanoi::read::free
