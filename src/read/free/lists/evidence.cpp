// A wrong answer is usually a right one with a flaw, and a misreading drops the flaw. So a list is
// certain only on evidence: each of its lines is plain, and nothing like a move was dropped beside
// it.
#include <algorithm>
#include <bit>

#include "read/free/lists/stages.hpp"

namespace hanoi::read::free {
namespace {

class Evidence {
 public:
  Evidence(const Passage& passage, const Group& group, List& list)
      : passage_(&passage),
        items_(passage.items),
        group_(&group),
        list_(&list),
        steps_(list.steps) {}

  void weigh() {
    if (!steps_.empty()) {
      const bool named_by_words = take_disks_from_beside();
      if (!named_by_words) doubt_other_words();
      doubt_odd_steps();
      doubt_retractions();
    }
    doubt_dropped_lines();
  }

 private:
  using Weight = Note::Weight;

  static constexpr const char* dropped = "{} does not count, but it may be meant as a move";

  [[nodiscard]] const Item& item_of(std::size_t step) const { return items_[group_->steps[step]]; }

  void doubt(std::string_view code, const Item& item, std::size_t step, const char* message,
             Weight weight = Weight::doubt) {
    list_->add({code, item.step.span, message, weight, step});
  }

  // A digest of all on a step's line that is not the move, or a position; 0 if there is nothing.
  // What comes before the first step introduces the list.
  [[nodiscard]] std::uint32_t other_words(std::size_t step) const {
    const std::size_t own = group_->steps[step];
    const Item& item = items_[own];
    const auto is_beside = [&](std::size_t i) {
      return i < items_.size() && items_[i].line() == item.line() && !passage_->is_step(i) &&
             !items_[i].is_boundary();
    };
    std::size_t begin = own;
    while (step > 0 && item_of(step - 1).line() != item.line() && is_beside(begin - 1)) --begin;
    const std::uint32_t caption = item.wording.caption_words;
    const bool introduces = step == 0 && (caption == 0 || steps_.size() == 1 ||
                                          caption != item_of(1).wording.caption_words);
    const bool captioned = !introduces && item.wording.caption.has(
                                              {Kind::word, Kind::other, Kind::hedge, Kind::retry});
    std::uint32_t digest = captioned ? mix(1, caption) : 0;
    for (std::size_t i = begin; i == own || is_beside(i); ++i) {
      const Wording& wording = items_[i].wording;
      if (wording.in_brackets && (wording.aside || wording.comment)) continue;  // as in a program
      if (wording.other_words != 0) digest = mix(digest, wording.other_words);
      const bool names_more = i != own && items_[i].is_text() && items_[i].names > 0 &&
                              !passage_->decisions[i].restates;
      if (wording.other_names != 0 || names_more) digest = mix(digest, 1);
    }
    return digest;
  }

  // The lines are plain if, with their names blanked, they have one shape or only harmless words.
  void doubt_other_words() {
    const std::uint32_t usual = other_words(steps_.size() / 2);
    std::size_t unusual = 0;
    while (unusual < steps_.size() && other_words(unusual) == usual) ++unusual;
    const Wording& first = item_of(0).wording;
    const Wording& common = first.shape == item_of(steps_.size() - 1).wording.shape
                                ? first
                                : item_of(steps_.size() / 2).wording;
    const bool one_shape = unusual == steps_.size() && steps_.size() > 1;
    for (std::size_t i = 0; i < steps_.size(); ++i) {
      const Item& item = item_of(i);
      const bool negated =
          Kinds{item.wording.words, item.wording.after}.has({Kind::hedge, Kind::retry});
      const bool lacks_a_name = !steps_[i].names.disk || !steps_[i].names.from;
      const bool has_more = item.is(Item::Type::move) && item.wording.is_wordless() &&
                            item.wording.style == common.style &&
                            item.wording.shape != common.shape;
      if (item.unexplained || has_more ||
          (lacks_a_name && steps_[i].names.to && item.wording.other_names != 0)) {
        doubt("unexplained_name", item, i,
              "{} names a disk or a peg that is no part of the move as it was read");
      } else if (negated || (!one_shape && other_words(i) != 0 && (i >= unusual || usual != 0))) {
        doubt("guess", item, i, "{} counts as a plain move, but its line says more than that");
      }
    }
  }

