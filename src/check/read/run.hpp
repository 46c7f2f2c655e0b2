// A run is a row of moves of one shape in one context, with whatever stands between them.
#pragma once

#include <deque>
#include <vector>

#include "check/read/item.hpp"

namespace hanoi::read {

using Items = std::deque<Item>;

// From one move to another, both included.
struct Run {
  std::size_t first;
  std::size_t last;
  std::size_t moves = 1;
};

template <class Visit>
void for_each_move(Items& items, const Run& run, Visit visit) {
  for (std::size_t i = run.first; i <= run.last; ++i) {
    if (items[i].type == Item::Type::move) visit(items[i]);
  }
}

inline bool is_tuple(const Item& item) {
  return item.shape == Shape::bare || item.shape == Shape::tuple;
}
inline bool adjacent(const Item& a, const Item& b) { return b.line <= a.line + 1; }

inline bool counts_on(const Item& a, const Item& b) {
  return a.prefix_is != Item::Prefix::none && b.prefix_is != Item::Prefix::none &&
         (a.numbered() || b.numbered()) && b.prefix == a.prefix + 1;
}

inline bool continues(const Item& a, const Item& b) {
  // Pairs right after triples are broken triples; further off, they are another notation.
  const bool same_size = !is_tuple(a) || a.wording == b.wording || adjacent(a, b);
  return (a.shape == b.shape && a.context == b.context && same_size) || counts_on(a, b);
}

inline std::vector<Run> find_runs(const Items& items) {
  std::vector<Run> runs;
  for (std::size_t i = 0; i < items.size(); ++i) {
    if (items[i].type != Item::Type::move) continue;
    if (!runs.empty() && continues(items[runs.back().last], items[i])) {
      runs.back().last = i;
      ++runs.back().moves;
    } else {
      runs.push_back({i, i});
    }
  }
  return runs;
}

}  // namespace hanoi::read
