#include "shim.hpp"

#include <algorithm>
#include <array>
#include <new>

#include "check/checker.hpp"
#include "support/mistake.hpp"

namespace hanoi::c {
namespace {

// Of a fixed size, so that a lack of memory can be reported too.
thread_local std::array<char, 1024> message{};

hanoi_status failed(hanoi_status status, std::string_view cause) noexcept {
  message[cause.copy(message.data(), message.size() - 1)] = '\0';
  return status;
}

}  // namespace

hanoi_status status_of_exception() noexcept {
  try {
    throw;
  } catch (const Status& status) {
    return failed(status.code, status.what());
  } catch (const detail::OutOfRange& error) {
    return failed(HANOI_OUT_OF_RANGE, error.what());
  } catch (const std::invalid_argument& error) {
    return failed(HANOI_INVALID, error.what());
  } catch (const std::bad_alloc&) {
    return failed(HANOI_FAILED, "out of memory");
  } catch (const std::logic_error& error) {
    return failed(HANOI_FAILED, bug_message(error));
  } catch (const std::exception& error) {
    return failed(HANOI_FAILED, error.what());
  }
}

LabelledPuzzle puzzle_of(const hanoi_puzzle* puzzle) {
  const hanoi_puzzle& p = *required(puzzle, "puzzle");
  return parse_puzzle({std::to_string(p.disks),
                       p.pegs == 0 ? std::nullopt : std::optional(std::to_string(p.pegs)),
                       optional(p.rules), optional(p.start), optional(p.goal), optional(p.labels)});
}

CheckOptions options_of(const hanoi_check_options& options) {
  return {
      .notation = optional(options.notation),
      .pick = parse_pick(optional(options.pick).value_or("last")),
      .on_illegal = parse_on_illegal(optional(options.on_illegal).value_or("stop")),
      .attempts = options.attempts != 0,
      .thinking = optional(options.thinking),
      .finish_reason = optional(options.finish_reason),
      .strict = options.strict != 0,
      .after = optional(options.after),
      .lines = options.lines != nullptr ? std::optional(parse_lines(options.lines)) : std::nullopt,
      .steps = options.steps != 0};
}

void give(std::string_view text, char* buffer, std::size_t size, std::size_t* needed) {
  if (needed != nullptr) *needed = text.size() + 1;
  if (size > 0) *required(buffer, "buffer") = '\0';
  if (text.size() >= size) {
    throw Status(HANOI_TOO_SMALL,
                 "the buffer must hold " + std::to_string(text.size() + 1) + " bytes");
  }
  *std::copy(text.begin(), text.end(), buffer) = '\0';
}

}  // namespace hanoi::c

const char* hanoi_message() { return hanoi::c::message.data(); }
