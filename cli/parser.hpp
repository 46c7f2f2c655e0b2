// From the words of a command line to a command and its arguments.
#pragma once

#include <string>
#include <variant>

#include "command.hpp"

namespace hanoi::cli {

struct Invocation {
  Command command;
  Arguments arguments;
};

// Text, if the help or the version was asked for. Throws std::invalid_argument for bad usage.
std::variant<Invocation, std::string> parse_command_line(int argc, char* const* argv);

}  // namespace hanoi::cli