  void doubt_odd_steps() {
    const Item& first = item_of(0);
    if (first.step.bare_pegs &&
        (first.step.foreign || first.wording.style == Wording::Style::row) && !first.step.planned) {
      doubt("guess", first, 0,
            "{} is read as from and then to, but only unknown words say which peg is which");
    }
    // A record may begin with the puzzle's own "from" and "to".
    if (steps_.size() > enough_alike && !steps_[0].names.disk && steps_[1].names.disk &&
        steps_[2].names.disk) {
      doubt("guess", first, 0,
            "{} names no disk, unlike the moves after it, and may describe the puzzle");
    }
    for (std::size_t i = 0; i < steps_.size(); ++i) {
      if (passage_->decisions[group_->steps[i]].use == Use::odd_step) {
        doubt("guess", item_of(i), i,
              "{} counts as a move, though it does not look like a line of a list",
              Weight::small_doubt);
      }
    }
    for (const std::size_t index : group_->corrections) {
      const Item& item = items_[index];
      const auto step = static_cast<std::size_t>(item.step.number - first.step.number);
      const auto changes = [&](const Item& earlier) {
        return earlier.step.number == item.step.number && earlier.step.names != item.step.names;
      };
      const bool changed = std::any_of(&item - std::min(index, moves_in_view), &item, changes);
      doubt(changed ? "guess" : "wrong_step", item, step,
            "{} repeats the number of an earlier step, and takes its place",
            changed ? Weight::doubt : Weight::warning);
    }
  }

  // "This is wrong:" before the only list, "Oops", "Skip step 3" or "moves = []" after the last.
  void doubt_retractions() {
    constexpr std::size_t reach = 3;  // clauses
    constexpr const char* takes_back =
        "{} may take back the list or a move of it, but all its moves count";
    Kinds before = item_of(0).wording.caption;
    for (std::size_t i = group_->begin; i > 0 && items_[i - 1].line() + 1 >= list_->first.line; --i)
      before.add(items_[i - 1].wording.all());
    if (group_->floor == 0 && before.has(Kind::retry))
      doubt("guess", item_of(0), 0, "{} counts, but the words before it may call it wrong");
    if (group_->ceiling != items_.size()) return;
    std::size_t clauses = 0;
    for (std::size_t i = group_->end; i < items_.size(); ++i) {
      const Item& item = items_[i];
      const bool prose = item.is_text() && !item.wording.in_brackets;
      clauses += prose ? 1 : 0;
      const bool near = prose && clauses <= reach;
      const bool amends = item.wording.all().has(Kind::step) && item.line() <= list_->last.line + 2;
      const bool emptied =
          i + 2 >= items_.size() && item.wording.all().has(Kind::stated) &&
          passage_->text.substr(item.step.span.offset, item.step.span.size + 4).find("[]") !=
              std::string::npos;
      if ((near && (item.wording.all().has(Kind::retry) || amends)) || emptied)
        doubt("guess", item, 0, takes_back);
    }
  }

  // Whether it only says again what a step beside it says. In other names that is a guess, unless
  // the text makes a habit of it. Written as the steps are, it may make the move twice.
  [[nodiscard]] bool repeats_a_neighbour(const Item& item, const Decision& decision,
                                         std::size_t step) const {
    const auto same = [](Name a, Name b) { return !a || !b || a == b; };
    const auto repeats = [&](std::size_t i) {
      if (i >= steps_.size() || !may_agree(steps_[i], item.step)) return false;
      const Item& other = item_of(i);
      const Wording& wording = item.wording;
      if (wording.shape == other.wording.shape && wording.style == other.wording.style &&
          !wording.title && !wording.aside && !wording.comment)
        return false;
      return decision.habit || wording.title ||
             (decision.restates && item.line() == other.line()) ||
             (same(item.step.names.from, other.step.names.from) &&
              same(item.step.names.to, other.step.names.to));
    };
    return item.is(Item::Type::move) && (repeats(step - 1) || repeats(step));
  }

  // Inside the list or on the next line; a blank line between does not part a move from it.
  [[nodiscard]] bool touches(std::size_t index, bool is_a_move) const {
    if (index > group_->begin && index < group_->end) return true;
    const std::uint32_t line = items_[index].line();
    const bool marks_its_ends = item_of(0).step.numbered() || list_->setup.in_block;
    const std::uint32_t reach = is_a_move && !marks_its_ends ? 2 : 1;
    if (index < group_->begin) return !marks_its_ends && line + reach >= list_->first.line;
    if (list_->ending == Ending::abbreviated && index > group_->end) return false;
    return list_->ending != Ending::cut_off && line <= list_->last.line + reach;
  }

  // A heading moves several disks, and a statement none.
  static bool looks_like_a_move(const Item& item, bool inside) {
    if (item.is(Item::Type::broken)) return true;
    return item.is(Item::Type::unclear) && !item.wording.all().has(Kind::state) &&
           (inside || item.names > 1);
  }

  void doubt_dropped_lines() {
    std::size_t step = 0;
    for (std::size_t i = group_->floor; i < group_->ceiling; ++i) {
      const Item& item = items_[i];
      const Decision& decision = passage_->decisions[i];
      if (decision.is_step()) list_->last_remark.reset();
      step = std::min(step + (decision.is_step() ? 1 : 0), steps_.size());
      if (item.is(Item::Type::header) && step > 0 && i < group_->end &&
          item_of(step).wording.style != Wording::Style::row)
        doubt("not_counted", item, step, dropped);
      if (decision.is_step() || !item.is_text()) continue;
      const bool is_a_move = item.is(Item::Type::move) && decision.use != Use::nothing;
      if (is_a_move && !decision.restates) list_->last_remark = item.step;
      if (steps_.empty()) {
        if (decision.use == Use::dropped) doubt("not_counted", item, 0, dropped);
        continue;
      }
      doubt_line_beside(i, step, is_a_move);
    }
  }

