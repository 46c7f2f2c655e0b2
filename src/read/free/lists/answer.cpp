#include "read/free/lists/answer.hpp"

#include <algorithm>

#include "notation/text.hpp"
#include "support/interrupt.hpp"

namespace hanoi::read::free {
namespace {

constexpr std::size_t batch_size = 256;  // moves; enough that a call for each costs nothing
constexpr std::size_t longest_json_move = 400;
constexpr std::size_t longest_wording = 1000;  // around a move, on its line

}  // namespace

Answer::Answer(std::string_view text, const Setting& setting, const Request& request)
    : text_(text),
      setting_(setting),
      request_(&request),
      findings_(find_lists(text, setting, {request.attempts || request.trace, request.trace})) {
  for (List& list : findings_.lists) {
    const auto opening = opening_of(list.steps);
    list.in_notation = std::any_of(opening.begin(), opening.end(),
                                   [&](const Step& step) { return is_in_notation(step); });
  }
  choice_ = choose(findings_.lists, request.pick);
  if (request.last_move) keep_the_last_move();
}

// In a game of one move a turn, all before the last move is talk.
void Answer::keep_the_last_move() {
  List last;
  for (const List& list : lists()) {
    if (!standing(list).eligible || (list.steps.empty() && !list.last_remark)) continue;
    if (!list.in_notation && !last.steps.empty()) continue;
    last = {.steps = {list.steps.empty() ? *list.last_remark : list.steps.back()}};
    last.first = last.last = last.steps[0].span;
    for (const Note& note : list.notes) {
      const bool of_the_move = note.step + 1 == list.size() && note.weight == Note::Weight::doubt;
      if (of_the_move && note.span.offset >= last.first.offset)
        last.add({note.code, note.span, note.message});
    }
    if (list.last_remark && !may_agree(*list.last_remark, last.steps[0])) {
      last.add({"not_counted", list.last_remark->span,
                "{} does not count, but it may be meant as the move"});
    }
  }
  findings_.lists = {std::move(last)};
  findings_.has_prose = false;
  choice_ = choose(findings_.lists, Pick::last);
}

Naming Answer::naming(const List& list) const {
  const auto opening = opening_of(list.steps);
  // The pegs of the format gym count from 1.
  const std::string_view first = text_.substr(list.first.offset, list.first.size);
  const bool from_one =
      first.starts_with("Move disk ") && first.find(" from Peg ") != std::string_view::npos;
  // A disk with a nickname may first move long after the opening.
  const bool nicknamed = !opening.empty() && !opening.front().names.disk.is(Name::Type::number);
  return {PegNaming(opening, setting_, from_one),
          DiskNaming(nicknamed ? list.steps : opening, findings_.legend, setting_.disks())};
}

void Answer::play(std::span<const Step> steps, const Naming& naming, Replay& replay,
                  std::span<const List::Claimed> claimed) const {
  // A plan that never names a disk as a place is from a domain that moves between pegs.
  const auto opening = opening_of(steps);
  const bool planned = std::any_of(opening.begin(), opening.end(), [](const Step& step) {
    return step.planned && (step.from_disk || step.to_disk);
  });
  std::vector<Claim> batch;
  std::size_t first = 0;
  const Replay::Locate locate = [&](std::size_t i) { return source(steps[first + i]); };
  const auto flush = [&] {
    replay.play(batch, locate);
    first += batch.size();
    batch.clear();
  };
  for (std::size_t i = 0; i < steps.size(); ++i) {
    const Step& step = steps[i];
    const Claim claim = replay.stopped() ? Claim() : this->claim(step, naming);
    if (planned || step.from_disk || step.to_disk || claim.from == Claim::any_peg) {
      flush();
      replay.play(claim, naming.supports(step, planned), locate);
      ++first;
    } else {
      batch.push_back(claim);
    }
    if (batch.size() == batch_size) flush();
    if (i % (64 * batch_size) == 0) allow_interrupt();
    if (claimed.empty() || claimed.front().step > i + 1 || !replay.checks_positions()) continue;
    flush();
    replay.claim_position(naming.position(claimed.front().position, setting_.disks()),
                          claimed.front().span.line);
    claimed = claimed.subspan(1);
  }
  flush();
}

Attempt Answer::replay(const List& list, const Naming& naming) const {
  Replay replay(*request_->reference, request_->replay);
  play(list.steps, naming, replay, list.positions);
  const Span last = list.last;
  const Report::Lines lines{list.first.line,
                            last.line + count_line_ends(text_.substr(last.offset, last.size))};
  return {list.steps.empty() ? std::nullopt : std::optional(lines), std::move(replay).finish(),
          naming.pegs.ambiguity()};
}

std::vector<Report::Attempt> Answer::list_attempts() const {
  std::vector<Report::Attempt> listed;
  for (const List& list : lists()) {
    if (list.steps.empty() || standing(list).scrap != nullptr) continue;
    const double offset = list.first.offset / static_cast<double>(text_.size());
    listed.push_back(
        replay(list, naming(list))
            .listed(offset, list.region == Region::Type::thinking, &list == &counted()));
  }
  return listed;
}

// One peg that does not exist says more than that the move is not in the notation.
Claim Answer::claim(const Step& step, const Naming& naming) const {
  const Claim claim = naming.claim(step);
  const bool no_such_peg = (claim.from == Claim::no_such_peg) != (claim.to == Claim::no_such_peg);
  return no_such_peg || is_in_notation(step) ? claim : Claim();
}

// Only so much of it as a move could fill, or many answers on one line would take quadratic time.
std::string_view Answer::line_of(Span span) const {
  std::size_t reach = longest_wording;
  if (setting_.notation != nullptr && setting_.notation->count(Field::position) > 0) {
    reach += setting_.labels->to_string().size() * static_cast<std::size_t>(setting_.disks());
  }
  const std::size_t begin = span.offset - std::min<std::size_t>(span.offset, reach);
  const std::string_view near = text_.substr(begin, span.end() - begin + reach);
  return first_line(near.substr(near.substr(0, span.offset - begin).find_last_of("\r\n") + 1));
}

// JSON may have spaces between its values. Any other move must be its whole line, tags aside.
bool Answer::is_in_notation(const Step& step) const {
  const strict::Pattern* const pattern = setting_.pattern;
  if (pattern == nullptr) return true;
  if (!setting_.notation->json) {
    if (step.shares_line) return false;
    std::string_view line = line_of(step.span);
    const auto before = static_cast<std::size_t>(text_.data() + step.span.offset - line.data());
    if (const std::size_t tag = line.substr(0, before).rfind('>');
        tag < before && line.substr(0, tag).find('<') < tag) {
      line.remove_prefix(tag + 1);
    }
    return pattern->match_line(line, setting_.disks()) ||
           pattern->match_line(line.substr(0, line.rfind('<')), setting_.disks());
  }
  const std::size_t begin =
      step.span.end() - std::min<std::size_t>(step.span.end(), longest_json_move);
  const char open = setting_.notation->line.front().text.front();
  const std::size_t at = text_.substr(begin, step.span.end() - begin).rfind(open);
  if (at == std::string_view::npos) return false;
  return (open == '{' || step.in_brackets) &&
         pattern->size_in(text_.substr(begin + at, longest_json_move)) > 0;
}

// The whole line, if the move has it to itself.
Source Answer::source(const Step& step) const {
  const std::string_view own = text_.substr(step.span.offset, step.span.size);
  const bool alone = !step.shares_line && !step.in_brackets && first_line(own).size() == own.size();
  return {step.span.line, std::string(alone ? trim(line_of(step.span)) : own), step.span.offset,
          step.span.size};
}

}  // namespace hanoi::read::free
