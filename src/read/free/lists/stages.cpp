#include "read/free/lists/stages.hpp"

#include "notation/text.hpp"
#include "read/free/lists/segment.hpp"
#include "read/free/moves/cutter.hpp"
#include "read/free/moves/log.hpp"
#include "read/free/words/lexer.hpp"
#include "read/free/words/phrases.hpp"
#include "read/regions.hpp"
#include "support/lasting.hpp"

namespace hanoi::read::free {
namespace {

Clauses clauses_of(std::string_view text, Span part, const Setting& setting, Legend& legend) {
  static const auto& naming = lasting(Folder(naming_phrases()));
  static const auto& marking = lasting(Folder(marking_phrases()));
  std::vector<Shown> positions;
  std::vector<Token> tokens = naming.fold(tokenize(text, part, setting), text, setting);
  tokens = fold_positions(std::move(tokens), text, setting, positions);
  add_definitions(tokens, legend);
  tokens = marking.fold(std::move(tokens), text, setting);
  return cut(tokens, std::move(positions), text, setting);
}

void add_trace(std::span<const Item> items, std::span<const Decision> decisions,
               const Groups& lists, std::vector<Traced>& trace) {
  const std::size_t first = trace.size();
  for (std::size_t i = 0; i < items.size(); ++i) {
    Traced& traced = trace.emplace_back(Traced{items[i], decisions[i].use, {}});
    if (*items[i].rule != '\0') traced.rules.push_back(items[i].rule);
    if (decisions[i].rule != nullptr) traced.rules.push_back(decisions[i].rule);
  }
  for (const auto& [item, rule] : lists.breaks) trace[first + item].rules.push_back(rule);
}

void read_region(std::string_view text, const Region& region, const Setting& setting,
                 Wanted request, Findings& reading) {
  Legend of_thinking;
  Legend& legend = region.type == Region::Type::thinking ? of_thinking : reading.legend;
  Clauses clauses = clauses_of(text, region.span, setting, legend);
  std::vector<Item> items = match(clauses, setting);
  const std::vector<Shown> positions = std::exchange(clauses, {}).positions;
  std::vector<Decision> decisions = decide_steps(items, setting);
  if (auto log = read_log(items, decisions, positions, legend, setting)) {
    items = std::move(*log);
    decisions = decide_steps(items, setting);
  }
  reading.has_prose =
      reading.has_prose || std::any_of(items.begin(), items.end(), [](const Item& item) {
        return item.wording.all().has(kinds::prose);
      });
  const Groups lists = find_lists(items, decisions);
  if (request.trace) add_trace(items, decisions, lists, reading.trace);
  for (List& attempt : segment({text, region, items, decisions, positions}, lists)) {
    reading.cut_off = reading.cut_off || attempt.ending == Ending::cut_off;
    reading.attempts.push_back(std::move(attempt));
  }
}

}  // namespace

std::vector<Region> regions(std::string_view text) {
  using Type = Region::Type;
  std::vector<Region> found;
  Span span{.line = 1};
  Type now = Type::plain;
  Type around_thinking = Type::plain;
  std::size_t thought = 0;  // so many regions are known to be thinking
  Marks marks;
  marks.look_at(text, true);
  for (auto mark = marks.next(0); mark; mark = marks.next(mark->end())) {
    if (mark->type == Mark::Type::token) continue;
    span.size = static_cast<std::uint32_t>(mark->at) - span.offset;
    const std::string_view inside = text.substr(span.offset, span.size);
    // A prompt asks for it "between <answer> and </answer>".
    const bool mentioned =
        now == Type::answer && (mark->type == Mark::Type::answer || inside == " and ");
    found.push_back({mentioned ? Type::plain : now, span});
    span.line += static_cast<std::uint32_t>(count_line_ends(inside));
    span.offset = static_cast<std::uint32_t>(mark->end());
    for (; mark->type == Mark::Type::lone_end_of_thinking && thought < found.size(); ++thought)
      found[thought].type = Type::thinking;
    if (mark->type == Mark::Type::thinking) around_thinking = now;
    now = mark->type == Mark::Type::thinking          ? Type::thinking
          : mark->type == Mark::Type::end_of_thinking ? around_thinking
          : mark->type == Mark::Type::answer          ? Type::answer
                                                      : Type::plain;
  }
  span.size = static_cast<std::uint32_t>(text.size()) - span.offset;
  found.push_back({now, span, now != Type::plain});
  return found;
}

Findings find_attempts(std::string_view text, const Setting& setting, Wanted request) {
  Findings reading;
  reading.attempts.emplace_back();
  for (const Region& region : regions(text)) {
    const bool thinking = region.type == Region::Type::thinking;
    const bool blank = trim(text.substr(region.span.offset, region.span.size)).empty();
    reading.cut_off = reading.cut_off || (thinking && region.open);
    if ((thinking && !request.thinking) || (blank && region.type != Region::Type::answer)) continue;
    read_region(text, region, setting, request, reading);
  }
  return reading;
}

Naming naming_of(const List& attempt, const Findings& reading, std::string_view text,
                 const Setting& setting) {
  const auto opening = opening_of(attempt.steps);
  // The pegs of the format gym count from 1.
  const std::string_view first = text.substr(attempt.first.offset, attempt.first.size);
  const bool from_one =
      first.starts_with("Move disk ") && first.find(" from Peg ") != std::string_view::npos;
  // A disk with a nickname may first move long after the opening.
  const bool nicknamed = !opening.empty() && !opening.front().names.disk.is(Name::Type::number);
  return {PegNaming(opening, setting, from_one),
          DiskNaming(nicknamed ? attempt.steps : opening, reading.legend, setting.disks())};
}

}  // namespace hanoi::read::free