  // Of a line that was not counted, after so many steps.
  void doubt_line_beside(std::size_t i, std::size_t step, bool is_a_move) {
    const Item& item = items_[i];
    const Decision& decision = passage_->decisions[i];
    const bool lacks_names = !steps_[0].names.disk || !steps_[0].names.from;
    const Wording& wording = item.wording;
    if ((wording.in_brackets && (wording.aside || wording.comment)) ||
        !touches(i, decision.use == Use::dropped && is_a_move))
      return;
    const bool inside = i > group_->begin && i < group_->end;
    const bool has_names = decision.use == Use::dropped || is_a_move ||
                           (decision.use == Use::unclear && looks_like_a_move(item, inside)) ||
                           (lacks_names && inside && item.mention && !taken_from_beside_);
    const bool numbered_on = i >= group_->end && counts_on(steps_.back(), item.step);
    if ((has_names && !repeats_a_neighbour(item, decision, step)) || numbered_on) {
      doubt("not_counted", item, step, dropped);
    } else if (inside && wording.all().has(Kind::retry)) {
      doubt("guess", item, step - 1, "{} may take back a move, but all the moves around it count");
    }
  }

  // The nearest disk that is named before a step, or after it, with no other step between. "Disk:
  // 1" says more than a sentence about several.
  [[nodiscard]] Name disk_beside(std::size_t step, std::ptrdiff_t way) const {
    constexpr std::ptrdiff_t reach = 3;  // the other fields of a record
    Name found;
    for (std::ptrdiff_t far = 1; far <= reach; ++far) {
      const std::size_t i = group_->steps[step] + static_cast<std::size_t>(way * far);
      if (i >= items_.size() || passage_->is_step(i)) break;
      if (items_[i].mention && items_[i].names == 1) return items_[i].mention;
      if (!found) found = items_[i].mention;
    }
    return found;
  }

  // Names are those of the disks if they are few and one comes back on every other move, as the
  // smallest disk does. One spoiled move must not hide that.
  template <class NameOf>
  bool take_if_disks(NameOf name_of) {
    const auto disk = [&](std::size_t i) {
      return steps_[i].names.disk ? steps_[i].names.disk : name_of(i);
    };
    const std::size_t seen = opening_of(steps_).size();
    std::vector<Name> different;
    for (std::size_t i = 0; i < seen; ++i) {
      if (!disk(i)) return false;
      if (std::count(different.begin(), different.end(), disk(i)) == 0)
        different.push_back(disk(i));
    }
    const auto alternates = [&](Name name) {
      std::size_t misses = 0;
      for (std::size_t i = 0; i < seen; ++i) misses += (disk(i) == name) == (i % 2 == 0) ? 0U : 1U;
      return 4 * misses < seen;
    };
    const bool few = different.size() <= static_cast<std::size_t>(std::bit_width(seen)) + 1;
    if (!few || std::none_of(different.begin(), different.end(), alternates)) return false;
    for (std::size_t i = 0; i < steps_.size(); ++i) steps_[i].names.disk = disk(i);
    doubt("guess", item_of(0), 0,
          "{} and the moves after it are taken to name their disks by what stands beside them",
          Weight::small_doubt);
    return true;
  }

  // Returns whether the other words of each line, such as an emoji, are its disk.
  bool take_disks_from_beside() {
    const auto opening = opening_of(steps_);
    const auto lacks_disk = [](const Step& step) { return !step.names.disk; };
    const auto is_numbered = [](const Step& step) { return step.names.disk.is_symbol(); };
    if (opening.size() < enough_alike || std::none_of(opening.begin(), opening.end(), lacks_disk) ||
        std::any_of(opening.begin(), opening.end(), is_numbered))
      return false;
    taken_from_beside_ = take_if_disks([&](std::size_t i) { return disk_beside(i, -1); }) ||
                         take_if_disks([&](std::size_t i) { return disk_beside(i, 1); });
    return !taken_from_beside_ && take_if_disks([&](std::size_t i) {
      const Wording& wording = item_of(i).wording;
      const std::uint32_t digest =
          wording.other_words + wording.other_names + wording.caption_words;
      return digest == 0
                 ? Name()
                 : Name(Name::Type::word, static_cast<std::int32_t>(digest % Name::largest));
    });
  }

  const Passage* passage_;
  std::span<const Item> items_;
  const Group* group_;
  List* list_;
  std::span<Step> steps_;
  bool taken_from_beside_ = false;
};

}  // namespace

void weigh_evidence(const Passage& passage, const Group& group, List& list) {
  Evidence(passage, group, list).weigh();
  const std::size_t begin = list.size() < enough_alike ? group.floor : group.end;
  if (const Item* item = find_unread_list(passage, begin, group.ceiling, list.size()))
    list.unread = item->step.span;
}

}  // namespace hanoi::read::free
