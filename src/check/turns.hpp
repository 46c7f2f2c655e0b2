// A chat as one game: each of the model's turns is read on its own, and its moves are played on.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "check/reader.hpp"

namespace hanoi {

// One message of the model.
struct Turn {
  struct Call {
    std::string tool;
    std::string arguments;  // as JSON
  };

  std::string text;
  std::vector<Call> calls;
};

// What a turn without tool calls gives.
enum class TurnGives : std::uint8_t { move, list };

// None for anything but those two words.
std::optional<TurnGives> turn_gives(std::string_view word);

read::Reading read_turns(const Reader& reader, const read::Request& request,
                         std::span<const Turn> turns, TurnGives gives);

// A doubt if a chat has moves that its last text does not hold.
std::optional<read::Warning> doubt_other_turns(const Reader& reader, const Reference& reference,
                                               std::span<const Turn> turns);

}  // namespace hanoi
