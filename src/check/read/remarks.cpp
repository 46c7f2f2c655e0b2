#include "check/read/remarks.hpp"

#include <algorithm>
#include <unordered_map>

namespace hanoi::read {
namespace {

using Type = Item::Type;

// Of two steps in a row, the one that only repeats or pictures the other; null if neither does.
Item* echo_of(Item& a, Item& b, Board board) {
  const auto picture_height = static_cast<std::uint32_t>(board.disks + board.pegs + 2);
  if (b.shape == Shape::bare && a.shape != Shape::bare && b.hedged &&
      b.line <= a.line + picture_height)
    return &b;
  if (b.type != Type::move) return nullptr;
  const bool same_disk = a.disk == b.disk && a.disk != Item::no_disk;
  // "Move the largest disk to C", and then the move itself.
  if (a.type == Type::broken)
    return same_disk && a.to == b.to && !a.from && !a.numbered() && a.wordy ? &a : nullptr;
  const bool same_pegs = a.from == b.from && a.to == b.to;
  // "Move disk 1 from A to C: [1,0,2]"
  if (a.shape != b.shape && a.line == b.line && (same_pegs || same_disk)) return &b;
  if (!same_pegs || !same_disk || counts_on(a, b)) return nullptr;
  // "Phase 2: Move disk 3 from A to C", and then "4. Move disk 3 from A to C".
  if (a.numbered() && (!b.numbered() || a.prefix != b.prefix) && a.shape <= Shape::arrow &&
      (b.prefix != 1 || adjacent(a, b)))
    return b.wordy ? &b : &a;
  return a.wordy == b.wordy || a.wording == b.wording ? nullptr : a.wordy ? &a : &b;
}

void drop_echoes(Items& items, Board board) {
  Item* previous = nullptr;
  for (Item& item : items) {
    if (!item.is_step()) continue;
    Item* const echo = previous == nullptr ? nullptr : echo_of(*previous, item, board);
    if (echo != nullptr) echo->type = Type::dropped;
    if (echo != &item) previous = &item;
  }
}

// Dots after every move are a style, not an omission.
void drop_trailing_dots(Items& items) {
  const auto dotted = [&](std::size_t i) {
    return i + 1 < items.size() && items[i].type == Type::move &&
           items[i + 1].line == items[i].line &&
           (items[i + 1].type == Type::ellipsis || items[i + 1].type == Type::dropped);
  };
  for (std::size_t i = 0; i + 3 < items.size(); ++i) {
    if (dotted(i) && dotted(i + 2) && items[i + 2].line == items[i].line + 1)
      items[i + 1].type = items[i + 3].type = Type::dropped;
  }
}

// Whatever has the next number of a list is one of its steps, however it is worded.
void claim_numbered(Items& items) {
  const Item* previous = nullptr;
  std::size_t moves = 0;
  for (std::size_t i = 0; i < items.size(); ++i) {
    Item& item = items[i];
    const bool follows = previous != nullptr && counts_on(*previous, item);
    // "Step 3: move the two disks back" heads moves that are numbered otherwise.
    const bool heads = i + 1 < items.size() && items[i + 1].is_step() &&
                       !counts_on(item, items[i + 1]) && adjacent(item, items[i + 1]);
    if ((item.type == Type::remark || item.type == Type::outline) && follows && !heads &&
        moves >= static_cast<std::size_t>(previous->prefix)) {
      item.type = item.type == Type::remark && item.from ? Type::move : Type::broken;
      item.wordy = item.incomplete = false;
    }
    if (!item.is_step()) continue;
    moves = follows ? moves + 1 : 1;
    previous = &item;
  }
}

// Three sentences in a row that differ only in their disk and pegs are a list, whatever their tone.
void claim_repeated(Items& items) {
  const auto like = [&](std::size_t i, const Item& model) {
    return i < items.size() && items[i].type == Type::remark && items[i].from &&
           items[i].wording == model.wording && items[i].disk != Item::no_disk;
  };
  if (std::any_of(items.begin(), items.end(),
                  [](const Item& item) { return item.type == Type::move; }))
    return;
  for (std::size_t i = 0, end = 0; i < items.size(); i = std::max(end, i + 1)) {
    end = i;
    while (like(end, items[i])) ++end;
    for (std::size_t k = i; k < end && end - i >= 3; ++k) items[k].type = Type::move;
  }
}

// In "move two disks aside, move disk 3, move the two back", the middle is no more a move.
void mark_outlines(Items& items) {
  for (std::size_t i = 1; i + 1 < items.size(); ++i) {
    if (items[i].is_step() && items[i - 1].type == Type::outline &&
        items[i + 1].type == Type::outline) {
      const bool alone_in_a_phase = !items[i].wordy && items[i].line > items[i - 1].line &&
                                    i + 2 < items.size() && items[i + 2].type == Type::move &&
                                    items[i].disk == 1;
      if (!alone_in_a_phase) items[i].type = Type::remark;
    }
  }
}

// Makes remarks of the prose at one end of a run. Returns false if the run is nothing but prose.
bool trim_end(Items& items, const Run& run, std::uint16_t usual_wording, bool backwards) {
  std::vector<Item*> edge;
  Item* inner = nullptr;
  for (std::size_t n = 0; n <= run.last - run.first && inner == nullptr; ++n) {
    Item& item = items[backwards ? run.last - n : run.first + n];
    if (item.type != Type::move) continue;
    if (item.wordy && (item.wording != usual_wording || is_tuple(item))) {
      edge.push_back(&item);
    } else {
      inner = &item;
    }
  }
  if (inner == nullptr) return false;
  // Prose that is numbered with the list, or touches it and hedges nothing, is a part of it.
  for (; !edge.empty(); edge.pop_back()) {
    const Item& a = backwards ? *inner : *edge.back();
    const Item& b = backwards ? *edge.back() : *inner;
    if (!counts_on(a, b) && (!adjacent(a, b) || edge.back()->hedged)) break;
    inner = edge.back();
  }
  for (Item* item : edge) item->type = Type::remark;
  return true;
}

// Where most moves share their wording, prose at either end is an introduction or a summary.
void trim_prose(Items& items, const Run& run) {
  std::unordered_map<std::uint16_t, std::size_t> weights;
  for_each_move(items, run, [&](const Item& item) { weights[item.wording] += item.wordy ? 2 : 3; });
  const auto [usual, weight] = *std::max_element(
      weights.begin(), weights.end(),
      [](auto a, auto b) { return std::pair(a.second, a.first) < std::pair(b.second, b.first); });
  if (weight > run.moves && trim_end(items, run, usual, false)) trim_end(items, run, usual, true);
}

// A few moves in prose, or a few from the middle of a solution, are a remark on another list.
void mark_remarks(Items& items) {
  for (const Run& run : find_runs(items)) trim_prose(items, run);
  const std::vector<Run> runs = find_runs(items);
  std::size_t longest = 0;
  for (const Run& run : runs) longest = std::max(longest, run.moves);
  const auto is_remark = [&](const Run& run) {
    const Item& first = items[run.first];
    bool wordy = true;
    bool hedged = true;
    for_each_move(items, run, [&](const Item& item) {
      wordy = wordy && item.wordy;
      hedged = hedged && item.hedged;
    });
    return (wordy && (run.moves <= 2 || run.moves < longest || hedged)) ||
           (first.numbered() && first.prefix > 1 && &run != &runs.front());
  };
  const bool has_list = !std::all_of(runs.begin(), runs.end(), is_remark);
  for (const Run& run : runs) {
    if (is_remark(run) && (has_list || run.moves < longest)) {
      for_each_move(items, run, [](Item& item) { item.type = Type::remark; });
    }
  }
}

}  // namespace

void separate_remarks(Items& items, Board board) {
  claim_repeated(items);
  claim_numbered(items);
  mark_outlines(items);
  drop_trailing_dots(items);
  drop_echoes(items, board);
  mark_remarks(items);
}

}  // namespace hanoi::read
