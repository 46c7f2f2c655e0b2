#include "solve/distance.hpp"

#include "solve/classic.hpp"
#include "solve/plan.hpp"
#include "solve/search.hpp"

namespace hanoi {

namespace {

// The rest of a shortest solution is a shortest one too, so a position on a tower's way to the goal
// needs no search.
std::optional<Number> distance_by_formula(const Problem& problem) {
  for (int peg = 0; peg < problem.pegs && tower_peg(problem.goal); ++peg) {
    const auto plan = plan_by_formula(problem.from({problem.disks(), static_cast<Peg>(peg)}));
    if (const auto step = plan && plan->proved() ? plan->step(problem.start) : std::nullopt)
      return plan->length() - *step;
  }
  return std::nullopt;
}

std::optional<Number> find_distance(const Problem& problem, Effort effort) {
  if (problem.classic()) return classic_distance(problem.start, problem.goal);
  if (problem.start == problem.goal) return 0;
  if (problem.pegs == 3) return make_plan(problem)->length();
  // A small search is as quick, but that of a tower is the hardest of all.
  if (tower_peg(problem.start) || !within_search_limit(problem)) {
    if (auto found = distance_by_formula(problem)) return found;
  }
  const auto ways = search(problem, effort);
  return ways ? std::optional<Number>(ways->length()) : std::nullopt;
}

}  // namespace

bool distances_known(const Problem& problem) {
  return problem.pegs == 3 || within_search_limit(problem);
}

std::optional<Number> known_distance(const Problem& problem) {
  return find_distance(problem, Effort::slight);
}

Number distance(const Problem& problem) {
  auto found = find_distance(problem, Effort::full);
  if (!found) refuse_search(problem);
  return std::move(*found);
}

std::vector<Move> best_moves(const Problem& problem) {
  if (problem.start == problem.goal) return {};
  if (problem.pegs > 3) {
    const auto ways = search(problem, Effort::full);
    if (!ways) refuse_search(problem);
    return moves_along(*ways, problem, 0);
  }
  const Number now = distance(problem);
  std::vector<Move> moves = legal_moves(problem);
  Problem after = problem;
  std::erase_if(moves, [&](Move move) {
    after.start[move.disk] = move.to;
    const bool nearer = distance(after) < now;
    after.start[move.disk] = move.from;
    return !nearer;
  });
  return moves;
}

}  // namespace hanoi
