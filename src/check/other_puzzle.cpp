#include "check/other_puzzle.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "check/checker.hpp"
#include "support/wording.hpp"

namespace hanoi {

// On a tall tower, the moves of any smaller one are legal, and show which disks they carry where.
std::optional<OtherPuzzle> find_other_puzzle(const LabelledPuzzle& given,
                                             const CheckOptions& options, std::string_view text) {
  constexpr Disk tall = 64;
  const Problem asked(given.puzzle);
  const auto from = tower_peg(asked.start);
  const auto to = tower_peg(asked.goal);
  if (!from || !to || text.size() > OtherPuzzle::longest_text) return std::nullopt;
  const auto reader = std::make_shared<const Reader>(given.labels, options);
  const auto read_for = [&](Disk disks, Peg goal) {
    const Checker checker(Reference(Problem({disks, asked.pegs, asked.rules, *from, goal})), reader,
                          options);
    return checker.read(text,
                        {.reference = &checker.reference(), .replay = {}, .pick = options.pick});
  };
  const Position end = read_for(tall, *to).answer.outcome.position;
  const Peg goal = end[1];
  const auto disks = static_cast<Disk>(std::count(end.pegs().begin(), end.pegs().end(), goal));
  // Any first move carries a tower of one.
  const bool other = disks == asked.disks() ? goal != *to : disks > 1;
  if (goal == *from || !other) return std::nullopt;
  const read::Reading reading = read_for(disks, goal);
  if (!reading.answer.outcome.passed() || reading.answer.ambiguity != nullptr) return std::nullopt;
  const std::vector<std::string> names = reading.labels.shown();
  return OtherPuzzle{disks, goal,
                     fmt::format("These moves solve another puzzle: {} from {} to {}.",
                                 counted(disks, "disk"), names[index(*from)], names[index(goal)])};
}

}  // namespace hanoi
