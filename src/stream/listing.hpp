// A range of a solution's moves as bytes.
#pragma once

#include <optional>
#include <string>

#include "hanoi/methods.hpp"
#include "hanoi/solution.hpp"
#include "notation/format.hpp"
#include "stream/output.hpp"

namespace hanoi {

// Part `index` of `count`, from 1.
struct Shard {
  Number index = 1;
  Number count = 1;
};

class Listing {
 public:
  // The range must lie within the solution. Throws std::invalid_argument if a method is named for
  // anything but a classic tower of up to 64 disks.
  Listing(Solution solution, Format format, const Number& first, const Number& last,
          const Shard& shard = {}, std::optional<Method> method = std::nullopt);

  // In bytes. It is a lower bound past 2^48 moves, for pddl, or for positions with labels of
  // unequal size.
  [[nodiscard]] Number size() const;

  // Writes and flushes it, in memory that does not grow with the number of moves.
  void write(Output& output) const;

 private:
  void write_blocks(const Number& first, Output& output) const;
  void write_lines(const Number& first, Output& output) const;
  [[nodiscard]] Number steps_size() const;
  [[nodiscard]] Number moves_size() const;

  Solution solution_;
  Format format_;
  std::optional<Method> method_;
  Tower tower_{0};  // for the method
  Number first_;
  Number last_;
  std::string header_;
  std::string trailer_;
  bool leads_;  // holds the first move of the whole range, which no separator precedes
};

}  // namespace hanoi
