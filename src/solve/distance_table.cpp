#include "solve/distance_table.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <bit>
#include <chrono>
#include <deque>
#include <functional>
#include <list>
#include <mutex>
#include <stdexcept>

#include "solve/four_pegs.hpp"
#include "support/lasting.hpp"

namespace hanoi {

// A position's code has a digit in base `pegs` for each disk, disk 1 lowest.
struct TableKey {
  std::uint32_t code;
  std::uint32_t pegs;
  Disk disks;
  Rules rules;

  friend bool operator==(const TableKey&, const TableKey&) = default;
};

namespace {

using Table = std::vector<std::uint16_t>;

constexpr std::uint32_t max_positions = 1U << 24;
constexpr std::uint16_t unreached =
    UINT16_MAX;  // no rules take a tenth as many moves within the limit

// More than the limit, if it is past that.
std::uint64_t count_positions(std::uint64_t pegs, Disk disks) {
  std::uint64_t positions = 1;
  for (Disk disk = 0; disk < disks && positions <= max_positions; ++disk) positions *= pegs;
  return positions;
}

struct Remembered {
  TableKey key;
  int questions = 0;
  std::shared_ptr<const Table> table = nullptr;
};

// No thread waits for another's search, and if a fork has left the lock held, this does without the
// memory.
void with_memory_of(const TableKey& key, const std::function<void(Remembered&)>& use) {
  constexpr std::size_t most_bytes = 128 << 20;
  constexpr std::size_t most_goals = 256;
  static std::timed_mutex mutex;
  static auto& recent = lasting(std::list<Remembered>());

  const std::unique_lock lock(mutex,
                              std::chrono::system_clock::now() + std::chrono::milliseconds(100));
  if (!lock) return;
  const auto found =
      std::find_if(recent.begin(), recent.end(), [&](const Remembered& r) { return r.key == key; });
  found == recent.end() ? recent.push_front({key}) : recent.splice(recent.begin(), recent, found);
  const bool had_table = recent.front().table != nullptr;
  use(recent.front());
  if (recent.size() > most_goals) recent.pop_back();
  if (had_table || recent.front().table == nullptr) return;
  std::size_t bytes = 0;
  recent.remove_if([&](const Remembered& r) {
    bytes += r.table ? r.table->size() * sizeof(Table::value_type) : 0;
    return bytes > most_bytes;
  });
}

}  // namespace

// Under the classic rules, numbering the pegs as the goal first uses them gives one table to all
// its renamings.
struct DistanceTable::Goal {
  explicit Goal(const Problem& problem)
      : key{0, static_cast<std::uint32_t>(problem.pegs), problem.disks(), problem.rules} {
    const auto number = [this](Peg peg) {
      if (std::find(order.begin(), order.end(), peg) != order.end()) return;
      digits[index(peg)] = static_cast<std::uint32_t>(order.size());
      order.push_back(peg);
    };
    if (problem.rules == Rules::classic())
      std::for_each(problem.goal.pegs().begin(), problem.goal.pegs().end(), number);
    for (int peg = 0; peg < problem.pegs; ++peg) number(static_cast<Peg>(peg));
    key.code = code_of(problem.goal);
  }

  [[nodiscard]] std::uint32_t code_of(const Position& position) const {
    std::uint32_t code = 0;
    for (Disk disk = key.disks; disk > 0; --disk)
      code = code * key.pegs + digits[index(position[disk])];
    return code;
  }

  TableKey key;
  std::vector<Peg> order;                        // the pegs, as the table numbers them
  std::array<std::uint32_t, max_pegs> digits{};  // the inverse of that
};

// It goes from the goal, so it follows the moves backwards.
class DistanceTable::Filler {
 public:
  explicit Filler(const TableKey& key)
      : table(count_positions(key.pegs, key.disks), unreached), key_(key) {
    if (key.pegs == 4 && key.rules == Rules::classic() && key.disks >= FourPegWave::small_disks) {
      wave_.emplace(key.disks, key.code);
      return;
    }
    for (const auto& [from, to] : all_moves(static_cast<int>(key.pegs))) {
      if (key.rules.allows(from, to)) sources_[index(to)] |= 1U << index(from);
    }
    reach(key.code, 0);
  }

