#include "check/read/free_text.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "check/read/line_pattern.hpp"
#include "check/read/scanner.hpp"
#include "notation/text.hpp"

namespace hanoi::read {
namespace {

using Type = Item::Type;

Claim claim_of(const Item& item, const Naming& naming) {
  if (item.type != Type::move) return {};
  const Disk disk = item.disk == Item::no_disk ? Claim::any_disk
                    : item.disk > 0            ? item.disk
                                               : Claim::no_such_disk;
  return {disk, naming.peg(item.from), naming.peg(item.to)};
}

Disk support(Name name) {
  if (name.type != Name::Type::disk) return 0;
  return name.value > 0 ? name.value : Claim::no_such_disk;
}

// Warns of a move whose number is not the next. A list may count from 0, or call every line "1.".
class StepCounter {
 public:
  void count(const Item& item, Reading& reading) {
    if (item.numbered()) {
      const std::int32_t harmless = std::exchange(numbered_, true) ? 1 : 0;
      if (item.prefix != due_ && item.prefix != harmless)
        reading.warn_step(item.prefix, due_, item.line);
      due_ = item.prefix;
    }
    ++due_;
  }

 private:
  bool numbered_ = false;
  std::int64_t due_ = 1;
};

}  // namespace

FreeText::FreeText(std::string_view text, std::string_view part, const Problem& problem,
                   const Labels& labels)
    : text_(text), problem_(&problem), labels_(&labels) {
  const Board board{problem.disks(), problem.pegs};
  findings_ = scan(part, board, labels);
  lists_ = find_lists(findings_.items, board);
  std::deque<Item>& headings = findings_.headings;
  const auto in_prose = [&](const List& list) {
    return list.steps <= 2 && items()[list.begin].wordy;
  };
  if (!headings.empty() &&
      (lists_.empty() ||
       (headings.size() > 2 && std::all_of(lists_.begin(), lists_.end(), in_prose)))) {
    findings_ = {.items = std::move(headings), .positions = {}, .headings = {}};
    lists_ = find_lists(findings_.items, board);
  }
}

Naming FreeText::naming(const List& list) const {
  Naming naming(*problem_, *labels_);
  for (std::size_t i = list.begin; i < list.end && items()[i].type != Type::ellipsis; ++i) {
    if (items()[i].type != Type::move) continue;
    naming.see(items()[i].from);
    naming.see(items()[i].to);
  }
  naming.settle();
  return naming;
}

Reading FreeText::send(const List& list, const Naming& naming, ClaimSink& sink,
                       const Format* required) const {
  Reading reading;
  reading.ambiguity = naming.ambiguity();
  reading.names = naming.names();
  const auto begin = items().begin() + static_cast<std::ptrdiff_t>(list.begin);
  const auto end = items().begin() + static_cast<std::ptrdiff_t>(list.end);
  // A plan that never names a disk as a place is from a domain that moves between pegs.
  const bool supported = std::any_of(begin, end, [](const Item& item) {
    return support(item.from) != 0 || support(item.to) != 0;
  });
  auto shown = std::partition_point(findings_.positions.begin(), findings_.positions.end(),
                                    [&](const ShownPosition& p) { return p.item < list.begin; });
  std::uint64_t steps = 0;
  StepCounter counter;
  bool cut_off = findings_.unclosed != 0 && findings_.unclosed == items()[list.end - 1].context;
  bool elided = false;
  for (std::size_t i = list.begin; i < list.end && !elided; ++i) {
    const Item& item = items()[i];
    elided = item.type == Type::ellipsis;
    if (elided) reading.warn_ellipsis(item.line);
    if (!item.is_step()) continue;
    if (item.type == Type::broken && item.last && item.incomplete) {
      cut_off = true;
      break;
    }
    counter.count(item, reading);
    ++steps;
    const auto locate = [&](std::size_t /*index*/) { return source_of(i); };
    const bool accepted = required == nullptr || follows(item, *required);
    const Claim claim = accepted ? claim_of(item, naming) : Claim();
    if (supported) {
      sink.play(claim, {support(item.from), support(item.to)}, locate);
    } else {
      sink.play({&claim, 1}, locate);
    }
    for (; shown != findings_.positions.end() && shown->item <= i; ++shown) {
      if (shown->item == i && !item.corrected)
        sink.claim_position(position_of(*shown), shown->line);
    }
  }
  if (cut_off && !elided) reading.warn_cut_off(items()[list.end - 1].line);
  std::for_each(begin, end, [&](const Item& item) {
    if (item.type == Type::count) reading.check_count(item.prefix, steps, item.line);
  });
  return reading;
}

void FreeText::warn_of_strays(Reading& reading) const {
  auto list = lists_.begin();
  int warnings = 0;
  for (std::size_t i = 0; i < items().size() && warnings < 3; ++i) {
    while (list != lists_.end() && list->end <= i) ++list;
    const Item& item = items()[i];
    const bool listed = list != lists_.end() && list->begin <= i;
    const bool after_move =
        i > 0 && items()[i - 1].type == Type::move && item.line <= items()[i - 1].line + 1;
    std::string_view why;
    if (item.type == Type::remark) why = "it reads as a remark, not as a move of the list";
    if (item.type == Type::broken && !listed)
      why = "it is not a whole move, and stands outside any list";
    if (item.type == Type::outline && after_move) why = "it is not a move of one disk";
    if (why.empty()) continue;
    ++warnings;
    reading.warn("not_counted", item.line,
                 fmt::format("{} does not count: {}", quote(source_of(i).text), why));
  }
}

bool FreeText::holds(Item::Type type) const {
  return std::any_of(items().begin(), items().end(),
                     [&](const Item& item) { return item.type == type; });
}

// None if it is long.
std::optional<std::string_view> FreeText::line_of(const Item& item) const {
  constexpr std::size_t reach = 200;
  const std::size_t from = item.offset - std::min<std::size_t>(item.offset, reach);
  const std::size_t before = text_.substr(from, item.offset - from).find_last_of("\r\n");
  if (before == std::string_view::npos && from > 0) return std::nullopt;
  const std::string_view line = first_line(text_.substr(from + before + 1, 2 * reach));
  return line.size() < 2 * reach ? std::optional(trim(line)) : std::nullopt;
}

// JSON may have spaces between its values. Any other move must be its whole line, tags aside.
bool FreeText::follows(const Item& item, const Format& format) const {
  if (format.json) {
    std::string move;
    bool quoted = false;
    for (const char c : text_.substr(item.offset, item.size)) {
      quoted = quoted != (c == '"');
      if (quoted || !is_space(static_cast<unsigned char>(c)) || c < 0) move += c;
    }
    return LinePattern(format).matches(move);
  }
  std::string_view line = line_of(item).value_or("");
  if (const std::size_t tag = line.rfind("<answer>"); tag != std::string_view::npos)
    line.remove_prefix(tag + 8);
  return LinePattern(format).matches(trim(line.substr(0, line.find("</answer>"))));
}

// The whole line, if the move has it to itself.
Source FreeText::source_of(std::size_t index) const {
  const Item& item = items()[index];
  const auto shares_line = [&](std::size_t other) {
    return other < items().size() && items()[other].line == item.line;
  };
  const auto line = line_of(item);
  const bool alone = line && !shares_line(index - 1) && !shares_line(index + 1) &&
                     item.shape != Shape::tuple && item.shape != Shape::object;
  return {item.line, std::string(alone ? *line : text_.substr(item.offset, item.size)), item.offset,
          item.size};
}

// A stack may be shown from either end.
std::optional<Position> FreeText::position_of(const ShownPosition& shown) const {
  std::size_t disks = 0;
  for (const auto& stack : shown.stacks) disks += stack.size();
  if (disks != problem_->start.pegs().size()) return std::nullopt;
  Position position(problem_->disks(), Peg::A);
  std::vector<bool> seen(disks + 1);
  for (std::size_t peg = 0; peg < shown.stacks.size(); ++peg) {
    const auto& stack = shown.stacks[peg];
    if (!std::is_sorted(stack.begin(), stack.end()) &&
        !std::is_sorted(stack.rbegin(), stack.rend()))
      return {};
    for (const Disk disk : stack) {
      if (disk < 1 || disk > position.disks() || seen[static_cast<std::size_t>(disk)]) return {};
      seen[static_cast<std::size_t>(disk)] = true;
      position[disk] = static_cast<Peg>(peg);
    }
  }
  return position;
}

}  // namespace hanoi::read
