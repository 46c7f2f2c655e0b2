// Which doubts matter. Those that the evidence raised do if the replay gets as far as them, and
// another reading or another list does if it would change the result. None changes the verdict.
#include <fmt/format.h>

#include <algorithm>

#include "notation/text.hpp"
#include "read/free/lists/answer.hpp"

namespace hanoi::read::free {
namespace {

using Steps = std::span<const Step>;

// So many other lists are replayed. It keeps the time linear in the text.
constexpr int most_replays = 16;

// Moves that do not belong where they stand seldom stay legal for this long.
constexpr std::size_t lucky_moves = 3;

struct Result {
  Verdict verdict;
  std::uint64_t legal_moves;

  [[nodiscard]] bool passes() const {
    return verdict == Verdict::optimal || verdict == Verdict::solved;
  }
  friend bool operator==(Result, Result) = default;
};

std::string place_of(const List& list) {
  return list.first.line == list.last.line
             ? fmt::format("line {}", list.first.line)
             : fmt::format("lines {} to {}", list.first.line, list.last.line);
}

std::string_view would(Result result) {
  if (result.passes())
    return result.verdict == Verdict::optimal ? "pass" : "pass, in more moves than needed";
  return result.verdict == Verdict::illegal ? "be illegal" : "not reach the goal";
}

// An excerpt says nothing new, and no answer is meant by a remark, a sketch or the end of a list.
bool may_be_the_answer(const List& other, const Standing& standing, const List& counted) {
  const bool later = &other > &counted;
  if (other.setup.fragment) return false;
  if (later && (standing.scrap == nullptr || other.ending == Ending::cut_off)) return true;
  const bool nearly_all =
      later && other.ending == Ending::complete && 2 * other.size() > counted.size();
  if (standing.excerpt && !nearly_all) return false;
  if (!later) {
    const bool sketch = other.ending == Ending::abbreviated && other.size() < counted.size();
    return standing.scrap == nullptr && !sketch;
  }
  const Wording& wording = other.setup.wording;
  if (other.size() > 1) return !wording.is_supposed() || 2 * other.size() > counted.size();
  return wording.is_plain();
}

class Weigher {
 public:
  Weigher(const Answer& answer, const Naming& naming, const Outcome& outcome)
      : answer_(&answer),
        counted_(&answer.counted()),
        steps_(counted_->steps),
        naming_(&naming),
        outcome_(&outcome),
        result_{outcome.verdict, outcome.legal_moves},
        reach_(answer.request().replay.on_illegal == OnIllegal::skip ? steps_.size()
                                                                     : outcome.legal_moves) {}

  std::vector<Warning> weigh(bool in_a_format) && {
    for (const List& list : answer_->lists()) {
      // A part of the text without moves may hide some, if it comes later or if there are no
      // others.
      const bool may_hide =
          answer_->standing(list).eligible && (&list >= counted_ || steps_.empty());
      if (list.unread && may_hide)
        warn("not_counted", *list.unread, "{} stands in a list that could not be read as moves");
      if (&list == counted_ || (list.steps.empty() && may_hide)) weigh_notes(list);
    }
    if (!steps_.empty() && answer_->setting().notation == nullptr && !weigh_namings())
      weigh_names(in_a_format || counted_->setup.stated());
    if (!result_.passes()) weigh_joins();
    weigh_other_lists();
    return std::move(warnings_);
  }

 private:
  [[nodiscard]] Result result_of(Steps steps, const Naming& naming, Steps more = {},
                                 const Naming* its_naming = nullptr) const {
    Replay replay(*answer_->request().reference, {answer_->request().replay.on_illegal});
    // An illegal move ends it, so most readings cost no more than their opening.
    answer_->play(opening_of(steps), naming, replay);
    if (!replay.stopped()) answer_->play(steps.subspan(opening_of(steps).size()), naming, replay);
    if (its_naming != nullptr) answer_->play(more, *its_naming, replay);
    const Outcome outcome = std::move(replay).finish();
    return {outcome.verdict, outcome.legal_moves};
  }

  // By more than `luck` moves, which a wrong reading may gain by chance.
  [[nodiscard]] bool is_better(Result other, std::uint64_t luck) const {
    return !result_.passes() && (other.passes() || other.legal_moves > result_.legal_moves + luck);
  }