  bool fill_on() {
    if (wave_) {
      wave_->write_depths(table);
      return !wave_->widen();
    }
    for (int turn = 0; turn < 1 << 16 && !waiting_.empty(); ++turn) {
      reach_neighbours(waiting_.front());
      waiting_.pop_front();
    }
    return waiting_.empty();
  }

  Table table;

 private:
  void reach(std::uint32_t code, int distance) {
    if (table[code] != unreached) return;
    if (distance == unreached) throw std::overflow_error("a distance does not fit its table");
    table[code] = static_cast<std::uint16_t>(distance);
    waiting_.push_back(code);
  }

  // A disk can have come from any peg that holds no smaller one.
  void reach_neighbours(std::uint32_t code) {
    const int distance = table[code] + 1;
    std::uint32_t open = (1U << key_.pegs) - 1;
    std::uint32_t rest = code;
    std::uint32_t weight = 1;
    for (Disk disk = 0; disk < key_.disks && (open & (open - 1)) != 0; ++disk) {
      const std::uint32_t peg = rest % key_.pegs;
      if ((open >> peg & 1U) != 0) {
        open ^= 1U << peg;
        for (std::uint32_t sources = open & sources_[peg]; sources != 0; sources &= sources - 1) {
          reach(code + (static_cast<std::uint32_t>(std::countr_zero(sources)) - peg) * weight,
                distance);
        }
      }
      rest /= key_.pegs;
      weight *= key_.pegs;
    }
  }

  TableKey key_;
  std::array<std::uint32_t, max_pegs> sources_{};  // a bit for each peg from which a disk may come
  std::deque<std::uint32_t> waiting_;
  std::optional<FourPegWave> wave_;
};

bool DistanceTable::fits(int pegs, Disk disks) {
  return count_positions(static_cast<std::uint64_t>(pegs), disks) <= max_positions;
}

bool DistanceTable::is_due(const Problem& problem, int nth) {
  bool due = false;
  with_memory_of(Goal(problem).key,
                 [&](Remembered& goal) { due = goal.table || ++goal.questions % nth == 0; });
  return due;
}

void DistanceTable::refuse(int pegs, Disk disks) {
  throw std::invalid_argument(
      fmt::format("{0} pegs and {1} disks are past the search limit: this needs the distance of "
                  "every position, and pegs^disks ({0}^{1}) may be at most 2^24",
                  pegs, disks));
}

DistanceTable::DistanceTable(const Problem& problem) {
  if (!fits(problem.pegs, problem.disks())) refuse(problem.pegs, problem.disks());
  goal_ = std::make_unique<Goal>(problem);
  with_memory_of(goal_->key, [&](const Remembered& goal) { table_ = goal.table; });
  if (!table_) filler_ = std::make_unique<Filler>(goal_->key);
}

DistanceTable::~DistanceTable() = default;

bool DistanceTable::fill_on() {
  if (filler_ && filler_->fill_on()) {
    table_ = std::make_shared<const Table>(std::move(filler_->table));
    filler_.reset();
    with_memory_of(goal_->key, [&](Remembered& goal) { goal.table = table_; });
  }
  return !filler_;
}

int DistanceTable::from(const Position& position) const {
  return (*table_)[goal_->code_of(position)];
}

std::vector<std::uint32_t> DistanceTable::codes_at(int distance) const {
  std::vector<std::uint32_t> codes;
  for (std::uint32_t code = 0; code < table_->size(); ++code) {
    if ((*table_)[code] == distance) codes.push_back(code);
  }
  return codes;
}

Position DistanceTable::position(std::uint32_t code) const {
  Position result(goal_->key.disks, Peg::A);
  for (Peg& peg : result.pegs()) {
    peg = goal_->order[code % goal_->key.pegs];
    code /= goal_->key.pegs;
  }
  return result;
}

int DistanceTable::farthest() const {
  std::uint16_t most = 0;
  for (const std::uint16_t distance : *table_) most = std::max(most, distance);
  return most;
}

}  // namespace hanoi
