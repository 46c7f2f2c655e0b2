// Breadth-first search on four pegs under the classic rules, on 1,024 positions at a time. A
// position's code has two bits a disk: those of the small disks index a set, and the rest are its
// key.
#pragma once

#include <cstdint>
#include <deque>
#include <memory>
#include <span>
#include <vector>

#include "solve/position_set.hpp"
#include "solve/ways.hpp"

namespace hanoi {

// Up to here there is a place for every key, and any puzzle fits. Each further disk would take four
// times the memory, so then only the keys that are reached are kept.
constexpr Disk most_sure_on_four_pegs = 16;
constexpr Disk most_searched_on_four_pegs = 32;  // a code has 64 bits

// A search from both ends, for at least FourPegWave::small_disks disks. Past the disks that are
// sure to fit, it gives up once it holds `most_sets`.
std::unique_ptr<Ways> four_peg_ways(const Problem& problem, std::size_t most_sets);

// A number for each key, which is 0 until it is set. With too many keys for a place each, it is a
// hash table in one array: std::unordered_map made the whole search a third slower.
class KeyTable {
 public:
  explicit KeyTable(Disk disks);

  std::uint32_t& operator[](std::uint64_t key) {
    return values_[keys_.empty() ? static_cast<std::size_t>(key) : add(key)];
  }
  [[nodiscard]] std::uint32_t get(std::uint64_t key) const {
    return values_[keys_.empty() ? static_cast<std::size_t>(key) : find(key)];
  }

 private:
  [[nodiscard]] std::size_t find(std::uint64_t key) const;
  std::size_t add(std::uint64_t key);

  std::vector<std::uint64_t> keys_;  // each plus 1, so that 0 is a free place
  std::vector<std::uint32_t> values_;
  std::size_t size_ = 0;
};

struct KeyedSet {
  std::uint64_t key;
  PositionSet set;
};
using Layer = std::vector<KeyedSet>;

// Each position's depth mod 3, which is enough to tell a neighbour's depth from its own.
class Depths {
 public:
  explicit Depths(Disk disks) : places_(disks) {}

  [[nodiscard]] std::size_t sets() const { return planes_.size(); }

  void record(const KeyedSet& part, int depth);
  [[nodiscard]] PositionSet seen(std::uint64_t key) const;
  [[nodiscard]] PositionSet at(std::uint64_t key, int depth) const;

 private:
  // The bits of 1 + depth % 3; neither is set for a position that has not been seen.
  struct Planes {
    PositionSet low;
    PositionSet high;
  };

  KeyTable places_;  // place 0 stays empty
  std::deque<Planes> planes_{1};
};

// The search from one position.
class FourPegWave {
 public:
  static constexpr Disk small_disks = PositionSet::disks;

  FourPegWave(Disk disks, std::uint64_t code);

  // By one move. Returns false once there is nothing more to reach.
  bool widen();

  // The neighbours of a layer that are at this depth. They must be within a move of it.
  [[nodiscard]] Layer neighbours_at(const Layer& layer, int wanted);

  // Of the front, into a table with a place for each code.
  void write_depths(std::span<std::uint16_t> table) const;

  int depth = 0;
  Layer front;
  Depths depths;

 private:
  template <class Keep>
  void spread(const Layer& layer, Layer& next, Keep keep);

  unsigned large_disks_;
  KeyTable slots_;  // for each key, from 1: where it is in the layer being made
  Layer spare_;     // keeps its memory from one layer to the next
};

}  // namespace hanoi
