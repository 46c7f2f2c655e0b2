#include "solve/four_pegs.hpp"

#include <algorithm>
#include <bit>
#include <utility>

namespace hanoi {
namespace {

std::uint64_t four_peg_code(const Position& position, Disk disks) {
  std::uint64_t code = 0;
  for (Disk disk = disks; disk > 0; --disk) code = code << 2 | index(position[disk]);
  return code;
}

// A large disk can go between two pegs exactly where no small one is on either.
struct PegPair {
  constexpr PegPair(unsigned one, unsigned other)
      : p(one), q(other), clear(PositionSet::where([=](unsigned i) {
          return PositionSet::are_clear(i, PositionSet::disks, one, other);
        })) {}

  unsigned p;
  unsigned q;
  PositionSet clear;
};

constexpr std::array<PegPair, 6> peg_pairs{{{0, 1}, {0, 2}, {0, 3}, {1, 2}, {1, 3}, {2, 3}}};

// It widens the smaller front until the two meet. Every shortest way goes through the meeting, so
// the ways are what leads back from there to either end.
class FourPegWays final : public Ways {
 public:
  FourPegWays(const Problem& problem, std::size_t most_sets)
      : disks_(problem.disks()),
        most_sets_(disks_ <= most_sure_on_four_pegs ? SIZE_MAX : most_sets),
        steps_(disks_) {
    for (const Position* end : {&problem.start, &problem.goal})
      waves_.emplace_back(disks_, four_peg_code(*end, disks_));
  }

  bool search_on() override {
    if (waves_.empty()) return true;
    const std::size_t side = waves_[0].front.size() <= waves_[1].front.size() ? 0 : 1;
    waves_[side].widen();
    Layer meeting;
    for (const auto& [key, set] : waves_[side].front) {
      const PositionSet both = set & waves_[1 - side].depths.seen(key);
      if (!both.empty()) meeting.push_back({key, both});
    }
    if (meeting.empty()) {
      if (waves_[0].depths.sets() + waves_[1].depths.sets() > most_sets_) waves_.clear();
      return waves_.empty();
    }
    length_ = waves_[0].depth + waves_[1].depth;
    mark_back(waves_[0], meeting, [](int depth) { return depth; });
    mark_back(waves_[1], meeting, [this](int depth) { return length_ - depth; });
    waves_.clear();
    return true;
  }

  [[nodiscard]] bool gave_up() const override { return length_ == 0; }
  [[nodiscard]] int length() const override { return length_; }

  [[nodiscard]] bool pass(const Position& position, int step) const override {
    const std::uint64_t code = four_peg_code(position, disks_);
    return steps_.at(code / PositionSet::size, step).has(code % PositionSet::size);
  }

 private:
  template <class StepAt>
  void mark_back(FourPegWave& wave, Layer layer, StepAt step_at) {
    for (int depth = wave.depth;; --depth) {
      for (const KeyedSet& part : layer) steps_.record(part, step_at(depth));
      if (depth == 0) return;
      layer = wave.neighbours_at(layer, depth - 1);
    }
  }

