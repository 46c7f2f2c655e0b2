// Four or more pegs between positions that are not both towers. No formula is known, so this is
// the one solver that is not state-free: it searches every position once for each goal.
#pragma once

#include <cstdint>
#include <memory>
#include <vector>

#include "solve/legs.hpp"

namespace hanoi {

// Whether pegs^disks is at most 2^24.
bool within_search_limit(const Problem& problem);

// The distance from every position to a problem's goal. Recent searches are kept, shared between
// threads, and reused for any goal that differs only in the names of its pegs.
class Distances {
 public:
  // Throws std::invalid_argument past the search limit.
  explicit Distances(const Problem& problem);

  [[nodiscard]] int from(const Position& position) const;

  // All positions at a distance, as codes for position().
  [[nodiscard]] std::vector<std::uint32_t> codes_at(int distance) const;
  [[nodiscard]] Position position(std::uint32_t code) const;

  [[nodiscard]] int farthest() const;

 private:
  [[nodiscard]] std::uint32_t code(const Position& position) const;

  Disk disks_;
  std::vector<Peg> order_;             // the pegs, in the order in which the table numbers them
  std::vector<std::uint32_t> digits_;  // the inverse of order_
  std::shared_ptr<const std::vector<std::uint8_t>> table_;
};

std::shared_ptr<const LegPlan> search_plan(Problem problem);

}  // namespace hanoi
