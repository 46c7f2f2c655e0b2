// Finds the steps that surely belong together, and says what stands between the parts.
#include <algorithm>

#include "read/free/lists/stages.hpp"

namespace hanoi::read::free {
namespace {

using ItemType = Item::Type;

// A position, a restatement or the rest of a step's line does not part two steps.
bool belongs_to_a_step(const Item& item, const Decision& decision, bool on_its_line) {
  if (item.wording.all().has(Kind::stated) && !decision.is_step()) return false;
  if (item.is(ItemType::position) || item.is(ItemType::drawing) || item.wording.aside ||
      decision.is_step())
    return true;
  return item.is_text() && (decision.restates || on_its_line) &&
         !item.wording.all().has({Kind::retry, Kind::phase});
}

Gap gap_between(const Passage& passage, std::size_t begin, std::size_t end) {
  // Only the last few clauses introduce what follows, and only the very last presents it.
  constexpr std::size_t introduction = 6;
  const std::uint32_t next_line = passage.items[end].line();
  const std::uint32_t last_line = begin > 0 ? passage.items[begin - 1].line() : 0;
  Gap gap{.words = passage.items[end].wording.caption.without(Kind::answer)};
  bool presents = false;
  for (std::size_t i = begin; i < end; ++i) {
    const Item& item = passage.items[i];
    if (belongs_to_a_step(item, passage.decisions[i],
                          item.line() == last_line && last_line != next_line))
      continue;
    const Kinds words = item.wording.all();
    if (item.is_text()) {
      gap.prose = gap.prose || !item.wording.in_brackets;
      if (words.has(kinds::prose)) presents = words.has(kinds::answers);
    } else {
      gap.dots = item.is(ItemType::dots) && words.has(Kind::dots) && item.line() + 1 >= next_line;
      gap.block = gap.block || item.is_boundary();
    }
    if (end - i <= introduction) gap.words.add(words.without(Kind::answer));
    // "moves = [[disk, from, to], ...]" states no later list.
    if (item.is(ItemType::list_close)) gap.words = gap.words.without(Kind::stated);
    if (item.step.numbered()) gap.heading = item.step.number;
  }
  if (presents || passage.items[end].wording.caption.has(kinds::answers))
    gap.words.add(Kind::answer);
  return gap;
}

// Whether the step at `b` follows that at `a` as a matter of course.
bool goes_on(const Passage& passage, std::size_t a, std::size_t b, const Gap& gap) {
  const Item& last = passage.items[a];
  const Item& item = passage.items[b];
  // Positions and restatements may take lines between the two.
  const std::uint32_t line_before = b > a && !gap.prose ? passage.items[b - 1].line() : last.line();
  const bool adjacent = item.line() == last.line() || (item.line() <= line_before + 1 &&
                                                       !gap.words.has({Kind::retry, Kind::answer}));
  if (!adjacent || gap.dots || gap.block || ellipsis_after(passage, a) != nullptr) return false;
  if (item.line() > last.line() && item.wording.caption.has(Kind::several)) return false;
  if (!item.is(ItemType::move) || !last.is(ItemType::move) ||
      passage.decisions[b].use == Use::odd_step)
    return true;
  const bool in_turn =
      item.step.numbered() ? counts_on(last.step, item.step) : !last.step.numbered();
  return in_turn && item.wording.style == last.wording.style;
}

// Dots after every move are a style, not an omission.
bool are_dots_a_style(const Passage& passage, std::size_t step) {
  constexpr std::size_t reach = 4;  // items
  const auto dotted = [&](std::size_t i) {
    return i + 1 < passage.items.size() && passage.decisions[i].is_step() &&
           passage.items[i + 1].is(ItemType::dots) &&
           passage.items[i + 1].line() == passage.items[i].line();
  };
  for (std::size_t i = step - std::min(step, reach); dotted(step) && i <= step + reach; ++i) {
    if (dotted(i) && passage.items[i].line() != passage.items[step].line()) return true;
  }
  return false;
}

// Where two tables stand side by side, the numbers say in what order they are read.
void order_columns(std::span<const Item> items, std::vector<std::size_t>& steps) {
  const auto step = [&](std::size_t i) -> const Step& { return items[steps[i]].step; };
  for (std::size_t begin = 0; begin + 1 < steps.size(); ++begin) {
    if (!step(begin).numbered() || step(begin + 1).span.line != step(begin).span.line ||
        step(begin + 1).number <= step(begin).number + 1) {
      continue;
    }
    // A row belongs to it for as long as its first number is less than the second column's.
    std::size_t end = begin + 2;
    while (end < steps.size() && step(end).number > step(begin).number &&
           (step(end).span.line == step(end - 1).span.line ||
            step(end).number < step(begin + 1).number)) {
      ++end;
    }
    const auto first = steps.begin() + std::ptrdiff_t(begin);
    std::vector<std::size_t> sorted(first, steps.begin() + std::ptrdiff_t(end));
    std::sort(sorted.begin(), sorted.end(), [&](std::size_t a, std::size_t b) {
      return std::pair(items[a].step.number, a) < std::pair(items[b].step.number, b);
    });
    // Only as one list, since two must not lie across each other.
    const auto breaks = [&](std::size_t a, std::size_t b) {
      return !counts_on(items[a].step, items[b].step);
    };
    if (std::adjacent_find(sorted.begin(), sorted.end(), breaks) == sorted.end())
      std::copy(sorted.begin(), sorted.end(), first);
    begin = end - 1;
  }
}

}  // namespace

std::vector<std::size_t> steps_in_order(const Passage& passage) {
  std::vector<std::size_t> steps;
  for (std::size_t i = 0; i < passage.items.size(); ++i) {
    if (passage.decisions[i].is_step()) steps.push_back(i);
  }
  order_columns(passage.items, steps);
  return steps;
}

std::vector<Part> find_parts(const Passage& passage, std::span<const std::size_t> steps) {
  std::vector<Part> parts;
  std::size_t seen = 0;  // the items before this one are in a gap already
  for (std::size_t i = 0; i < steps.size(); ++i) {
    const Gap gap = gap_between(passage, seen, steps[i]);
    seen = std::max(seen, steps[i] + 1);
    if (i > 0 && goes_on(passage, steps[i - 1], steps[i], gap)) {
      parts.back().steps = {parts.back().steps.data(), parts.back().steps.size() + 1};
    } else {
      parts.push_back({steps.subspan(i, 1), gap});
    }
  }
  return parts;
}

// It must come before the end of the first line of prose.
const Item* ellipsis_after(const Passage& passage, std::size_t step) {
  std::uint32_t prose_line = 0;
  const Item* so_on = nullptr;
  for (std::size_t i = step + 1; i < passage.items.size(); ++i) {
    const Item& item = passage.items[i];
    const Wording& wording = item.wording;
    if (passage.decisions[i].is_step()) return nullptr;
    if (item.is(ItemType::dots) && wording.words.has(Kind::dots)) {
      const bool leads =
          prose_line == 0 || wording.comment || wording.whole_line || wording.in_list;
      if (leads) return are_dots_a_style(passage, step) ? nullptr : &item;
    } else if (item.is(ItemType::dots)) {
      if (so_on == nullptr && (prose_line == 0 || prose_line == item.line())) so_on = &item;
    } else if (item.is_text() && !passage.decisions[i].restates && !wording.aside &&
               !wording.comment && !wording.in_brackets) {
      if (prose_line != 0 && item.line() > prose_line) break;
      prose_line = item.line();
    }
  }
  return so_on;
}

}  // namespace hanoi::read::free