  Disk disks_;
  std::size_t most_sets_;
  std::vector<FourPegWave> waves_;  // from the start and from the goal, until they meet
  Depths steps_;                    // of the positions on the ways
  int length_ = 0;
};

}  // namespace

KeyTable::KeyTable(Disk disks)
    : keys_(disks <= most_sure_on_four_pegs ? 0 : 256),
      values_(keys_.empty() ? std::size_t{1} << 2 * (disks - FourPegWave::small_disks)
                            : keys_.size()) {}

// Its place, or the free one that it would get.
std::size_t KeyTable::find(std::uint64_t key) const {
  constexpr std::uint64_t golden_ratio = 0x9E37'79B9'7F4A'7C15;  // it spreads keys that are alike
  auto place =
      static_cast<std::size_t>(key * golden_ratio >> (64 - std::countr_zero(keys_.size())));
  while (keys_[place] != 0 && keys_[place] != key + 1) place = (place + 1) & (keys_.size() - 1);
  return place;
}

std::size_t KeyTable::add(std::uint64_t key) {
  if (2 * size_ > keys_.size()) {
    const auto keys = std::exchange(keys_, std::vector<std::uint64_t>(2 * keys_.size()));
    const auto values = std::exchange(values_, std::vector<std::uint32_t>(keys_.size()));
    for (std::size_t old = 0; old < keys.size(); ++old) {
      if (keys[old] == 0) continue;
      const std::size_t place = find(keys[old] - 1);
      keys_[place] = keys[old];
      values_[place] = values[old];
    }
  }
  const std::size_t place = find(key);
  if (std::exchange(keys_[place], key + 1) == 0) ++size_;
  return place;
}

void Depths::record(const KeyedSet& part, int depth) {
  std::uint32_t& place = places_[part.key];
  if (place == 0) {
    place = static_cast<std::uint32_t>(planes_.size());
    planes_.emplace_back();
  }
  Planes& planes = planes_[place];
  if (depth % 3 != 1) planes.low = planes.low | part.set;
  if (depth % 3 != 0) planes.high = planes.high | part.set;
}

PositionSet Depths::seen(std::uint64_t key) const {
  const Planes& planes = planes_[places_.get(key)];
  return planes.low | planes.high;
}

PositionSet Depths::at(std::uint64_t key, int depth) const {
  const auto& [low, high] = planes_[places_.get(key)];
  return depth % 3 == 0 ? low - high : depth % 3 == 1 ? high - low : low & high;
}

FourPegWave::FourPegWave(Disk disks, std::uint64_t code)
    : front{{code / PositionSet::size,
             PositionSet::where([=](unsigned i) { return i == code % PositionSet::size; })}},
      depths(disks),
      large_disks_(static_cast<unsigned>(disks - small_disks)),
      slots_(disks) {
  depths.record(front[0], 0);
}

// keep(part) cuts each set of neighbours down to those that are wanted.
template <class Keep>
void FourPegWave::spread(const Layer& layer, Layer& next, Keep keep) {
  next.clear();
  const auto add = [&](std::uint64_t key, const PositionSet& set) {
    if (std::uint32_t& slot = slots_[key]; slot == 0) {
      next.push_back({key, set});
      slot = static_cast<std::uint32_t>(next.size());
    } else {
      next[slot - 1].set = next[slot - 1].set | set;
    }
  };
  for (const auto& [key, set] : layer) {
    add(key, set.around());
    for (const PegPair& pair : peg_pairs) {
      const PositionSet free = set & pair.clear;
      if (free.empty()) continue;
      unsigned disk = 0;
      while (disk < large_disks_ && PositionSet::are_clear(key >> 2 * disk & 3, 1, pair.p, pair.q))
        ++disk;
      if (disk < large_disks_) add(key ^ std::uint64_t{pair.p ^ pair.q} << 2 * disk, free);
    }
  }
  std::size_t kept = 0;
  for (std::size_t i = 0; i < next.size(); ++i) {
    slots_[next[i].key] = 0;
    const KeyedSet part{next[i].key, keep(next[i])};
    if (!part.set.empty()) next[kept++] = part;
  }
  next.resize(kept);
}

bool FourPegWave::widen() {
  ++depth;
  spread(front, spare_, [&](const KeyedSet& part) {
    const PositionSet fresh = part.set - depths.seen(part.key);
    depths.record({part.key, fresh}, depth);
    return fresh;
  });
  front.swap(spare_);
  return !front.empty();
}

Layer FourPegWave::neighbours_at(const Layer& layer, int wanted) {
  Layer next;
  spread(layer, next, [&](const KeyedSet& part) { return part.set & depths.at(part.key, wanted); });
  return next;
}

void FourPegWave::write_depths(std::span<std::uint16_t> table) const {
  for (const auto& [key, set] : front) {
    for (std::size_t i = 0; i < set.words.size(); ++i) {
      const auto places = table.subspan(static_cast<std::size_t>(key) * PositionSet::size + 64 * i);
      for (std::uint64_t word = set.words[i]; word != 0; word &= word - 1) {
        places[static_cast<std::size_t>(std::countr_zero(word))] =
            static_cast<std::uint16_t>(depth);
      }
    }
  }
}

std::unique_ptr<Ways> four_peg_ways(const Problem& problem, std::size_t most_sets) {
  return std::make_unique<FourPegWays>(problem, most_sets);
}

}  // namespace hanoi
