#include "read/free/lists/doubts.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>

#include "notation/text.hpp"
#include "read/free/lists/lists.hpp"

namespace hanoi::read::free {
namespace {

using Steps = std::span<const Step>;

// Of each kind of other reading. It keeps the time linear in the text.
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

// Another way to give the names of each step their parts.
struct Order {
  const char* supposition;
  bool (*applies)(const Step& step);
  Fields (*reorder)(Fields names);
};

// clang-format off
constexpr std::array orders{
  Order{"its pegs were the other way round",
        [](const Step& s) { return s.bare_pegs || s.foreign; }, [](Fields f) { return Fields{f.disk, f.to, f.from}; }},
  Order{"its disk came last",
        [](const Step& s) { return s.bare_pegs && s.bare_disk; }, [](Fields f) { return Fields{f.to, f.disk, f.from}; }},
  Order{"its disk came between the pegs",
        [](const Step& s) { return s.bare_disk && s.names.from; }, [](Fields f) { return Fields{f.from, f.disk, f.to}; }},
  Order{"what was taken for its disk were something else",
        [](const Step& s) { return (s.bare_disk || s.foreign) && s.names.from; }, [](Fields f) { return Fields{{}, f.from, f.to}; }},
  Order{"what was taken for its disk were a peg",
        [](const Step& s) { return !s.names.from; }, [](Fields f) { return Fields{{}, f.disk, f.to}; }},
  Order{"its first name were a disk",
        [](const Step& s) { return !s.names.disk && s.bare_source; }, [](Fields f) { return Fields{f.from, {}, f.to}; }},
};
// clang-format on

// One slip breaks the chain of a disk's moves twice at most. A misread list breaks it all the time,
// or is full of moves that no position would allow.
bool is_incoherent(Steps steps, const Naming& naming) {
  std::map<Disk, Name> places;
  std::size_t breaks = 0;
  for (const Step& step : steps) {
    const Claim claim = naming.claim(step);
    const bool absurd = claim.disk < 0 || claim.from == Claim::no_such_peg ||
                        claim.to == Claim::no_such_peg ||
                        (step.names.from == step.names.to && step.from_disk == step.to_disk);
    const auto [place, added] = places.try_emplace(claim.disk, step.names.from);
    const bool elsewhere = std::exchange(place->second, step.names.to) != step.names.from;
    breaks += absurd || (elsewhere && claim.disk != Claim::any_disk && step.names.from) ? 1U : 0U;
  }
  return breaks > 2 && 3 * breaks > steps.size();
}

bool named_alike(const Fields& a, const Fields& b) {
  return a.disk.type() == b.disk.type() && a.from.type() == b.from.type() &&
         a.to.type() == b.to.type();
}

// An excerpt says nothing new, and no answer is meant by a remark, a sketch or the end of a list.
bool may_be_the_answer(const List& other, const Standing& standing, const List& counted) {
  const bool later = &other > &counted;
  if (other.manner.fragment) return false;
  if (later && (standing.scrap == nullptr || other.ending == Ending::cut_off)) return true;
  if (standing.excerpt) return false;
  if (!later) {
    const bool sketch = other.ending == Ending::abbreviated && other.moves < counted.moves;
    return standing.scrap == nullptr && !sketch;
  }
  const Wording& wording = other.manner.wording;
  if (other.moves > 1) return !wording.is_supposed() || 2 * other.moves > counted.moves;
  return wording.is_plain();
}

class Weigher {
 public:
  Weigher(const Answer& answer, const Naming& naming, const Outcome& outcome)
      : answer_(&answer),
        counted_(&answer.counted()),
        steps_(counted_->steps),
        naming_(&naming),
        reference_(answer.request().reference),
        outcome_(&outcome),
        result_{outcome.verdict, outcome.legal_moves},
        legal_steps_(outcome.legal_moves),
        reach_(answer.request().replay.on_illegal == OnIllegal::skip ? steps_.size()
                                                                     : legal_steps_) {}

  std::vector<Warning> weigh(bool has_notation) && {
    for (const List& attempt : answer_->attempts()) {
      if (attempt.unread && (&attempt >= counted_ || steps_.empty()) &&
          answer_->standing(attempt).eligible) {
        warn("not_counted", *attempt.unread, "{} stands in a list that could not be read as moves");
      }
      if (!speaks_for_the_answer(attempt)) continue;
      weigh_notes(attempt);
      weigh_passed_over(attempt);
    }
    if (!has_notation && !steps_.empty() && !weigh_namings() && !weigh_orders()) weigh_names();
    if (!result_.passes()) weigh_seams();
    if (!steps_.empty()) weigh_all_passed_over();
    if (!result_.passes() && !has_notation && !steps_.empty()) weigh_beginning();
    weigh_other_attempts();
    return std::move(cautions_);
  }

