// Once the remarks are out, each run is cut where its numbering starts again, and takes in the
// broken moves around it.
#include "check/read/lists.hpp"

#include <algorithm>

#include "check/read/remarks.hpp"

namespace hanoi::read {
namespace {

using Type = Item::Type;

// In "1: A -> C" the number is the step if it mostly counts up, and else the disk.
void settle_prefixes(Items& items, const Run& run, Board board) {
  std::size_t open = 0;
  std::size_t ups = 0;
  std::int32_t previous = 0;
  bool disks_count = run.moves >= 4 && run.moves > static_cast<std::size_t>(board.disks);
  std::int32_t next = 1;
  for_each_move(items, run, [&](const Item& item) {
    disks_count = disks_count && is_tuple(item) && item.disk == next++ &&
                  item.prefix_is == Item::Prefix::none;
    if (item.prefix_is != Item::Prefix::step_or_disk) return;
    ups += open++ > 0 && item.prefix == previous + 1 ? 1 : 0;
    previous = item.prefix;
  });
  const bool steps = open == 1 ? previous == 1 || run.moves > 1 : 2 * ups + 1 > open;
  for_each_move(items, run, [&](Item& item) {
    if (disks_count) {
      item.prefix = std::exchange(item.disk, Item::no_disk);
      item.prefix_is = Item::Prefix::step;
    }
    if (item.prefix_is != Item::Prefix::step_or_disk) return;
    item.prefix_is = steps ? Item::Prefix::step : Item::Prefix::none;
    if (!steps) item.disk = item.prefix;
  });
}

// Appends the attempts of a run.
void split_at_restarts(const Items& items, const Run& run, std::vector<Run>& attempts) {
  attempts.push_back({run.first, run.first});
  const Item* numbered = items[run.first].numbered() ? &items[run.first] : nullptr;
  std::int32_t origin = numbered != nullptr ? std::min(numbered->prefix, 1) : 1;
  for (std::size_t i = run.first + 1; i <= run.last; ++i) {
    const Item& item = items[i];
    if (item.type != Type::move) continue;
    // Markdown lets every line of a list be "1.", and a table may correct its first row.
    const bool repeats = numbered != nullptr && numbered->prefix == item.prefix &&
                         numbered == &items[attempts.back().last] &&
                         (adjacent(*numbered, item) || item.shape == Shape::row);
    if (item.numbered() && item.prefix <= origin && !repeats &&
        !(is_tuple(item) && item.wording != items[run.first].wording)) {
      attempts.push_back({i, i});
      origin = item.prefix;
    } else {
      attempts.back().last = i;
      ++attempts.back().moves;
    }
    if (item.numbered()) numbered = &item;
  }
}

// In a table, the last row for a step stands in the place of the first.
void apply_corrections(Items& items, const Run& run) {
  std::vector<std::size_t> rows;  // by rising step
  for (std::size_t i = run.first; i <= run.last && items[i].type != Type::ellipsis; ++i) {
    if (!items[i].is_step() || items[i].shape != Shape::row || !items[i].numbered()) continue;
    const auto found = std::partition_point(rows.begin(), rows.end(), [&](std::size_t row) {
      return items[row].prefix < items[i].prefix;
    });
    if (found == rows.end()) {
      rows.push_back(i);
    } else if (items[*found].prefix == items[i].prefix) {
      items[*found] = items[i];
      items[*found].corrected = true;
      items[i].type = Type::dropped;
    }
  }
}

// Takes in the broken moves that touch the run's ends, and the count and ellipsis around it.
List widen(Items& items, const Run& run, std::size_t floor, std::size_t ceiling) {
  const auto belongs = [&](const Item& item, const Item& a, const Item& b, const Item& move) {
    if (item.type == Type::ellipsis)
      return &item == &b && (b.context == move.context || adjacent(a, b));
    if (item.type == Type::count) return b.line <= a.line + 3;
    if (item.type == Type::doubtful) return item.last && adjacent(a, b);
    if (item.type == Type::dropped) return true;
    const bool bracketed =
        item.shape == Shape::tuple || item.shape == Shape::object || item.shape == Shape::row;
    const bool akin =
        item.shape == move.shape || (item.shape <= Shape::arrow && move.shape <= Shape::bare);
    return item.type == Type::broken && akin && item.context == move.context &&
           (adjacent(a, b) || bracketed || counts_on(a, b) || (item.last && item.incomplete) ||
            (!item.wordy && b.line <= a.line + 2 && item.shape == move.shape));
  };
  List list{run.first, run.last + 1, 0};
  while (list.begin > floor && belongs(items[list.begin - 1], items[list.begin - 1],
                                       items[list.begin], items[run.first])) {
    --list.begin;
  }
  while (list.end < ceiling &&
         belongs(items[list.end], items[list.end - 1], items[list.end], items[run.last])) {
    ++list.end;
  }
  return list;
}

// Decides what is a broken move inside a list, and counts the steps.
void settle_breaks(Items& items, const Run& run, List& list) {
  const Item& model = items[run.first];
  std::size_t usual = 0;
  for_each_move(items, run,
                [&](const Item& item) { usual += item.wording == model.wording ? 1 : 0; });
  const std::uint16_t values = 2 * usual >= run.moves ? model.wording : items[run.last].wording;
  bool ended = false;
  for (std::size_t i = list.begin; i < list.end; ++i) {
    Item& item = items[i];
    const bool inside = i > run.first && i < run.last;
    if (item.type == Type::move && is_tuple(item) && item.shape == model.shape &&
        item.wording != values) {
      item.type = Type::broken;
      item.incomplete = item.wording < values;
    }
    if (item.type == Type::doubtful || (item.type == Type::count && inside)) {
      const bool hemmed = inside && adjacent(items[i - 1], item) && adjacent(item, items[i + 1]) &&
                          (item.shape == model.shape || model.shape == Shape::row ||
                           (item.shape == Shape::bare && item.type == Type::doubtful &&
                            items[i - 1].context != 0 && model.shape == Shape::arrow));
      item.type = hemmed || (item.last && item.incomplete && item.shape == model.shape)
                      ? Type::broken
                      : Type::dropped;
    }
    // A picture of the stacks between two sentences is not a broken one.
    if (item.type == Type::broken && item.shape == Shape::bare && model.shape != Shape::bare &&
        model.shape != Shape::row) {
      item.type = Type::dropped;
    }
    ended = ended || item.type == Type::ellipsis;
    list.steps += item.is_step() && !ended ? 1U : 0U;
  }
}

}  // namespace

std::vector<List> find_lists(Items& items, Board board) {
  separate_remarks(items, board);
  std::vector<Run> attempts;
  for (const Run& run : find_runs(items)) {
    settle_prefixes(items, run, board);
    split_at_restarts(items, run, attempts);
  }
  std::vector<List> lists;
  for (std::size_t i = 0; i < attempts.size(); ++i) {
    const Run& run = attempts[i];
    List list = widen(items, run, lists.empty() ? 0 : lists.back().end,
                      i + 1 < attempts.size() ? attempts[i + 1].first : items.size());
    apply_corrections(items, {list.begin, list.end - 1});
    settle_breaks(items, run, list);
    lists.push_back(list);
  }
  return lists;
}

}  // namespace hanoi::read
