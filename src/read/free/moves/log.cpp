#include "read/free/moves/steps.hpp"

#include "read/free/moves/naming.hpp"

namespace hanoi::read::free {
namespace {

using ItemType = Item::Type;

// "Goal:" and "we need" show a position without going there.
bool is_reached(const Item& item) {
  return item.is(ItemType::position) && !item.wording.is_supposed();
}

bool may_name_a_move(const Item& item) {
  if (!item.is_text() || item.is(ItemType::several)) return false;
  return item.unexplained || item.named.has(Kind::disk) ||
         (item.names > 1 && !item.is(ItemType::prose));
}

// "AAB" has the largest disk first, but many programs have the smallest, which is the first to
// move.
bool begins_with_the_smallest(std::span<const Shown> positions) {
  if (positions.size() < 2 || !positions[0].by_disk || !positions[1].by_disk) return false;
  const auto& [first, second] = std::tie(positions[0].disks, positions[1].disks);
  return first.front().peg != second.front().peg && first.back().peg == second.back().peg;
}

// The names are settled as if each disk of the first positions moved to where it stands.
Naming naming_of_log(std::span<const Item> items, std::span<const Shown> positions,
                     const Legend& legend, const Setting& setting) {
  std::vector<Step> steps;
  for (const Item& item : items) {
    if (!is_reached(item) || steps.size() >= moves_in_view) continue;
    for (const Shown::Placed& placed : positions[item.position].disks) {
      steps.emplace_back().names = {placed.disk, placed.peg, placed.peg};
    }
  }
  steps.resize(std::min(steps.size(), 4 * moves_in_view));
  const DiskNaming disks(steps, legend, setting.disks());
  const Naming naming{PegNaming(steps, setting), disks};
  const Position& start = setting.problem->start;
  const bool shows_the_order =
      !tower_peg(start) && naming.position(positions[0], start.disks()) == start;
  return {naming.pegs,
          begins_with_the_smallest(positions) && !shows_the_order ? disks.reversed() : disks};
}

// A position becomes the move that leads to it, or a jump if none does.
void make_step(Item& item, Claim claim, bool unexplained) {
  item.type = ItemType::move;
  item.rule = "position";
  item.names = 3;
  item.unexplained = unexplained;
  item.step.jump = claim.disk <= 0;
  item.step.names = item.step.jump ? Fields()
                                   : Fields{{Name::Type::size, claim.disk},
                                            {Name::Type::place, claim.from},
                                            {Name::Type::place, claim.to}};
  item.step.number = Clause::unnumbered;
  item.wording = {
      .style = Wording::Style::position, .in_list = true, .only_names = item.wording.whole_line};
}

}  // namespace

bool read_log(std::vector<Item>& items, std::span<const Decision> decisions,
              std::span<const Shown> positions, const Legend& legend, const Setting& setting) {
  const auto shown = std::count_if(items.begin(), items.end(), is_reached);
  const auto steps = std::count_if(decisions.begin(), decisions.end(),
                                   [](const Decision& d) { return d.is_step(); });
  if (shown < 2 || 2 * steps >= shown - 1) return false;
  const Naming naming = naming_of_log(items, positions, legend, setting);
  const Position& start = setting.problem->start;
  std::vector<Item> log;
  Position now = start;
  const Item* last = nullptr;
  std::ptrdiff_t moves = 0;
  std::ptrdiff_t jumps = 0;
  bool worded = false;
  bool unread = false;  // a line since the last move may name another
  for (const Item& item : items) {
    Item& made = log.emplace_back(item);
    unread = unread || (last != nullptr && may_name_a_move(item));
    if (item.is_text()) made.type = ItemType::prose;
    if (!is_reached(item)) continue;
    const auto position = naming.position(positions[item.position], setting.disks());
    const Claim claim = position ? claim_between(now, *position) : Claim();
    const bool move = claim.disk > 0;
    const bool apart =
        last == nullptr || &item != last + 1 || item.wording.caption != last->wording.caption;
    worded = worded || (apart && last != nullptr) || item.wording.caption.has(kinds::prose);
    last = &item;
    if (!move && apart && position == start && now != start)
      made.type = ItemType::header;  // a new log
    if (move || !apart || (position != now && position != start)) {
      make_step(made, claim, std::exchange(unread, false));
      ++(move ? moves : jumps);
    }
    if (position) now = *position;
  }
  // The start, a milestone and the end, in a story, are no log.
  if (worded && (moves < 2 || jumps > moves)) return false;
  items = std::move(log);
  return true;
}

}  // namespace hanoi::read::free
