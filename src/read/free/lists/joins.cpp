// Sorts the parts into groups: where does one list end, and the next begin?
#include <array>

#include "read/free/lists/stages.hpp"

namespace hanoi::read::free {
namespace {

using Style = Wording::Style;

enum class Continuity : std::uint8_t { unknown, picks_up, breaks_off };

// A part, and the list that it follows.
struct Joint {
  std::span<const Item> items;
  const Group& list;
  const Part& part;
  const Part& previous;
  const Part* next;
  bool after_ellipsis;
  const Step& very_first;  // of the text

  [[nodiscard]] const Item& of_list(std::size_t i) const { return items[list.steps[i]]; }
  [[nodiscard]] const Item& of_part(std::size_t i) const { return items[part.steps[i]]; }
  [[nodiscard]] const Item& last() const { return items[previous.steps.back()]; }
  [[nodiscard]] const Step& first() const { return of_part(0).step; }
  [[nodiscard]] std::size_t size() const { return part.steps.size(); }

  [[nodiscard]] bool both_numbered() const { return last().step.numbered() && first().numbered(); }
  [[nodiscard]] bool renumbered() const { return first().numbered() && first().number <= 1; }
  [[nodiscard]] bool touches() const {
    return !part.gap.prose && !part.gap.block && of_part(0).line() <= last().line() + 2;
  }
  [[nodiscard]] bool same_style() const { return of_part(0).wording.style == last().wording.style; }
  [[nodiscard]] bool alike() const {
    return same_style() && first().numbered() == last().step.numbered() &&
           of_part(0).wording.in_prose == last().wording.in_prose &&
           of_part(0).names == last().names;
  }
  [[nodiscard]] bool is_break() const { return part.gap.block || renumbered() || !alike(); }
  [[nodiscard]] bool in_prose() const { return of_part(0).wording.in_prose; }
  [[nodiscard]] bool is_announced() const { return says({Kind::retry, Kind::answer}); }
  [[nodiscard]] bool opens() const {
    return opens_like(first(), of_list(0).step) || opens_like(first(), very_first);
  }
  [[nodiscard]] bool says(Kinds words) const { return part.gap.words.has(words); }

  // The peg that the list last put a disk on, if its last moves show that.
  [[nodiscard]] Name last_peg_of(Name disk) const {
    for (std::size_t back = 1; back <= std::min(list.steps.size(), moves_in_view); ++back) {
      const Step& step = of_list(list.steps.size() - back).step;
      if (step.names.disk && may_agree(step.names.disk, disk))
        return step.to_disk ? Name() : step.names.to;
    }
    return {};
  }

  // Whether its first disks leave the pegs where the list put them. One slip does not decide it.
  [[nodiscard]] Continuity continuity() const {
    constexpr std::size_t first_moves = 4;  // enough to reach a third disk
    int agree = 0;
    int differ = 0;
    for (std::size_t i = 0; i < std::min(size(), first_moves); ++i) {
      const Step& step = of_part(i).step;
      const auto same_disk = [&](std::size_t item) {
        return items[item].step.names.disk == step.names.disk;
      };
      if (!step.names.disk || !step.names.from || step.from_disk ||
          std::any_of(part.steps.begin(), part.steps.begin() + static_cast<std::ptrdiff_t>(i),
                      same_disk))
        continue;
      if (const Name peg = last_peg_of(step.names.disk))
        ++(may_agree(peg, step.names.from) ? agree : differ);
    }
    return agree > differ ? Continuity::picks_up
           : differ > 0   ? Continuity::breaks_off
                          : Continuity::unknown;
  }
  [[nodiscard]] bool picks_up() const { return continuity() == Continuity::picks_up; }
  [[nodiscard]] bool breaks_off() const { return continuity() == Continuity::breaks_off; }

  // Whether it begins with all the moves of the list.
  [[nodiscard]] bool repeats() const {
    const std::size_t length = std::min(list.steps.size(), moves_in_view);
    std::size_t i = 0;
    while (i < std::min(length, size()) && may_agree(of_list(i).step, of_part(i).step)) ++i;
    return i == length;
  }

