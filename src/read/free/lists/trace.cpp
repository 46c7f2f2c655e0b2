// Each line of a text, with how it was read and by which rules.
#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <array>
#include <map>

#include "read/free/lists/answer.hpp"

namespace hanoi::read::free {
namespace {

// What each step of each attempt is, by where it begins.
std::map<std::uint32_t, std::string> describe_steps(const Answer& answer) {
  std::map<std::uint32_t, std::string> steps;
  for (const List& found : answer.lists()) {
    const Standing& standing = answer.standing(found);
    const std::string list = &found == &answer.counted()              ? ""
                             : found.region == Region::Type::thinking ? " of a list in the thinking"
                             : standing.scrap != nullptr
                                 ? fmt::format(" of a scrap ({})", standing.scrap)
                             : standing.eligible ? " of another attempt"
                                                 : " of a list outside the answer";
    const Naming naming = answer.naming(found);
    const Labels labels = naming.pegs.labels();
    std::size_t number = 0;
    for (const Step& step : found.steps) {
      steps[step.span.offset] =
          fmt::format("step {}{}: {}", ++number, list,
                      claim_text(naming.claim(step), naming.supports(step, false), labels));
    }
  }
  return steps;
}

std::string_view describe_item(const Traced& traced) {
  constexpr std::array<std::string_view, 13> types{"a move that does not count",
                                                   "a broken move that does not count",
                                                   "several disks",
                                                   "names, but no move",
                                                   "prose",
                                                   "a count",
                                                   "a position",
                                                   "a drawing",
                                                   "an ellipsis",
                                                   "a fence",
                                                   "a header",
                                                   "a list opens",
                                                   "a list closes"};
  return types.at(static_cast<std::size_t>(traced.item.type));
}

}  // namespace

std::vector<Remark> remarks_on(const Answer& answer) {
  const auto steps = describe_steps(answer);
  std::map<std::uint64_t, std::vector<std::string>> phrases;
  for (const Remark& phrase : answer.findings().phrases) {
    std::vector<std::string>& names = phrases[phrase.line];
    if (std::count(names.begin(), names.end(), phrase.text) == 0) names.push_back(phrase.text);
  }
  std::vector<Remark> remarks;
  remarks.reserve(phrases.size() + answer.findings().trace.size());
  for (const auto& [line, names] : phrases)
    remarks.push_back({line, fmt::format("phrases  [{}]", fmt::join(names, "; "))});
  for (const Traced& traced : answer.findings().trace) {
    const auto step =
        traced.item.is_text() ? steps.find(traced.item.step.span.offset) : steps.end();
    remarks.push_back(
        {traced.item.line(),
         fmt::format(
             "{}{}", step != steps.end() ? step->second : describe_item(traced),
             traced.rules.empty() ? "" : fmt::format("  [{}]", fmt::join(traced.rules, "; ")))});
  }
  return remarks;
}

}  // namespace hanoi::read::free
