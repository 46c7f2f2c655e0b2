#include "grade/reward.hpp"

#include <algorithm>

namespace hanoi {

double reward_for(const Report& report, bool needs_moves) {
  constexpr double failing_share = 0.3;  // with the most that legality adds, it stays under 0.5
  constexpr double least_added = 1e-9;   // that a float can still add
  const auto shortest =
      static_cast<double>(report.shortest.value_or(0).to_uint64().value_or(UINT64_MAX));
  const auto moves = static_cast<double>(report.moves.value_or(0));
  if (report.passed()) return 0.5 + 0.5 * ((shortest + 1) / (moves + 1));
  if (needs_moves && report.verdict == Verdict::no_moves) return 0;
  // Being legal is worth half a move of progress.
  const double legal =
      report.legal_moves == report.moves ? std::max(1 / (2 * shortest + 2), least_added) : 0;
  return failing_share * (report.progress.value_or(0) + legal);
}

}  // namespace hanoi
