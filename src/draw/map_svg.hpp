// The map of all positions as a picture of its own.
#pragma once

#include <string>
#include <string_view>

#include "check/checker.hpp"
#include "draw/map.hpp"

namespace hanoi {

// With the solution, and its position at a step.
std::string draw_map(const Solution& solution, const Labels& labels, const Number& step);

// An answer's verdict, with all that a picture of it needs.
struct Replayed {
  Replayed(const Checker& checker, std::string_view text, bool with_waste = false);

  // The reading must have kept its moves.
  Replayed(const Checker& checker, const read::Reading& reading, bool with_waste);

  Report report;
  Labels labels;  // as the answer calls the pegs
  Trail trail;
  std::optional<Move> illegal;                // if it names two pegs that exist
  std::vector<Source> sources;                // of each legal move, and then of the illegal one
  std::vector<std::optional<Number>> wasted;  // by each legal move, if that was asked for
  std::vector<read::Warning> warnings;
};

// With the answer's way.
std::string draw_map(const LabelledPuzzle& puzzle, const Replayed& answer);

}  // namespace hanoi