 private:
  // Some steps, and how their names are meant.
  struct Stretch {
    Steps steps;
    const Naming* naming;
  };

  [[nodiscard]] Result result_of(std::initializer_list<Stretch> stretches,
                                 std::optional<Move> first = {}) const {
    Replay replay(*reference_, {answer_->request().replay.on_illegal});
    if (first) {
      const Claim claim{first->disk, static_cast<std::uint8_t>(first->from),
                        static_cast<std::uint8_t>(first->to)};
      replay.play({&claim, 1}, [](std::size_t /*index*/) { return Source(); });
    }
    for (const Stretch& stretch : stretches) {
      // An illegal move ends it, so most readings cost no more than their opening.
      const Steps opening = opening_of(stretch.steps);
      for (const Steps steps : {opening, stretch.steps.subspan(opening.size())}) {
        if (!replay.stopped()) answer_->play(steps, *stretch.naming, replay);
      }
    }
    const Outcome outcome = std::move(replay).finish();
    return {outcome.verdict, outcome.legal_moves};
  }

  // By more than `luck` moves, which a wrong reading may gain by chance.
  [[nodiscard]] bool is_better(Result other, std::uint64_t luck) const {
    return !result_.passes() && (other.passes() || other.legal_moves > result_.legal_moves + luck);
  }

  // Of each kind a few are kept, and among them a doubt if there is one.
  void warn(std::string_view code, Span span, std::string message, bool doubt = true) {
    const auto same = [&](const Warning& c) { return c.code == code; };
    const auto doubted = [&](const Warning& c) { return c.doubt && same(c); };
    if (std::count_if(cautions_.begin(), cautions_.end(), same) >= most_notes_of_a_kind) {
      if (!doubt || std::any_of(cautions_.begin(), cautions_.end(), doubted)) return;
      cautions_.erase(std::find_if(cautions_.begin(), cautions_.end(), same));
    }
    if (message.starts_with("{}")) {
      message.replace(0, 2, quote(answer_->text().substr(span.offset, span.size)));
    }
    cautions_.push_back({{std::string(code), span.line, std::move(message)}, doubt});
  }

  // A part of the text without moves may hide some, if it comes later or if there are no others.
  [[nodiscard]] bool speaks_for_the_answer(const List& attempt) const {
    if (&attempt == counted_) return true;
    return attempt.steps.empty() && answer_->standing(attempt).eligible &&
           (steps_.empty() || &attempt > counted_);
  }

  void weigh_notes(const List& attempt) {
    for (const Note& note : attempt.notes) {
      const bool weighs = note.weight == Note::Weight::doubt ||
                          (note.weight == Note::Weight::doubt_unless_optimal &&
                           result_.verdict != Verdict::optimal);
      const bool doubt = weighs && note.step <= reach_;
      if (doubt || note.weight == Note::Weight::warning || note.code == "wrong_step") {
        warn(note.code, note.span, note.message, doubt);
      }
    }
  }

  // Those nearest to the end of the legal moves matter most.
  void weigh_passed_over(const List& attempt) {
    int replays = most_replays;
    for (auto at = attempt.passed_over.rbegin(); at != attempt.passed_over.rend(); ++at) {
      const List::PassedOver& passed = *at;
      if (passed.step > reach_ || (!passed.stray && result_.passes())) continue;
      if (--replays < 0) {
        if (passed.stray)
          warn("not_counted", passed.move.span, "{} does not count, but it may be meant as a move");
        continue;
      }
      List alone;
      alone.steps = {passed.move};
      const bool same_names =
          !steps_.empty() && passed.move.names.to.type() == steps_[0].names.to.type();
      const Naming naming = same_names ? *naming_ : answer_->naming(alone);
      const std::size_t before = std::min(passed.step, steps_.size());
      const Result result = result_of({{steps_.first(before), naming_},
                                       {alone.steps, &naming},
                                       {opening_of(steps_.subspan(before)), naming_}});
      if (passed.stray ? result != result_ : is_better(result, steps_.empty() ? 0 : 1)) {
        warn("not_counted", passed.move.span,
             "{} does not count, but as a move it would change the result");
      }
    }
  }

  // Where every other move was lost, no one of them helps alone.
  void weigh_all_passed_over() {
    const Steps opening = opening_of(steps_);
    std::vector<Step> all;
    std::size_t taken = 0;
    Span first;
    for (const List::PassedOver& passed : counted_->passed_over) {
      if (passed.step == 0 || passed.step >= opening.size() || passed.step < taken) continue;
      if (taken == 0) first = passed.move.span;
      while (taken < passed.step) all.push_back(opening[taken++]);
      all.push_back(passed.move);
    }
    while (taken < opening.size()) all.push_back(opening[taken++]);
    if (all.size() > opening.size() + 1 &&
        is_better(result_of({{all, naming_}}), all.size() - opening.size())) {
      warn("not_counted", first,
           "{} and others like it do not count, but as moves they would change the result");
    }
  }

