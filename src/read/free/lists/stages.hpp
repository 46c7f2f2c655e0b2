// Text to attempts. Each stage makes new values from the last one's:
//
//   regions    thinking, tagged answers and the rest
//   lexer      tokens; then phrases and positions fold several into one
//   cutter     clauses, each of which could be one move
//   match      items: which name is the disk, and which the pegs
//   steps      which items are steps, and which are talk
//   lists      where one list ends and the next begins
//   segment    attempts, with their claims and doubts; leftovers sees to what was dropped
//   choose     the one that counts
#pragma once

#include <span>
#include <string_view>
#include <vector>

#include "read/free/lists/list.hpp"
#include "read/free/moves/naming.hpp"
#include "read/free/moves/steps.hpp"
#include "read/free/words/legend.hpp"

namespace hanoi::read::free {

// How one clause was read.
struct Traced {
  Item item;
  Use use;
  std::vector<const char*> rules;
};

struct Findings {
  std::vector<List> attempts;  // at least one that is not thinking, perhaps without steps
  Legend legend;
  bool cut_off = false;  // the text ends inside thinking or inside a list
  bool has_prose = false;
  std::vector<Traced> trace;
};

struct Wanted {
  bool thinking = false;  // read that too
  bool trace = false;
};

// In order. An <answer> that is opened again was only the mention of a tag.
std::vector<Region> regions(std::string_view text);

Findings find_attempts(std::string_view text, const Setting& setting, Wanted wanted = {});

Naming naming_of(const List& attempt, const Findings& reading, std::string_view text,
                 const Setting& setting);

}  // namespace hanoi::read::free
