#include "read/free/lists/choose.hpp"

#include <algorithm>
#include <array>

#include "read/free/lists/lists.hpp"

namespace hanoi::read::free {
namespace {

// A list, beside the longest one in the same kind of region.
struct Comparison {
  const List& list;
  const List& longest;
  bool excerpt;

  [[nodiscard]] bool shorter() const { return list.moves < longest.moves; }
  [[nodiscard]] bool much_shorter() const { return 2 * list.moves <= longest.moves; }
  [[nodiscard]] bool later() const { return &list > &longest; }
  [[nodiscard]] bool says(Kinds words) const { return list.manner.introduction.has(words); }
  [[nodiscard]] bool opens() const { return opens_like(list.steps.front(), longest.steps.front()); }
  [[nodiscard]] bool in_prose() const {
    const Wording& wording = list.manner.wording;
    return !wording.in_list &&
           (wording.in_prose || wording.is_supposed() ||
            (!wording.is_plain() && wording.shape != longest.manner.wording.shape &&
             (much_shorter() || list.first.line == list.last.line)));
  }
  // Two blocks of one kind, with not a word between.
  [[nodiscard]] bool is_twin() const {
    return list.manner.in_block && !list.manner.after_prose &&
           list.manner.wording.style == longest.manner.wording.style;
  }
};

struct ScrapRule {
  Example example;
  bool scrap;
  bool (*holds)(const Comparison& c);
};

// clang-format off
// The first that holds decides.
constexpr std::array scrap_rules{
  ScrapRule{{"fragment", "1. A -> C\n...\n7. A -> C"}, true, [](const Comparison& c) { return c.list.manner.fragment; }},
  ScrapRule{{"as long as any", "A -> C\nNo, wait.\nA -> B"}, false, [](const Comparison& c) { return !c.shorter(); }},
  ScrapRule{{"abbreviated", "[[1,0,2],[2,0,1]]\n1. A -> C\n..."}, true, [](const Comparison& c) { return c.later() && c.list.ending == Ending::abbreviated && !c.says(Kind::retry); }},
  ScrapRule{{"announced", "A -> C\nA -> B\nOr rather:\nA -> B"}, false, [](const Comparison& c) { return c.says({Kind::retry, Kind::answer}) && !c.list.manner.wording.is_supposed() && (c.opens() || !c.much_shorter()); }},
  ScrapRule{{"in prose", "1. A -> C\n2. A -> B\n3. C -> B\n4. A -> C\nIn short, e.g. AC, AB, CB."}, true, [](const Comparison& c) { return c.in_prose(); }},
  ScrapRule{{"twin", "```\nA -> C\nA -> B\n```\n```\nA -> C\n```"}, false, [](const Comparison& c) { return c.is_twin() && c.opens() && c.later(); }},
  ScrapRule{{"excerpt", "[[1,0,2],[2,0,1]]\nCheck:\nA -> C"}, true, [](const Comparison& c) { return c.excerpt && c.much_shorter(); }},
  ScrapRule{{"example", "[[1,0,2],[2,0,1],[1,2,1],[3,0,2]]\nAn example:\nA -> B\nA -> C"}, true, [](const Comparison& c) { return c.says(Kind::hedge) && c.much_shorter(); }},
  ScrapRule{{"not from the start", "[[1,0,2],[2,0,1],[1,2,1],[3,0,2]]\nLater:\nB -> A\nB -> C"}, true, [](const Comparison& c) { return c.much_shorter() && !c.opens(); }},
  ScrapRule{{"one move", "1 A C\n2 A B\nHm.\nDisk 1: A -> B"}, true, [](const Comparison& c) { return c.list.moves == 1 && !c.list.manner.wording.in_list; }},
};
// clang-format on

// Whether its moves stand in the other, one after another, near either end.
bool is_excerpt(const List& list, const List& longest) {
  const std::span<const Step> all(longest.steps);
  const std::size_t view = std::min(all.size(), moves_in_view);
  const auto agree = [](const Step& a, const Step& b) {
    return a.names.to && b.names.to && may_agree(a, b);
  };
  const auto holds = [&](std::span<const Step> part) {
    return std::search(part.begin(), part.end(), list.steps.begin(), list.steps.end(), agree) !=
           part.end();
  };
  return &list != &longest && (holds(opening_of(all)) || holds(all.last(view)));
}

}  // namespace

std::vector<Example> scrap_examples() {
  std::vector<Example> examples;
  for (const ScrapRule& rule : scrap_rules) {
    if (rule.scrap) examples.push_back(rule.example);
  }
  return examples;
}

Choice choose(std::span<const List> attempts, Pick pick) {
  using Type = Region::Type;
  std::array<const List*, 3> longest{};  // for each kind of region
  const auto rank = [](const List& a) {
    return std::pair(a.moves > 0 && !a.manner.fragment, a.moves);
  };
  for (const List& attempt : attempts) {
    const List*& best = longest[static_cast<std::size_t>(attempt.region)];
    if (best == nullptr || rank(attempt) > rank(*best)) best = &attempt;
  }
  const Type answers =
      longest[static_cast<std::size_t>(Type::answer)] != nullptr ? Type::answer : Type::plain;

  Choice choice;
  const List* counted = longest[static_cast<std::size_t>(answers)];
  bool found = false;
  for (const List& attempt : attempts) {
    Standing& standing = choice.standings.emplace_back();
    standing.eligible = attempt.region == answers;
    if (attempt.steps.empty()) continue;
    const List& best = *longest[static_cast<std::size_t>(attempt.region)];
    standing.excerpt = is_excerpt(attempt, best);
    const Comparison c{attempt, best, standing.excerpt};
    const auto rule = std::find_if(scrap_rules.begin(), scrap_rules.end(),
                                   [&](const ScrapRule& r) { return r.holds(c); });
    if (&attempt != &best && rule != scrap_rules.end() && rule->scrap)
      standing.scrap = rule->example.rule;
    if (!standing.eligible || standing.scrap != nullptr || (found && pick == Pick::first)) continue;
    counted = &attempt;
    found = true;
  }
  choice.counted = static_cast<std::size_t>(counted - attempts.data());
  return choice;
}

}  // namespace hanoi::read::free
