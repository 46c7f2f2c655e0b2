// An answer that fails is often right for another puzzle: its user gave the wrong disks or goal.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "hanoi/check.hpp"
#include "notation/puzzle_text.hpp"

namespace hanoi {

struct OtherPuzzle {
  static constexpr std::size_t longest_text = 1 << 20;  // a longer one is not read a second time

  Disk disks;
  Peg goal;
  std::string sentence;
};

// The tower that the text carries from the puzzle's start, if it is not the puzzle's own.
std::optional<OtherPuzzle> find_other_puzzle(const LabelledPuzzle& given,
                                             const CheckOptions& options, std::string_view text);

}  // namespace hanoi
