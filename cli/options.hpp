// The options and operands that several commands share.
#pragma once

#include <functional>
#include <string>
#include <vector>

#include "command.hpp"
#include "hanoi/check.hpp"
#include "hanoi/solution.hpp"
#include "notation/format.hpp"
#include "notation/puzzle_text.hpp"

namespace hanoi::cli {

// A command's own options, followed by those that describe the puzzle.
std::vector<Option> with_puzzle_options(std::vector<Option> own = {});
Option format_option();
Option first_option();
Option last_option();

// With those that check and grade share, and those of the puzzle.
std::vector<Option> with_check_options(std::vector<Option> own);
CheckOptions check_options(const Arguments& arguments);

// The text itself or, for @FILE, what the file holds.
std::string expand(const std::string& text);

Number number_of(const std::string& text);
std::optional<Number> number_option(const Arguments& arguments, std::string_view name);

// The puzzle options as they were typed, without the disks.
PuzzleText puzzle_options(const Arguments& arguments);

// With the first operand as the disks.
PuzzleText puzzle_text(const Arguments& arguments);
LabelledPuzzle puzzle_of(const Arguments& arguments);

// Which of the names an option has; the first if it is not given.
std::size_t choice_of(const Arguments& arguments, std::string_view option,
                      const std::vector<std::string>& names);

Format format_of(const Arguments& arguments, const Labels& labels, Rules rules);

struct Range {
  Number first;
  Number last;
};

// From --first and --last; all moves by default.
Range range_of(const Arguments& arguments, const Solution& solution);

using Answering = std::function<void(std::string_view operand, std::string& answers)>;

// Writes the answer to each operand after N. For "-" it answers each line of standard input
// before it waits for the next; otherwise it writes nothing unless all are good.
void answer_each(const Arguments& arguments, Output& output, const Answering& answer);

// A line on standard error.
void warn(std::string_view message);

// Says so if the length is only presumed shortest.
void warn_if_presumed(const Solution& solution);

}  // namespace hanoi::cli
