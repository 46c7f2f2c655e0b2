#include <unistd.h>

#include <csignal>
#include <exception>
#include <new>
#include <system_error>

#include "options.hpp"
#include "parser.hpp"

namespace hanoi::cli {
namespace {

Status run(int argc, const char* const* argv) {
  Output output(STDOUT_FILENO, "standard output");
  Status status = Status::yes;
  const auto parsed = parse_command_line(argc, argv);
  if (const auto* invocation = std::get_if<Invocation>(&parsed)) {
    status = invocation->command.run(invocation->arguments, output);
  } else {
    output.write(std::get<std::string>(parsed));
  }
  output.flush();
  return status;
}

}  // namespace
}  // namespace hanoi::cli

int main(int argc, char** argv) {
  // As errors these two unwind the stack, which tidies up the terminal and unfinished files.
  std::signal(SIGPIPE, SIG_IGN);
  std::signal(SIGXFSZ, SIG_IGN);
  try {
    return static_cast<int>(hanoi::cli::run(argc, argv));
  } catch (const std::system_error& error) {
    if (error.code() == std::errc::broken_pipe) {
      // The reader has had enough: end quietly, as other filters do.
      std::signal(SIGPIPE, SIG_DFL);
      std::raise(SIGPIPE);
    } else {
      hanoi::cli::warn(error.what());
    }
  } catch (const std::bad_alloc&) {
    hanoi::cli::warn("out of memory");
  } catch (const std::exception& error) {
    hanoi::cli::warn(error.what());
  }
  return static_cast<int>(hanoi::cli::Status::trouble);
}
