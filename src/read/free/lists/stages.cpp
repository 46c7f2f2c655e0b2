#include "read/free/lists/stages.hpp"

#include "notation/text.hpp"
#include "read/free/words/phrases.hpp"
#include "read/regions.hpp"
#include "support/lasting.hpp"

namespace hanoi::read::free {
namespace {

// From a mebibyte on, a text must have so many bytes for each clause. Each takes memory.
constexpr std::size_t any_density = 1 << 20;
constexpr std::size_t least_bytes_a_clause = 6;

// Each total becomes a plain word, once it has been noted.
std::vector<Token> take_totals(std::vector<Token>& tokens) {
  std::vector<Token> totals;
  for (Token& token : tokens) {
    if (token.is(Kind::total)) totals.emplace_back(token), token.kind = Kind::word;
  }
  return totals;
}

void find_items(Passage& passage, Legend& legend, std::vector<Remark>* phrases) {
  static const auto& naming = lasting(Folder(naming_phrases()));
  static const auto& marking = lasting(Folder(marking_phrases()));
  const auto& [text, region, setting] = std::tie(passage.text, passage.region, *passage.setting);
  std::vector<Token> tokens =
      naming.fold(tokenize(text, region.span, setting), text, setting, phrases);
  passage.totals = take_totals(tokens);
  tokens = fold_positions(std::move(tokens), text, setting, passage.positions);
  add_definitions(tokens, legend);
  tokens = marking.fold(std::move(tokens), text, setting, phrases);
  Clauses clauses =
      cut(tokens, std::move(passage.positions), text, setting,
          std::max(text.size(), any_density * least_bytes_a_clause) / least_bytes_a_clause);
  tokens = std::vector<Token>();
  passage.items = match(clauses, setting);
  passage.positions = std::move(clauses.positions);
}

void add_trace(const Passage& passage, const std::vector<RuleUsed>& joins,
               std::vector<Traced>& trace) {
  const std::size_t first = trace.size();
  for (std::size_t i = 0; i < passage.items.size(); ++i) {
    Traced& traced = trace.emplace_back(Traced{passage.items[i], {}});
    for (const char* rule : {passage.items[i].rule, passage.decisions[i].rule}) {
      if (rule != nullptr) traced.rules.emplace_back(rule);
    }
  }
  for (const auto& [item, rule] : joins) trace[first + item].rules.emplace_back(rule);
}

void read_region(Passage passage, Wanted wanted, Findings& findings) {
  Legend of_thinking;
  Legend& legend = passage.region.type == Region::Type::thinking ? of_thinking : findings.legend;
  find_items(passage, legend, wanted.trace ? &findings.phrases : nullptr);
  const Setting& setting = *passage.setting;
  std::vector<Item>& items = passage.items;
  passage.decisions = decide_steps(items, setting);
  if (read_log(items, passage.decisions, passage.positions, legend, setting))
    passage.decisions = decide_steps(items, setting);
  findings.has_prose =
      findings.has_prose || std::any_of(items.begin(), items.end(), [](const Item& item) {
        return item.wording.all().has(kinds::prose);
      });
  std::vector<RuleUsed> joins;
  for (const Group& group : find_groups(passage, joins)) {
    List& list = findings.lists.emplace_back(build_list(passage, group));
    weigh_evidence(passage, group, list);
    findings.cut_off = findings.cut_off || list.ending == Ending::cut_off;
  }
  if (wanted.trace) add_trace(passage, joins, findings.trace);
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

Findings find_lists(std::string_view text, const Setting& setting, Wanted wanted) {
  Findings findings;
  findings.lists.emplace_back();
  for (const Region& region : regions(text)) {
    const bool thinking = region.type == Region::Type::thinking;
    const bool blank = trim(text.substr(region.span.offset, region.span.size)).empty();
    findings.cut_off = findings.cut_off || (thinking && region.open);
    if ((thinking && !wanted.thinking) || (blank && region.type != Region::Type::answer)) continue;
    read_region({text, region, &setting}, wanted, findings);
  }
  return findings;
}

}  // namespace hanoi::read::free
