#include "check/checker.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <stdexcept>

#include "check/read/detect.hpp"
#include "check/read/format_reader.hpp"
#include "check/read/free_text.hpp"
#include "check/read/scope.hpp"
#include "check/report.hpp"
#include "notation/encoding.hpp"
#include "notation/text.hpp"
#include "solve/distance.hpp"
#include "solve/interrupt.hpp"

namespace hanoi {
namespace {

constexpr std::size_t probe_size = 64 << 10;

Checker::Read once(std::string_view text) {
  return [text]() mutable { return std::exchange(text, {}); };
}

bool reaches_goal(const Outcome& outcome, const Problem& problem) {
  return !outcome.fault && outcome.position == problem.goal;
}

bool passes(const read::FreeText& text, const read::List& list, const read::Naming& naming,
            const Problem& problem) {
  Replay replay(problem, nullptr);
  const Reading reading = text.send(list, naming, replay);
  return !reading.ambiguity && reaches_goal(replay.finish(), problem);
}

// These two are only ever warnings: how a text is read must not depend on what would pass.
void warn_of_other_numbering(const read::FreeText& text, const read::List& list,
                             const Problem& problem, Reading& reading) {
  const auto other = text.naming(list).renumbered();
  if (!other || !passes(text, list, *other, problem)) return;
  reading.warn(
      "other_numbering", text.line(list),
      fmt::format("the list would pass if its pegs counted from {}", other->first_number()));
}

void warn_of_better_lists(const read::FreeText& text, const Plan& plan, Reading& reading) {
  int tries = 16;
  for (auto list = text.lists().rbegin(); list != text.lists().rend() && tries > 0; ++list) {
    if (list->steps < plan.length()) continue;
    --tries;
    if (!passes(text, *list, text.naming(*list), plan.problem())) continue;
    return reading.warn("other_list", text.line(*list),
                        "the list that begins here would pass, but it is not the one that counts");
  }
}

}  // namespace

Pick parse_pick(std::string_view text) {
  if (text == "last") return Pick::last;
  if (text == "first") return Pick::first;
  throw std::invalid_argument(fmt::format("cannot pick {}: use first or last", quote(text)));
}

Checker::Checker(const LabelledPuzzle& puzzle, const std::optional<std::string>& notation,
                 Pick pick)
    : plan_(make_plan(Problem(puzzle.puzzle))), labels_(puzzle.labels), pick_(pick) {
  if (!notation || *notation == "free") return;
  notation_ = Format::parse(*notation, labels_);
  if (notation_->count(Field::from) != 1 || notation_->count(Field::to) != 1) {
    throw std::invalid_argument("a template for reading moves needs {from} and {to}, once each");
  }
}

Report Checker::check(std::string_view bytes) const {
  Decoder decoder;
  return check([&] {
    for (;;) {
      const std::string_view piece = bytes.substr(0, 2 * probe_size);
      bytes.remove_prefix(piece.size());
      const std::string_view text = decoder.decode(piece);
      if (!text.empty() || piece.empty()) return text;
    }
  });
}

Report Checker::check(const Read& read) const {
  std::string text;
  std::string_view more = read();
  for (; !more.empty() && text.size() < probe_size; more = read()) text += more;
  const bool whole = more.empty() && text.size() <= probe_size;
  const std::string_view probe = std::string_view(text).substr(0, probe_size);
  std::optional<read::Detected> exact;
  if (!notation_) {
    exact = read::detect_format(probe, whole, plan_->problem(), labels_);
  } else if (read::is_exactly(*notation_, probe, whole, plan_->problem())) {
    exact = {*notation_};
  }
  if (exact && !observer) {
    int piece = 0;
    const Read again = [&]() -> std::string_view {
      allow_interrupt();
      piece = std::min(piece + 1, 3);
      return piece == 1 ? text : piece == 2 || more.empty() ? more : read();
    };
    return check_format(exact->format, exact->ambiguous, again, whole ? probe : "");
  }
  for (; !more.empty(); more = read()) {
    check_text_size(text.size() + more.size(), "the answer");
    text += more;
  }
  return check_whole(text);
}

Report Checker::check_format(const Format& format, bool ambiguous, const Read& read,
                             std::string_view whole) const {
  Replay replay(plan_->problem(), guide());
  read::FormatReader reader(format, plan_->problem(), labels_, replay);
  for (auto text = read(); !text.empty(); text = read()) reader.feed(text);
  Reading reading = reader.finish();
  if (ambiguous) reading.ambiguity = read::ambiguous_numbering;
  const Outcome outcome = replay.finish();
  // Only labels can force a numbering that fails where the other would pass.
  if (labels_.chosen() && !whole.empty() && !reaches_goal(outcome, plan_->problem())) {
    const read::FreeText found(whole, whole, plan_->problem(), labels_);
    if (found.lists().size() == 1)
      warn_of_other_numbering(found, found.lists().front(), plan_->problem(), reading);
  }
  return finish(std::move(reading), outcome);
}

Report Checker::check_whole(std::string_view text) const {
  const Problem& problem = plan_->problem();
  const std::string spoken = read::without_thinking(text);
  const std::optional<std::string> answers = read::only_answers(spoken);
  const std::string_view part = answers ? *answers : spoken;
  if (notation_ && notation_->name == "template") {
    std::string lines(part);
    std::replace(lines.begin(), lines.end(), '\f', ' ');
    return check_format(*notation_, false, once(lines));
  }

  const Labels labels = notation_ ? notation_->labels.as_chosen() : labels_;
  const read::FreeText found(text, part, problem, labels);
  Replay replay(problem, guide(), observer);
  Reading reading;
  const read::List* list = nullptr;
  if (!found.lists().empty()) {
    list = pick_ == Pick::first ? &found.lists().front() : &found.lists().back();
    reading = found.send(*list, found.naming(*list), replay, notation_ ? &*notation_ : nullptr);
  }
  found.warn_of_strays(reading);
  const Outcome outcome = replay.finish();
  if (!reading.ambiguity && !reaches_goal(outcome, problem) && !notation_) {
    if (list != nullptr) warn_of_other_numbering(found, *list, problem, reading);
    if (answers) {
      warn_of_better_lists({text, spoken, problem, labels}, *plan_, reading);
    } else if (found.lists().size() > 1) {
      warn_of_better_lists(found, *plan_, reading);
    }
  }
  return finish(std::move(reading), outcome);
}

Report Checker::finish(Reading reading, const Outcome& outcome) const {
  if (on_fault && outcome.fault) on_fault(outcome.fault_source);
  return make_report(*plan_, labels_, std::move(reading), outcome);
}

std::shared_ptr<const Plan> Checker::guide() const {
  return distances_known(plan_->problem()) ? plan_ : nullptr;
}

Report check(const Puzzle& puzzle, std::string_view text, const CheckOptions& options) {
  const int pegs = checked_pegs(puzzle.pegs);
  const Labels labels =
      options.labels ? Labels::parse(*options.labels, pegs) : Labels::letters(pegs);
  return Checker({puzzle, labels}, options.notation, options.pick).check(text);
}

}  // namespace hanoi