  void warn(std::string_view code, Span span, std::string message, bool doubt = true) {
    if (message.starts_with("{}"))
      message.replace(0, 2, quote(answer_->text().substr(span.offset, span.size)));
    add_warning(warnings_, {{std::string(code), span.line, std::move(message)}, doubt});
  }

  void weigh_notes(const List& list) {
    for (const Note& note : list.notes) {
      const bool weighs =
          note.weight == Note::Weight::doubt ||
          (note.weight == Note::Weight::small_doubt && result_.verdict != Verdict::optimal);
      const bool doubt = weighs && note.step <= reach_;
      if (doubt || note.weight == Note::Weight::warning || note.code == "wrong_step")
        warn(note.code, note.span, note.message, doubt);
    }
  }

  // Returns whether the list does better if its pegs or its disks are counted another way.
  bool weigh_namings() {
    const auto suppose = [&](const Naming& other, std::string_view code, std::string_view how) {
      const Result result = result_.passes() ? result_ : result_of(steps_, other);
      if (!is_better(result, 1)) return false;
      warn(
          result.passes() ? code : "guess", steps_.front().span,
          fmt::format("the list would {} if its {}", result.passes() ? "pass" : "go further", how));
      return true;
    };
    const auto pegs = naming_->pegs.renumbered();
    return (pegs && suppose({*pegs, naming_->disks}, "other_numbering",
                            fmt::format("pegs counted from {}", pegs->first_number()))) ||
           suppose({naming_->pegs, naming_->disks.reversed()}, "guess",
                   "disks counted from the other end");
  }

  // A list that fails at once, or on a name that means nothing, may be the reader's failure. A
  // format says what each name is.
  void weigh_names(bool in_a_format) {
    if (naming_->disks.unchecked() || (naming_->disks.guessed() && !result_.passes())) {
      warn("guess", steps_.front().span,
           "the text does not say which disk each of its names means");
    }
    if (!outcome_->fault) return;
    const std::size_t legal = outcome_->legal_moves;
    const Step& step = steps_[legal];
    const Reason reason = outcome_->fault->reason;
    const bool at_once = legal < lucky_moves;
    const bool unknown_name = reason == Reason::no_such_peg || reason == Reason::no_such_disk;
    const bool named_alike =
        step.names.disk.type() == steps_[0].names.disk.type() &&
        step.names.to.type() == steps_[0].names.to.type() &&
        (step.from_disk || step.to_disk || !step.names.from ||
         step.names.from.type() == step.names.to.type() || naming_->pegs.labels().chosen());
    const bool by_order = step.bare_pegs || step.bare_disk || step.foreign || !step.names.from;
    const bool stub = steps_.size() < lucky_moves && legal == 0 && answer_->findings().has_prose;
    if (reason == Reason::unreadable && !(step.jump && counted_->joins.empty() && legal > 0)) {
      warn("guess", step.span, "{} is taken for a broken move, but it may have been misread");
    } else if (unknown_name ? at_once || !named_alike : at_once && !named_alike) {
      warn("guess", step.span, "{} has a name that may not have been understood");
    } else if (at_once && by_order && !in_a_format) {
      warn("guess", step.span,
           "{} is illegal at once, and its names may be meant in another order");
    } else if (counted_->setup.fragment || stub) {
      warn("guess", step.span, "{} may be a remark, and not the beginning of an answer");
    }
  }

  // Where parts were joined just before the list fails, it may have ended and another begun.
  void weigh_joins() {
    const std::vector<std::size_t>& joins = counted_->joins;
    const auto after = std::upper_bound(joins.begin(), joins.end(), reach_);
    const bool routine = 2 * joins.size() >= steps_.size();
    for (auto join = after - (after == joins.begin() ? 0 : 1);
         join != joins.end() && join - after < most_replays; ++join) {
      const bool breaks_there =
          join < after && outcome_->fault && !routine && *join + lucky_moves >= reach_;
      if (breaks_there || (join < after && result_of(steps_.first(*join), *naming_).passes()) ||
          (opens_like(steps_[*join], steps_.front()) &&
           is_better(result_of(steps_.subspan(*join), *naming_), 0))) {
        return warn("guess", steps_[*join].span,
                    "{} is taken to go on with the list before it, but it may begin another");
      }
    }
  }

