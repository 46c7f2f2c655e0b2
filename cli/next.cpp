#include "move_list.hpp"
#include "options.hpp"
#include "solve/distance.hpp"

namespace hanoi::cli {
namespace {

Status run_next(const Arguments& arguments, Output& output) {
  const auto [puzzle, labels] = puzzle_of(arguments);
  MoveList list(format_of(arguments, labels, puzzle.rules));
  const Problem problem(puzzle);
  std::string text;
  for (const Move move : best_moves(problem)) {
    list.add(text, move, 1, [&] {
      Position after = problem.start;
      after[move.disk] = move.to;
      return after;
    });
  }
  output.write(text + list.end());
  return Status::yes;
}

}  // namespace

Command next_command() {
  return {"next",
          {"N"},
          "Print every move that begins a shortest solution",
          "The moves are sorted by their pegs. At the goal there are none.",
          "hanoi next 3 --from ABB --to BAA",
          with_puzzle_options({format_option()}),
          run_next};
}

}  // namespace hanoi::cli
