// The last guard against a silent misreading: text that repeats as a list does, but gave no moves.
#include <unordered_map>

#include "read/free/lists/stages.hpp"

namespace hanoi::read::free {
namespace {

using ItemType = Item::Type;

// The moves of three disks. Rules and outlines are shorter.
constexpr std::size_t long_list = 7;

bool may_be_data(const Item& item) {
  return item.is(ItemType::position) ||
         (item.is_text() && !item.wording.all().has({Kind::math, Kind::several}));
}

// Beside moves, stacks and drawings only illustrate. A row of pegs may be a move.
bool holds_no_move(const Item& item, bool beside_moves) {
  if (item.is_boundary() || item.is(ItemType::dots)) return true;
  return item.is_text() ? item.wording.aside : beside_moves && !item.wording.is_wordless();
}

bool begin_alike(const Item& a, const Item& b) {
  return a.type == b.type && a.wording.first_word == b.wording.first_word && a.names == b.names &&
         a.wording.all() == b.wording.all() && !a.wording.all().has(Kind::state);
}

// The ways in which the items so far repeat, each counted up to the latest.
class Repeats {
 public:
  std::size_t alike = 0;
  std::size_t in_a_row = 0;  // lines that begin alike
  std::size_t numbered = 0;

  void add(const Item& item) {
    alike = ++shapes_[mix(item.wording.shape, static_cast<std::uint32_t>(item.type))];
    if (item.is_text() && (line_ == nullptr || line_->line() != item.line())) {
      in_a_row =
          line_ != nullptr && may_be_data(item) && begin_alike(*line_, item) ? in_a_row + 1 : 1;
      line_ = &item;
    }
    if (item.step.numbered()) {
      numbered = number_ != nullptr && counts_on(number_->step, item.step) ? numbered + 1 : 1;
      number_ = &item;
    }
  }

 private:
  std::unordered_map<std::uint32_t, std::size_t> shapes_;
  const Item* line_ = nullptr;
  const Item* number_ = nullptr;
};

}  // namespace

const Item* find_unread_list(const Passage& passage, std::size_t begin, std::size_t end,
                             std::size_t moves) {
  const std::vector<Item>& items = passage.items;
  const std::vector<Decision>& decisions = passage.decisions;
  const bool listless = moves < enough_alike;
  const std::size_t rival = std::min(moves, moves_in_view) / 2 + 1;
  const std::size_t enough = std::max<std::size_t>(enough_alike, rival);
  const std::size_t many = std::max(enough, long_list);
  Repeats repeats;
  bool in_table = false;
  for (std::size_t i = begin; i < end; ++i) {
    const Item& item = items[i];
    in_table = item.is(ItemType::header) || (in_table && item.line() <= items[i - 1].line() + 1);
    if (decisions[i].is_step() || decisions[i].restates || holds_no_move(item, moves > 0)) continue;
    repeats.add(item);
    if (moves == 0 && in_table && item.names > 1) return &item;
    const bool named = item.names > 0 || item.is(ItemType::position);
    if ((named || listless) && (repeats.in_a_row >= enough || repeats.numbered >= many))
      return &item;
    if (named && may_be_data(item) && repeats.alike >= enough) return &item;
    const bool crowded =
        may_be_data(item) && item.names >= long_list - 1 && !item.wording.all().has(Kind::state);
    // One word for "disks", or one formula, must not hide the moves of single ones.
    const bool hidden = moves == 0 && item.named.has(Kind::target) &&
                        !item.wording.all().has(Kind::state) &&
                        (item.names >= long_list - 1 || repeats.alike >= enough);
    if (listless && (crowded || hidden || repeats.alike >= many)) return &item;
  }
  return nullptr;
}

}  // namespace hanoi::read::free