  void weigh_other_lists() {
    int replays = most_replays;
    const Number shortest = answer_->request().reference->shortest().value_or(0);
    for (auto other = answer_->lists().rbegin(); other != answer_->lists().rend(); ++other) {
      if (&*other == counted_ || other->steps.empty() || other->region == Region::Type::thinking)
        continue;
      const Standing& standing = answer_->standing(*other);
      // A stated list needs no defence against the drafts before it, or a walkthrough that agrees.
      const bool settled = (counted_->setup.stated() || !other->in_notation) &&
                           (&*other < counted_ || is_excerpt(*other, *counted_));
      const bool rival = (standing.eligible && !settled) || steps_.empty();
      const bool might_pass = !result_.passes() && other->size() >= shortest;
      if (!rival && !might_pass) continue;
      if (--replays >= 0) {
        weigh_list(*other, rival,
                   !settled || (!standing.outranked && !is_excerpt(*other, *counted_)));
      } else if (rival) {
        return warn("other_attempt", other->first,
                    "the text has too many lists to compare them all");
      }
    }
  }

  // One that is no `rival` matters only if it passes, and is a doubt only if it `may_count`.
  void weigh_list(const List& other, bool rival, bool may_count) {
    const Naming naming = answer_->naming(other);
    const Result alone = result_of(other.steps, naming);
    const auto tell = [&](std::string_view code, std::string_view what, bool doubt = true) {
      const std::string graded =
          steps_.empty() ? "the answer itself has no moves"
                         : fmt::format("the list at {} was graded", place_of(*counted_));
      warn(code, other.first, fmt::format("{}; the one at {} {}", graded, place_of(other), what),
           doubt);
    };
    if (alone.passes() && !result_.passes()) {
      tell("other_list", "would pass", may_count);
    } else if (rival && may_be_one_list(other, naming, alone)) {
      tell("other_attempt", "may be a part of it");
    } else if (rival && (steps_.empty() ||
                         (alone != result_ &&
                          may_be_the_answer(other, answer_->standing(other), *counted_)))) {
      tell("other_attempt", fmt::format("would {}", would(alone)));
    }
  }

  // Whether the list that counts and its neighbour fit together.
  [[nodiscard]] bool may_be_one_list(const List& other, const Naming& naming, Result alone) const {
    const bool later = &other == counted_ + 1;
    if ((!later && &other + 1 != counted_) || other.region != counted_->region || steps_.empty())
      return false;
    const List& first = later ? *counted_ : other;
    const List& second = later ? other : *counted_;
    const Naming* const first_naming = later ? naming_ : &naming;
    const bool alike = other.setup.wording.form() == counted_->setup.wording.form();
    const Steps opening = opening_of(second.steps);
    const Result joined = result_of(first.steps, *first_naming, opening,
                                    alike   ? first_naming
                                    : later ? &naming
                                            : naming_);
    const bool fits = joined.legal_moves == first.size() + opening.size();
    // Nothing says why a list that stops short is followed by the middle of another.
    if (later && second.steps[0].number > 1 && first.ending == Ending::complete &&
        result_.verdict == Verdict::unfinished)
      return true;
    if (first.ending == Ending::abbreviated) {
      return !result_.passes() && fits &&
             first.size() + second.size() >= answer_->request().reference->shortest().value_or(0);
    }
    const List::Setup& setup = second.setup;
    const bool announced = setup.fragment || setup.in_block || setup.wording.in_prose ||
                           second.steps[0].numbered() != first.steps[0].numbered() ||
                           second.steps[0].number == 1;
    if (alike && !announced && (later || !answer_->standing(other).excerpt))
      return joined != result_;
    return is_better(joined, later ? 1 : alone.legal_moves + 1) ||
           (!later && fits && !result_.passes());
  }

  const Answer* answer_;
  const List* counted_;
  Steps steps_;
  const Naming* naming_;
  const Outcome* outcome_;
  Result result_;
  std::size_t reach_;  // the result rests on this many steps, and the one after them
  std::vector<Warning> warnings_;
};

}  // namespace

std::vector<Warning> weigh_doubts(const Answer& answer, const Naming& naming,
                                  const Outcome& outcome, bool in_a_format) {
  if (naming.pegs.ambiguity() != nullptr) {
    return {{{"guess", answer.counted().first.line, "it is not clear which pegs this list means"},
             true}};
  }
  return Weigher(answer, naming, outcome).weigh(in_a_format);
}

}  // namespace hanoi::read::free
