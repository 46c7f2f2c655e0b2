#include <algorithm>
#include <array>

#include "read/free/lists/stages.hpp"

namespace hanoi::read::free {
namespace {

// A list, beside the longest one in the same kind of region.
struct Comparison {
  const List& list;
  const List& longest;
  bool excerpt;

  [[nodiscard]] bool shorter() const { return list.size() < longest.size(); }
  [[nodiscard]] bool much_shorter() const { return 2 * list.size() <= longest.size(); }
  [[nodiscard]] bool later() const { return &list > &longest; }
  [[nodiscard]] bool says(Kinds words) const { return list.setup.introduction.has(words); }
  [[nodiscard]] bool opens() const { return opens_like(list.steps.front(), longest.steps.front()); }
  [[nodiscard]] bool in_prose() const {
    const Wording& wording = list.setup.wording;
    return !wording.in_list &&
           (wording.in_prose || wording.is_supposed() ||
            (!wording.is_plain() && wording.shape != longest.setup.wording.shape &&
             (much_shorter() || list.first.line == list.last.line)));
  }
  // Two blocks of one kind, with not a word between.
  [[nodiscard]] bool is_twin() const {
    return list.setup.in_block && !list.setup.after_prose &&
           list.setup.wording.style == longest.setup.wording.style;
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
  ScrapRule{{"fragment", "1. A -> C\n...\n7. A -> C"}, true, [](const Comparison& c) { return c.list.setup.fragment; }},
  ScrapRule{{"as long as any", "A -> C\nNo, wait.\nA -> B"}, false, [](const Comparison& c) { return !c.shorter(); }},
  ScrapRule{{"abbreviated", "[[1,0,2],[2,0,1]]\n1. A -> C\n..."}, true, [](const Comparison& c) { return c.later() && c.list.ending == Ending::abbreviated && !c.says(Kind::retry); }},
  ScrapRule{{"announced", "A -> C\nA -> B\nOr rather:\nA -> B"}, false, [](const Comparison& c) { return c.says({Kind::retry, Kind::answer}) && !c.list.setup.wording.is_supposed() && (c.opens() || !c.much_shorter()); }},
  ScrapRule{{"in prose", "1. A -> C\n2. A -> B\n3. C -> B\n4. A -> C\nIn short, e.g. AC, AB, CB."}, true, [](const Comparison& c) { return c.in_prose(); }},
  ScrapRule{{"twin", "```\nA -> C\nA -> B\n```\n```\nA -> C\n```"}, false, [](const Comparison& c) { return c.is_twin() && c.opens() && c.later(); }},
  ScrapRule{{"excerpt", "[[1,0,2],[2,0,1]]\nCheck:\nA -> C"}, true, [](const Comparison& c) { return c.excerpt && c.much_shorter(); }},
  ScrapRule{{"example", "[[1,0,2],[2,0,1],[1,2,1],[3,0,2]]\nAn example:\nA -> B\nA -> C"}, true, [](const Comparison& c) { return c.says(Kind::hedge) && c.much_shorter(); }},
  ScrapRule{{"not from the start", "[[1,0,2],[2,0,1],[1,2,1],[3,0,2]]\nLater:\nB -> A\nB -> C"}, true, [](const Comparison& c) { return c.much_shorter() && !c.opens(); }},
  ScrapRule{{"one move", "1 A C\n2 A B\nHm.\nDisk 1: A -> B"}, true, [](const Comparison& c) { return c.list.size() == 1 && !c.list.setup.wording.in_list; }},
};
// clang-format on

// A list in the notation outranks those in others. So does a stated list those that are not, unless
// it is only a small example before the real thing.
std::vector<int> ranks_of(std::span<const List> lists) {
  std::vector<int> ranks(lists.size());
  std::size_t longest_later = 0;
  for (std::size_t i = lists.size(); i-- > 0;) {
    const List& list = lists[i];
    if (list.steps.empty() || list.setup.fragment || list.region == Region::Type::thinking)
      continue;
    const bool stated = list.setup.stated() && 2 * list.size() > longest_later;
    ranks[i] = (list.in_notation ? 2 : 0) + (stated ? 1 : 0);
    longest_later = std::max(longest_later, list.size());
  }
  return ranks;
}

}  // namespace

bool is_excerpt(const List& list, const List& other) {
  const std::span<const Step> all(other.steps);
  const auto agree = [](const Step& a, const Step& b) {
    return a.names.to && b.names.to && may_agree(a, b);
  };
  const auto holds = [&](std::span<const Step> part) {
    return std::search(part.begin(), part.end(), list.steps.begin(), list.steps.end(), agree) !=
           part.end();
  };
  const std::size_t view = std::min(all.size(), moves_in_view);
  return &list != &other && (holds(all.first(std::min(all.size(), std::max(view, list.size())))) ||
                             holds(all.last(view)));
}

std::vector<Example> scrap_examples() {
  std::vector<Example> examples;
  for (const ScrapRule& rule : scrap_rules) {
    if (rule.scrap) examples.push_back(rule.example);
  }
  return examples;
}

Choice choose(std::span<const List> lists, Pick pick) {
  using Type = Region::Type;
  const std::vector<int> ranks = ranks_of(lists);
  const auto index = [&](const List& list) {
    return static_cast<std::size_t>(&list - lists.data());
  };
  const auto weight = [&](const List& list) {
    return std::tuple(list.size() > 0 && !list.setup.fragment, ranks[index(list)], list.size());
  };
  std::array<const List*, 3> longest{};  // for each kind of region, among those of the highest rank
  for (const List& list : lists) {
    const List*& best = longest[static_cast<std::size_t>(list.region)];
    if (best == nullptr || weight(list) > weight(*best)) best = &list;
  }
  const Type answers =
      longest[static_cast<std::size_t>(Type::answer)] != nullptr ? Type::answer : Type::plain;

  Choice choice{index(*longest[static_cast<std::size_t>(answers)]), {}};
  bool found = false;
  for (const List& list : lists) {
    Standing& standing = choice.standings.emplace_back();
    standing.eligible = list.region == answers;
    if (list.steps.empty()) continue;
    const List& best = *longest[static_cast<std::size_t>(list.region)];
    standing.outranked = ranks[index(list)] < ranks[index(best)];
    standing.excerpt = is_excerpt(list, best);
    const Comparison c{list, best, standing.excerpt};
    const auto rule = std::find_if(scrap_rules.begin(), scrap_rules.end(),
                                   [&](const ScrapRule& r) { return r.holds(c); });
    if (&list != &best && rule != scrap_rules.end() && rule->scrap)
      standing.scrap = rule->example.rule;
    if (!standing.eligible || standing.outranked || standing.scrap != nullptr ||
        (found && pick == Pick::first))
      continue;
    choice.counted = index(list);
    found = true;
  }
  return choice;
}

}  // namespace hanoi::read::free
