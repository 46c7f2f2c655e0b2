// What can be known of an item from the others: how many look like it, whether it only repeats its
// neighbour, whether it has a number in a list.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "read/free/moves/match.hpp"

namespace hanoi::read::free {

// Two lines may be alike by chance, and the shortest list that shows a shape has three.
constexpr std::uint32_t enough_alike = 3;

struct Context {
  const Item* item;
  const Item* before = nullptr;  // the nearest, of whatever find_neighbours() last looked for
  const Item* after = nullptr;
  std::uint32_t alike = 0;    // moves of its form, itself included; 0 if most are implausible
  std::uint32_t on_line = 0;  // moves on its line
  Name restated_disk = {};    // which may complete its own
  Name restated_from = {};
  bool plausible = false;  // has two different pegs that could exist
  bool restates = false;   // says again what the move beside it says
  bool restated = false;
  bool in_outline = false;    // stands between two moves of several disks
  bool announces = false;     // is made later, on a plainer line
  bool in_numbering = false;  // has a number in a numbered list of moves
  bool heads_moves = false;   // moves follow it that are not numbered on from it

  [[nodiscard]] bool is_move() const { return item->is(Item::Type::move) && !restates; }
};

// One for each item.
std::vector<Context> find_context(std::span<const Item> items, const Setting& setting);

template <class Counts>
void find_neighbours(std::vector<Context>& all, Counts counts) {
  const Item* nearest = nullptr;
  for (Context& c : all) c.before = std::exchange(nearest, counts(c) ? c.item : nearest);
  nearest = nullptr;
  for (auto c = all.rbegin(); c != all.rend(); ++c) {
    c->after = std::exchange(nearest, counts(*c) ? c->item : nearest);
  }
}

// Whether both are there, and the second begins at most so many lines after the first.
inline bool within(const Item* a, const Item* b, std::uint32_t lines) {
  return a != nullptr && b != nullptr && b->line() <= a->line() + lines;
}

// Whether two names may be of the same thing, however the text counts.
bool may_agree(Name a, Name b);
bool may_agree(const Step& a, const Step& b);

// Whether the second has the next number.
inline bool counts_on(const Step& a, const Step& b) {
  return a.numbered() && b.numbered() && b.number == a.number + 1;
}

}  // namespace hanoi::read::free