  // Whether the list goes on after it, in its own style.
  [[nodiscard]] bool is_inside() const {
    if (next == nullptr) return false;
    const Item& item = items[next->steps.front()];
    return item.wording.style == last().wording.style &&
           (!opens_like(item.step, of_list(0).step) || next->gap.words.has(Kind::phase));
  }
};

// Each function is the condition of a rule.
struct Conditions : Joint {
  // But one may be stated in pieces, each of which takes up the disks where the last left them.
  [[nodiscard]] bool is_stated_apart() const {
    const bool after_stated = list.setup.stated() && part.gap.block && !alike();
    return after_stated || (says(Kind::stated) && !says(Kind::last_moves) && !part.gap.dots &&
                            !(alike() && picks_up()));
  }
  [[nodiscard]] bool numbers_go_on() const { return counts_on(last().step, first()); }
  [[nodiscard]] bool is_the_end() const {
    if (!says(Kind::last_moves) || renumbered()) return false;
    return after_ellipsis || part.gap.block || (is_break() && !picks_up());
  }
  [[nodiscard]] bool resumes_after_ellipsis() const {
    const bool set_apart = part.gap.block || is_announced() || !alike();
    const bool anew = renumbered() || (opens() && !first().numbered() && set_apart);
    return after_ellipsis && !anew;
  }
  [[nodiscard]] bool begins_with_ellipsis() const {
    const bool anew = renumbered() || (says(Kind::retry) && opens());
    return part.gap.dots && !anew && (part.gap.block || part.gap.prose);
  }
  [[nodiscard]] bool follows_ellipsis() const { return after_ellipsis; }
  [[nodiscard]] bool corrects() const {
    if (!both_numbered() || !same_style() || first().number > last().step.number) return false;
    if (renumbered() && !(touches() && first().number == last().step.number)) return false;
    return last().wording.style == Style::row || says(Kind::retry);
  }
  [[nodiscard]] bool is_misnumbered() const {
    if (!both_numbered() || !same_style()) return false;
    const bool all_ones = first().number == last().step.number && size() == 1;
    return first().number > last().step.number || (touches() && (!renumbered() || all_ones));
  }
  [[nodiscard]] bool recalls() const {
    return both_numbered() && !renumbered() && !picks_up() && !says(Kind::phase);
  }
  [[nodiscard]] bool follows_blank_lines() const { return !part.gap.prose && !is_break(); }
  [[nodiscard]] bool surely_goes_on() const { return follows_blank_lines() && picks_up(); }
  [[nodiscard]] bool may_go_on() const {
    return follows_blank_lines() && !is_announced() && !says(Kind::hedge);
  }
  [[nodiscard]] bool tries_again() const {
    return is_announced() && (opens() ? is_break() || !picks_up() : is_break() && breaks_off());
  }
  [[nodiscard]] bool says_it_again() const {
    return repeats() && size() > 1 && (2 * size() > list.steps.size() || !picks_up());
  }
  [[nodiscard]] bool is_for_more_disks() const {
    const Kinds caption = of_part(0).wording.caption;
    return caption.has(Kind::several) && !caption.has(Kind::verb) && opens() && !picks_up() &&
           size() > 2 * list.steps.size();
  }
  [[nodiscard]] bool takes_up_the_disks() const {
    const bool after_remarks =
        renumbered() && !of_list(0).step.numbered() && list.steps.size() < enough_alike;
    const bool belongs = alike() || is_inside() || (size() > 1 && !in_prose());
    return picks_up() && same_style() && belongs && !after_remarks;
  }
  [[nodiscard]] bool begins_again() const { return opens() && breaks_off() && size() > 1; }
  [[nodiscard]] bool is_next_phase() const {
    const bool headed = says(Kind::phase) || part.gap.heading > 1;
    return headed && same_style() && !in_prose() && !(breaks_off() && opens());
  }
  [[nodiscard]] bool goes_singly() const {
    if (size() > 1 || previous.steps.size() > 1 || renumbered() || part.gap.heading == 1)
      return false;
    return same_style() && (alike() || !part.gap.prose);
  }
  [[nodiscard]] bool links_parts() const { return size() == 1 && is_inside() && !breaks_off(); }
  [[nodiscard]] bool follows_prose() const {
    return !is_break() || (touches() && !renumbered() && !in_prose() && (size() == 1 || !opens()));
  }
  [[nodiscard]] bool fills_another_block() const {
    const bool long_enough =
        2 * size() >= std::min(list.steps.size(), moves_in_view) && size() != list.steps.size();
    return long_enough && !opens() && alike() && continuity() == Continuity::unknown;
  }
};

enum class Join : std::uint8_t {
  same,        // goes on with the list
  unsure,      // the same, but it might have been another
  correction,  // replaces the steps that have its numbers
  other,       // begins a list
  fragment,    // is the middle or the end of one
};

struct JoinRule {
  const char* name;
  bool (Conditions::*holds)() const;  // the last rule has none
  Join join;
  std::string_view example;
};

// The first that holds decides.
// clang-format off
constexpr std::array join_rules{
  JoinRule{"the numbers go on", &Conditions::numbers_go_on, Join::same, "1. A -> C\nNext:\n2. A -> B"},
  JoinRule{"a stated list stands apart", &Conditions::is_stated_apart, Join::other, "1. A -> C\nmoves = [[1,0,2]]"},
  JoinRule{"the last moves", &Conditions::is_the_end, Join::fragment, "[[1,0,2],[2,0,1]]\nThe last 2 moves:\n[[2,1,2],[1,0,2]]"},
  JoinRule{"after an ellipsis", &Conditions::resumes_after_ellipsis, Join::fragment, "A -> C\n...\nB -> C"},
  JoinRule{"begins with an ellipsis", &Conditions::begins_with_ellipsis, Join::fragment, "[[1,0,2]]\nIt ends:\n[..., [1,0,2]]"},
  JoinRule{"anew after an ellipsis", &Conditions::follows_ellipsis, Join::other, "1. A -> C\n...\n1. A -> B"},
  JoinRule{"corrected step", &Conditions::corrects, Join::correction, "step,from,to\n1,A,C\n2,A,C\n2,A,B"},
  JoinRule{"misnumbered", &Conditions::is_misnumbered, Join::same, "1. A -> C\n3. A -> B"},
  JoinRule{"an earlier number", &Conditions::recalls, Join::fragment, "1. A -> C\n2. A -> B\n3. C -> B\nRecall:\n2. A -> B"},
  JoinRule{"for more disks", &Conditions::is_for_more_disks, Join::other, "n=1: A -> C\nn=2: A -> B, A -> C, B -> C"},
  JoinRule{"goes on after blank lines", &Conditions::surely_goes_on, Join::same, "1 A C\n\n2 A B\n\n1 C B"},
  JoinRule{"only blank lines", &Conditions::may_go_on, Join::unsure, "A -> C\n\nA -> B"},
  JoinRule{"tries again", &Conditions::tries_again, Join::other, "A -> B\nThat is wrong.\nA -> C"},
  JoinRule{"says it all again", &Conditions::says_it_again, Join::other, "A -> C\nA -> B\nIn full:\nA -> C\nA -> B\nC -> B"},
  JoinRule{"picks up", &Conditions::takes_up_the_disks, Join::unsure, "[[1,0,2],[2,0,1]]\n[[1,2,1],[3,0,2]]"},
  JoinRule{"begins again", &Conditions::begins_again, Join::other, "1 A C\n2 A B\nHm.\n1 A B\n2 A C"},
  JoinRule{"next phase", &Conditions::is_next_phase, Join::unsure, "Phase 1\n1. A -> C\nPhase 2\n1. A -> B"},
  JoinRule{"a move at a time", &Conditions::goes_singly, Join::unsure, "```\nA -> C\n```\n```\nA -> B\n```"},
  JoinRule{"a move between two parts", &Conditions::links_parts, Join::unsure, "A -> C\nA -> B\nC -> B\n```\nA -> C\n```\nB -> A"},
  JoinRule{"prose does not end a list", &Conditions::follows_prose, Join::unsure, "A -> C\nA -> B\nGood.\nC -> B\nA -> C"},
  JoinRule{"goes on in another block", &Conditions::fills_another_block, Join::unsure, "```\nA -> C\nA -> B\nC -> B\nA -> C\n```\n```\nB -> A\nB -> C\n```"},
  JoinRule{"another list", nullptr, Join::other, "A -> C\n[[1,0,1],[2,0,2]]"},
};
// clang-format on

void correct(std::span<const Item> items, Group& list, std::size_t item) {
  const std::int32_t number = items[item].step.number;
  const auto found = std::partition_point(list.steps.begin(), list.steps.end(), [&](std::size_t i) {
    return items[i].step.number < number;
  });
  if (found == list.steps.end()) return list.steps.push_back(item);
  list.corrections.push_back(item);
  if (items[*found].step.number == number) *found = item;
}

}  // namespace

bool opens_like(const Step& step, const Step& first) {
  const Name disk = step.names.disk;
  const bool smallest = disk == Name(Name::Type::number, 1) || disk == Name(Name::Type::size, 1);
  return (smallest || may_agree(disk, first.names.disk)) &&
         (step.from_disk != first.from_disk || may_agree(step.names.from, first.names.from));
}

std::vector<Example> join_examples() {
  std::vector<Example> examples;
  examples.reserve(join_rules.size());
  for (const JoinRule& rule : join_rules) examples.push_back({rule.name, rule.example});
  return examples;
}

std::vector<Group> find_groups(const Passage& passage, std::vector<RuleUsed>& rules) {
  const std::span<const Item> items = passage.items;
  const std::vector<std::size_t> steps = steps_in_order(passage);
  const std::vector<Part> parts = find_parts(passage, steps);
  std::vector<Group> groups(parts.empty() ? 1 : 0);
  for (std::size_t i = 0; i < parts.size(); ++i) {
    const Part& part = parts[i];
    const Item& first = items[part.steps.front()];
    Join join = Join::other;
    if (i > 0) {
      const bool dots = ellipsis_after(passage, parts[i - 1].steps.back()) != nullptr;
      const Conditions c{{items, groups.back(), part, parts[i - 1],
                          i + 1 < parts.size() ? &parts[i + 1] : nullptr, dots,
                          items[steps.front()].step}};
      const JoinRule& rule = *std::find_if(join_rules.begin(), join_rules.end() - 1,
                                           [&](const JoinRule& r) { return (c.*r.holds)(); });
      // A notation has no corrections: each of its lines is a move.
      join = rule.join == Join::correction && passage.setting->notation != nullptr ? Join::same
                                                                                   : rule.join;
      rules.push_back({part.steps.front(), rule.name});
    }
    if (join == Join::other || join == Join::fragment) {
      const std::size_t floor = groups.empty() ? 0 : groups.back().end;
      if (!groups.empty()) groups.back().ceiling = part.steps.front();
      groups.push_back({.begin = part.steps.front(), .floor = floor});
      groups.back().setup = {part.gap.words, first.wording,
                             join == Join::fragment || first.step.number > 1, part.gap.block,
                             part.gap.prose};
    }
    Group& group = groups.back();
    if (join == Join::unsure) group.joins.push_back(group.steps.size());
    for (const std::size_t item : part.steps) {
      join == Join::correction ? correct(items, group, item) : group.steps.push_back(item);
      group.end = std::max(group.end, item + 1);
    }
  }
  groups.back().ceiling = items.size();
  return groups;
}

}  // namespace hanoi::read::free
