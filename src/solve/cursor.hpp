// Walks a range of steps as whole transfers, as large as its user can take. It starts at any step
// without making the moves before it. Everything that streams is built on it.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "solve/plan.hpp"

namespace hanoi {

struct Block {
  Transfer transfer;
  std::uint64_t moves;
};

class Cursor {
 public:
  // The plan must outlive the cursor, and the range must be within it.
  Cursor(const Plan& plan, Number first, Number last);

  // The next transfer of at most `most` moves; none after the last step.
  std::optional<Block> next(std::uint64_t most);

 private:
  bool refill();
  void push(const Transfer& transfer);

  const Plan* plan_;
  Number step_;  // the first step after those that are pending
  Number last_;
  std::vector<Block> pending_;  // the next one is at the back
  std::uint64_t skip_ = 0;      // pending moves that come before the range
  std::uint64_t left_ = 0;      // pending moves that are within it
};

}  // namespace hanoi
