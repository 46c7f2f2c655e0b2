// The distance from every position to one goal, by breadth-first search. Recent tables are kept and
// shared between threads.
#pragma once

#include <cstdint>
#include <memory>
#include <vector>

#include "solve/problem.hpp"

namespace hanoi {

class DistanceTable {
 public:
  // Whether pegs^disks is at most 2^24.
  static bool fits(int pegs, Disk disks);

  // Throws std::invalid_argument, for one that does not.
  [[noreturn]] static void refuse(int pegs, Disk disks);

  // Counts a question about this goal, and says whether its table is there or this is the nth.
  static bool is_due(const Problem& problem, int nth);

  // Throws std::invalid_argument unless it fits.
  explicit DistanceTable(const Problem& problem);
  DistanceTable(const DistanceTable&) = delete;
  DistanceTable& operator=(const DistanceTable&) = delete;
  ~DistanceTable();

  // Works for a few milliseconds, and returns whether it is full. Only then may it be asked.
  bool fill_on();

  // Of as many of the smallest disks as the table has.
  [[nodiscard]] int from(const Position& position) const;

  // All positions at a distance, as codes for position().
  [[nodiscard]] std::vector<std::uint32_t> codes_at(int distance) const;
  [[nodiscard]] Position position(std::uint32_t code) const;

  [[nodiscard]] int farthest() const;

 private:
  class Filler;
  struct Goal;

  std::unique_ptr<const Goal> goal_;
  std::unique_ptr<Filler> filler_;
  std::shared_ptr<const std::vector<std::uint16_t>> table_;
};

}  // namespace hanoi
