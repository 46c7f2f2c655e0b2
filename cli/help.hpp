// What --help prints.
#pragma once

#include <string>

#include "command.hpp"

namespace hanoi::cli {

std::string help();
std::string help(const Command& command);

}  // namespace hanoi::cli