  // These return whether they found a doubt.

  bool suppose(Stretch stretch, std::uint64_t luck, std::string_view supposition,
               std::string_view code_if_passing = "guess") {
    if (result_.passes()) return false;
    const Result result = result_of({stretch});
    if (!is_better(result, luck)) return false;
    warn(result.passes() ? code_if_passing : "guess", steps_.front().span,
         fmt::format("the list would {} if {}", result.passes() ? "pass" : "go further",
                     supposition));
    return true;
  }

  bool weigh_namings() {
    if (const auto pegs = naming_->pegs.renumbered()) {
      const Naming other{*pegs, naming_->disks};
      if (suppose({steps_, &other}, 1,
                  fmt::format("its pegs counted from {}", pegs->first_number()), "other_numbering"))
        return true;
    }
    const Naming reversed{naming_->pegs, naming_->disks.reversed()};
    return suppose({steps_, &reversed}, 1, "its disks counted from the other end");
  }

  // A wrong order shows at once, so the opening is enough to tell.
  bool weigh_orders() {
    if (result_.passes() || result_.legal_moves > lucky_moves) return false;
    const Steps opening = opening_of(steps_);
    for (const Order& order : orders) {
      if (!order.applies(steps_.front())) continue;
      List other;
      other.steps.assign(opening.begin(), opening.end());
      for (Step& step : other.steps) {
        const bool swapped = &order == orders.data();
        step.names = order.reorder(step.names);
        if (swapped && step.from_disk != step.to_disk)
          step.to_disk = !(step.from_disk = step.to_disk);
      }
      const Naming naming = answer_->naming(other);
      if (suppose({other.steps, &naming}, lucky_moves, order.supposition)) return true;
    }
    const bool misread = (opening[0].foreign || opening[0].bare_disk || opening[0].bare_pegs) &&
                         is_incoherent(opening, *naming_);
    if (misread) {
      warn("guess", opening[0].span,
           "few moves of this list fit together, so it may have been misread");
    }
    return misread;
  }

  [[nodiscard]] bool names_pegs_in_two_ways(Steps steps) const {
    const auto is_mixed = [](const Step& step) {
      return step.names.from && step.names.to && !step.from_disk && !step.to_disk &&
             step.names.from.type() != step.names.to.type();
    };
    steps = opening_of(steps);
    return !naming_->pegs.labels().chosen() && std::any_of(steps.begin(), steps.end(), is_mixed);
  }

  // A name that means nothing may be the reader's failure, and not the writer's.
  void weigh_names() {
    if (naming_->disks.unchecked() || (naming_->disks.guessed() && !result_.passes())) {
      warn("guess", steps_.front().span,
           "the text does not say which disk each of its names means");
    }
    if (!outcome_->fault || legal_steps_ >= steps_.size()) return;
    const Step& step = steps_[legal_steps_];
    const Reason reason = outcome_->fault->reason;
    const bool understood = legal_steps_ >= lucky_moves && named_alike(step.names, steps_[0].names);
    const bool plain_jump = step.jump && counted_->seams.empty() && legal_steps_ > 0;
    const bool stub =
        steps_.size() < lucky_moves && legal_steps_ == 0 && answer_->reading().has_prose;
    const bool false_start =
        reason == Reason::same_peg && legal_steps_ == 0 && (step.foreign || !step.names.from);
    if ((reason == Reason::unreadable && !plain_jump) || false_start) {
      warn("guess", step.span, "{} is taken for a broken move, but it may have been misread");
    } else if ((reason == Reason::no_such_peg || reason == Reason::no_such_disk) && !understood) {
      warn("guess", step.span, "{} has a name that may not have been understood");
    } else if (names_pegs_in_two_ways(steps_.first(legal_steps_ + 1))) {
      warn("guess", step.span,
           "{} or a move before it may have been misread: the pegs have two kinds of name");
    } else if (counted_->manner.fragment || stub) {
      warn("guess", step.span, "{} may be a remark, and not the beginning of an answer");
    }
  }

