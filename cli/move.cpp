#include "move_list.hpp"
#include "options.hpp"

namespace hanoi::cli {
namespace {

Status run_move(const Arguments& arguments, Output& output) {
  const auto [puzzle, labels] = puzzle_of(arguments);
  MoveList list(format_of(arguments, labels, puzzle.rules));
  const Solution solution(puzzle);
  answer_each(arguments, output, [&](std::string_view text, std::string& answers) {
    const Number step = Number::parse(text);
    list.add(answers, solution.move(step), step, [&] { return solution.position(step); });
  });
  output.write(list.end());
  return Status::yes;
}

}  // namespace

Command move_command() {
  return {"move",
          {"N", "K..."},
          "Print move K",
          "With - for K it reads steps from standard input, one a line, and answers each at once.",
          "hanoi move 1000000 2^999999",
          with_puzzle_options({format_option()}),
          run_move};
}

}  // namespace hanoi::cli
