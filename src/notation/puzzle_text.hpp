// A puzzle as every front end spells it: options on a command line, keys in a row, arguments in C.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "hanoi/puzzle.hpp"
#include "notation/labels.hpp"

namespace hanoi {

struct PuzzleText {
  std::string disks;
  std::optional<std::string> pegs = std::nullopt;
  std::optional<std::string> rules = std::nullopt;
  std::optional<std::string> from = std::nullopt;
  std::optional<std::string> to = std::nullopt;
  std::optional<std::string> labels = std::nullopt;
};

struct LabelledPuzzle {
  Puzzle puzzle;
  Labels labels;
};

// These throw std::invalid_argument with the cause.
LabelledPuzzle parse_puzzle(const PuzzleText& text);
Rules parse_rules(std::string_view text, const Labels& labels);

// As parse_rules reads them.
std::string rules_text(Rules rules, const Labels& labels);

// "A to B, B to C and C to A".
std::string allowed_moves(Rules rules, const Labels& labels);

}  // namespace hanoi
