// A run is a row of moves of one shape in one context. Remarks are taken out of the runs, the runs
// that they had parted are joined again, and each is cut where its numbering starts again.
#include "check/read/lists.hpp"

#include <algorithm>
#include <unordered_map>

namespace hanoi::read {
namespace {

using Items = std::deque<Item>;
using Type = Item::Type;

// From one move to another, both included.
struct Run {
  std::size_t first;
  std::size_t last;
  std::size_t moves = 1;
};

template <class Visit>
void for_each_move(Items& items, const Run& run, Visit visit) {
  for (std::size_t i = run.first; i <= run.last; ++i) {
    if (items[i].type == Type::move) visit(items[i]);
  }
}

bool is_tuple(const Item& item) { return item.shape == Shape::bare || item.shape == Shape::tuple; }
bool adjacent(const Item& a, const Item& b) { return b.line <= a.line + 1; }

bool counts_on(const Item& a, const Item& b) {
  return a.prefix_is != Item::Prefix::none && b.prefix_is != Item::Prefix::none &&
         (a.numbered() || b.numbered()) && b.prefix == a.prefix + 1;
}

bool continues(const Item& a, const Item& b) {
  // Pairs right after triples are broken triples; further off, they are another notation.
  const bool same_size = !is_tuple(a) || a.wording == b.wording || adjacent(a, b);
  return (a.shape == b.shape && a.context == b.context && same_size) || counts_on(a, b);
}

// "Move disk 1 from A to C: [1,0,2]", a bold line that announces the next, or a stack in a picture.
void drop_echoes(Items& items, Board board) {
  Item* previous = nullptr;
  for (Item& item : items) {
    if (!item.is_step()) continue;
    if (previous != nullptr && item.shape == Shape::bare && previous->shape != Shape::bare &&
        item.hedged &&
        item.line <= previous->line + static_cast<std::uint32_t>(board.disks + board.pegs) + 2) {
      item.type = Type::dropped;
      continue;
    }
    if (item.type != Type::move) continue;
    if (previous != nullptr &&
        (item.shape != previous->shape || item.wording != previous->wording)) {
      const bool same_pegs = item.from == previous->from && item.to == previous->to;
      const bool same_disk = item.disk == previous->disk && item.disk != Item::no_disk;
      const bool both_numbered = item.numbered() && previous->numbered();
      if (item.shape != previous->shape && item.line == previous->line &&
          (same_pegs || same_disk)) {
        item.type = Type::dropped;
        continue;
      }
      if (same_pegs && same_disk && !both_numbered && previous->wordy != item.wordy) {
        (item.wordy ? item : *previous).type = Type::dropped;
        if (item.wordy) continue;
      }
    }
    previous = &item;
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

std::vector<Run> find_runs(const Items& items) {
  std::vector<Run> runs;
  for (std::size_t i = 0; i < items.size(); ++i) {
    if (items[i].type != Type::move) continue;
    if (!runs.empty() && continues(items[runs.back().last], items[i])) {
      runs.back().last = i;
      ++runs.back().moves;
    } else {
      runs.push_back({i, i});
    }
  }
  return runs;
}

// Where most moves share their wording, prose at either end is an introduction or a summary.
void trim_prose(Items& items, const Run& run) {
  std::unordered_map<std::uint16_t, std::size_t> wordings;
  for_each_move(items, run,
                [&](const Item& item) { wordings[item.wording] += item.wordy ? 2 : 3; });
  const auto usual = *std::max_element(wordings.begin(), wordings.end(), [](auto a, auto b) {
    return std::pair(a.second, a.first) < std::pair(b.second, b.first);
  });
  if (usual.second < run.moves + 1) return;
  for (const bool backwards : {false, true}) {
    std::vector<Item*> edge;
    Item* inner = nullptr;
    for (std::size_t n = 0; n <= run.last - run.first && inner == nullptr; ++n) {
      Item& item = items[backwards ? run.last - n : run.first + n];
      if (item.type != Type::move) continue;
      if (item.wordy && (item.wording != usual.first || is_tuple(item))) {
        edge.push_back(&item);
      } else {
        inner = &item;
      }
    }
    // Prose that is numbered with the list, or touches it and hedges nothing, is a part of it.
    if (inner == nullptr) return;
    for (; !edge.empty(); edge.pop_back()) {
      const Item& a = backwards ? *inner : *edge.back();
      const Item& b = backwards ? *edge.back() : *inner;
      if (!counts_on(a, b) && (!adjacent(a, b) || edge.back()->hedged)) break;
      inner = edge.back();
    }
    for (Item* item : edge) item->type = Type::remark;
  }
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
    if (item.numbered() && item.prefix <= origin && !repeats) {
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
                          (item.shape == model.shape || model.shape == Shape::row);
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
  mark_outlines(items);
  drop_echoes(items, board);
  mark_remarks(items);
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