  // Where parts were joined, a list may have ended and another begun.
  void weigh_seams() {
    const std::vector<std::size_t>& seams = counted_->seams;
    const bool routine = 2 * seams.size() >= steps_.size();
    int replays = most_replays;
    for (auto seam = seams.rbegin(); seam != seams.rend() && replays > 0; ++seam) {
      const bool last_reached = *seam <= reach_ && (seam == seams.rbegin() || *(seam - 1) > reach_);
      const bool opens = opens_like(steps_[*seam], steps_.front());
      if (!last_reached && !opens) continue;
      --replays;
      const Steps opening = opening_of(steps_.subspan(*seam));
      const Result anew = opens ? result_of({{opening, naming_}}) : result_;
      const bool breaks_there =
          last_reached && outcome_->fault && !routine && *seam + lucky_moves >= reach_;
      const bool begins_well =
          is_better(anew, 0) || (*seam >= reach_ && anew.legal_moves == moves_in_view);
      if (breaks_there || (opens && begins_well) ||
          (*seam <= reach_ && result_of({{steps_.first(*seam), naming_}}).passes())) {
        return warn("guess", steps_[*seam].span,
                    "{} is taken to go on with the list before it, but it may not");
      }
    }
  }

  // Where words run into a list, its first move is easily lost, or one is seen among them.
  void weigh_beginning() {
    const auto is_doubted = [](const Warning& caution) { return caution.doubt; };
    if (!answer_->reading().has_prose || steps_[0].numbered() ||
        result_.legal_moves >= most_replays ||
        std::any_of(cautions_.begin(), cautions_.end(), is_doubted)) {
      return;
    }
    const Steps opening = opening_of(steps_);
    for (const Move first : legal_moves(*reference_->problem)) {
      if (!is_better(result_of({{opening, naming_}}, first), lucky_moves + 1)) continue;
      return warn(
          "guess", opening[0].span,
          "the list would go further with one more move before this, which may have been missed");
    }
    for (std::size_t first = 1; first < std::min<std::size_t>(opening.size(), most_replays);
         ++first) {
      if (is_better(result_of({{opening.subspan(first), naming_}}), lucky_moves)) {
        return warn("guess", opening[first].span, "the list would go further if it began here");
      }
    }
  }

  void weigh_other_attempts() {
    int replays = most_replays;
    const std::vector<List>& all = answer_->attempts();
    for (auto other = all.rbegin(); other != all.rend(); ++other) {
      if (&*other == counted_ || other->steps.empty() || other->region == Region::Type::thinking)
        continue;
      const bool eligible = answer_->standing(*other).eligible;
      const bool might_pass =
          !result_.passes() && other->moves >= reference_->shortest().value_or(0);
      if (!eligible && !steps_.empty() && !might_pass) continue;
      if (--replays < 0) {
        return warn("other_attempt", other->first,
                    "the text has too many lists to compare them all");
      }
      weigh_attempt(*other);
    }
  }

  void weigh_attempt(const List& other) {
    const Standing& standing = answer_->standing(other);
    const Naming naming = answer_->naming(other);
    const Result alone = result_of({{other.steps, &naming}});
    const auto doubt = [&](std::string_view code, std::string_view why) {
      warn(code, other.first, fmt::format("the list that begins here {}", why));
    };
    if (alone.passes() && !result_.passes()) {
      doubt("other_list", "would pass, but it is not the one that counts");
    } else if (!standing.eligible) {
      if (steps_.empty()) doubt("other_attempt", "stands outside the answer, which has no moves");
    } else if (may_be_one_list(other, naming, alone)) {
      doubt("other_attempt", "may be a part of the one that counts");
    } else if (alone != result_ && may_be_the_answer(other, standing, *counted_)) {
      doubt("other_attempt", "does not count, and would give another result");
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
    const bool alike = other.manner.wording.look() == counted_->manner.wording.look();
    const Steps opening = opening_of(second.steps);
    const Result joined = result_of({{first.steps, first_naming},
                                     {opening, alike   ? first_naming
                                               : later ? &naming
                                                       : naming_}});
    const bool fits = joined.legal_moves == first.moves + opening.size();
    // Nothing says why a list that stops short is followed by the middle of another.
    if (later && second.steps[0].number > 1 && first.ending == Ending::complete &&
        result_.verdict == Verdict::unfinished)
      return true;
    if (first.ending == Ending::abbreviated) {
      return !result_.passes() && fits &&
             first.moves + second.moves >= reference_->shortest().value_or(0);
    }
    const List::Manner& manner = second.manner;
    const bool announced = manner.fragment || manner.in_block || manner.wording.in_prose ||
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
  const Reference* reference_;
  const Outcome* outcome_;
  Result result_;
  std::size_t legal_steps_;
  std::size_t reach_;  // the result rests on this many steps, and the one after them
  std::vector<Warning> cautions_;
};

}  // namespace

std::vector<Warning> weigh_doubts(const Answer& answer, const Naming& naming,
                                  const Outcome& outcome) {
  if (naming.pegs.ambiguity() != nullptr)
    return {{{"guess", answer.counted().first.line, "it is not clear which pegs this list means"},
             true}};
  return Weigher(answer, naming, outcome).weigh(answer.setting().notation != nullptr);
}

}  // namespace hanoi::read::free
