// A target for each parser. It may refuse its input, but what it accepts must hold together.
#pragma once

#include <map>
#include <string>
#include <string_view>

namespace hanoi::fuzz {

// Throws std::runtime_error if something does not hold.
using Target = void (*)(std::string_view input);

// By the name of the folder that keeps its inputs.
const std::map<std::string, Target>& targets();

}  // namespace hanoi::fuzz
