// From a text to its lists. Each stage makes new values from the last one's:
//
//   words/lexer     tokens; then phrases and positions fold several into one
//   moves/cutter    clauses, each of which could be one move
//   moves/match     items: which name is the disk, and which the pegs
//   moves/steps     which items are steps, and which are talk
//   lists/parts     steps that follow each other with nothing between
//   lists/joins     where one list ends and the next begins
//   lists/build     lists, with their claims and their endings
//   lists/evidence  what in or beside a list is not plain
//   lists/choose    the one that counts
#pragma once

#include <span>
#include <string_view>
#include <vector>

#include "read/free/lists/list.hpp"
#include "read/free/moves/naming.hpp"
#include "read/free/moves/steps.hpp"
#include "read/reading.hpp"

namespace hanoi::read::free {

// One region of a text, with what each of its items is.
struct Passage {
  std::string_view text;
  Region region;
  const Setting* setting;
  std::vector<Item> items = {};
  std::vector<Decision> decisions = {};
  std::vector<Shown> positions = {};
  std::vector<Token> totals = {};  // each "Total moves: 7"

  [[nodiscard]] bool is_step(std::size_t item) const { return decisions[item].is_step(); }
};

// What stands between two steps.
struct Gap {
  Kinds words;
  std::int32_t heading = Clause::unnumbered;  // the number of the last "Step 3:"
  bool prose = false;
  bool block = false;  // a fence, a bracket or a header
  bool dots = false;   // an ellipsis, just before the second
};

struct Part {
  std::span<const std::size_t> steps;
  Gap gap;
};

// Indexes of items, in the order of play.
std::vector<std::size_t> steps_in_order(const Passage& passage);
std::vector<Part> find_parts(const Passage& passage, std::span<const std::size_t> steps);

// The ellipsis that cuts a list short after this item, if there is one.
const Item* ellipsis_after(const Passage& passage, std::size_t step);

// The items that make one list.
struct Group {
  std::vector<std::size_t> steps = {};        // indexes of items, in the order of play
  std::vector<std::size_t> joins = {};        // indexes of steps
  std::vector<std::size_t> corrections = {};  // items that took the place of an earlier step
  std::size_t begin = 0;                      // its first item, and past its last
  std::size_t end = 0;
  std::size_t floor = 0;  // the same, with all that lies between it and its neighbours
  std::size_t ceiling = 0;
  List::Setup setup = {};
};

// A rule that decided something, and the line on which it did.
struct RuleUsed {
  std::size_t item;
  const char* name;
};

// If there is no list, one group without steps covers the passage.
std::vector<Group> find_groups(const Passage& passage, std::vector<RuleUsed>& rules);
std::vector<Example> join_examples();

// Whether a list that begins so could be another try at the one that begins with `first`.
bool opens_like(const Step& step, const Step& first);

List build_list(const Passage& passage, const Group& group);

// Adds the doubts that need no replay. It gives the steps their disks if only odd words name them.
void weigh_evidence(const Passage& passage, const Group& group, List& list);

// An item of what repeats as a list does but gave no moves, if it could rival so many moves.
const Item* find_unread_list(const Passage& passage, std::size_t begin, std::size_t end,
                             std::size_t moves);

// How one clause was read.
struct Traced {
  Item item;
  std::vector<std::string_view> rules;
};

struct Findings {
  std::vector<List> lists;  // at least one that is not thinking, perhaps without steps
  Legend legend;
  bool cut_off = false;  // the text ends inside thinking or inside a list
  bool has_prose = false;
  std::vector<Traced> trace;
  std::vector<Remark> phrases;  // the name of each that was found, for the trace
};

struct Wanted {
  bool thinking = false;  // read that too
  bool trace = false;
};

// In order. An <answer> that is opened again was only the mention of a tag.
std::vector<Region> regions(std::string_view text);

// Throws std::invalid_argument for a text that is too dense.
Findings find_lists(std::string_view text, const Setting& setting, Wanted wanted = {});

struct Standing {
  bool eligible = false;        // stands in the part of the text that may hold the answer
  bool outranked = false;       // by a list that is stated, or in the notation
  const char* scrap = nullptr;  // why it is no attempt, if it is none
  bool excerpt = false;         // it only repeats moves of a longer list
};

struct Choice {
  std::size_t counted = 0;  // has no steps if the text has no attempt
  std::vector<Standing> standings;
};

// Which list counts. It is decided here and nowhere else, and never by which would pass.
Choice choose(std::span<const List> lists, Pick pick);
std::vector<Example> scrap_examples();

// Whether its moves stand in the other, one after another, from its beginning or near either end.
bool is_excerpt(const List& list, const List& other);

}  // namespace hanoi::read::free
