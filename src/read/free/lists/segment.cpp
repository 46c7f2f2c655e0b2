#include "read/free/lists/segment.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "notation/text.hpp"
#include "read/free/lists/leftovers.hpp"
#include "read/free/lists/parts.hpp"
#include "read/free/lists/unread.hpp"
#include "read/free/words/lexer.hpp"
#include "support/wording.hpp"

namespace hanoi::read::free {
namespace {

using Style = Wording::Style;
using ItemType = Item::Type;
using Weight = Note::Weight;

Number first_number_in(std::string_view text, Span span) {
  text = text.substr(span.offset, span.size);
  text.remove_prefix(std::min(text.find_first_of("0123456789"), text.size()));
  const std::string_view digits = text.substr(0, text.find_first_not_of("0123456789"));
  return digits.empty() ? Number(0) : Number::from_decimal(digits);
}

class Builder {
 public:
  // The items from `floor` to `ceiling` lie between the lists before and after this one.
  Builder(const Sorted& sorted, const Group& list, std::size_t floor, std::size_t ceiling)
      : sorted_(&sorted), items_(sorted.items), list_(&list), floor_(floor), ceiling_(ceiling) {
    attempt_.region = sorted.region.type;
    attempt_.manner = list.manner;
  }

  List build() && {
    if (!list_->steps.empty()) {
      take_steps();

      find_ending();
      check_numbers();
      account_for_leftovers(items_, sorted_->decisions, list_->steps, attempt_);
    }
    take_surroundings();
    const std::size_t begin = attempt_.moves < enough_alike ? floor_ : list_->end;
    if (const Item* item = find_unread_list(items_.first(ceiling_).subspan(begin),
                                            sorted_->decisions.subspan(begin), attempt_.moves)) {
      attempt_.unread = item->step.span;
    }
    return std::move(attempt_);
  }

 private:
  void note(std::string_view code, const Item& item, std::string message, Weight weight,
            std::size_t step) {
    attempt_.add({code, item.step.span, std::move(message), weight, step});
  }
  [[nodiscard]] const Item& item_of(std::size_t step) const { return items_[list_->steps[step]]; }

  // Among triples a pair is a broken triple, and not a move that leaves its disk out.
  [[nodiscard]] std::uint8_t usual_names() const {
    const std::size_t seen = std::min(list_->steps.size(), moves_in_view);
    std::size_t triples = 0;
    for (std::size_t i = 0; i < seen; ++i) triples += item_of(i).names == 3 ? 1U : 0U;
    return 2 * triples > seen || (2 * triples == seen && item_of(0).names == 3) ? 3 : 2;
  }

  // Its neighbours look alike, and it does not look like them, nor has it a number among theirs.
  [[nodiscard]] bool stands_out(std::size_t step) const {
    const std::size_t size = list_->steps.size();
    if (size <= enough_alike || item_of(step).step.numbered() || !item_of(step).is(ItemType::move))
      return false;
    const Item& a = item_of(step == 0 ? 2 : step - 1);
    const Item& b = item_of(step + 1 == size ? step - 2 : step + 1);
    const Wording& own = item_of(step).wording;
    return a.wording.shape == b.wording.shape && a.wording.shape != own.shape &&
           (own.style != a.wording.style || own.words.has(kinds::prose) || !own.command ||
            item_of(step).step.bare_pegs != a.step.bare_pegs);
  }

  void take_steps() {
    const std::uint8_t usual = usual_names();
    attempt_.steps.reserve(list_->steps.size());
    for (const std::size_t index : list_->steps) {
      const Item& item = items_[index];
      const std::size_t before = attempt_.steps.size();
      Step& step = attempt_.steps.emplace_back(item.step);
      const Decision& decision = sorted_->decisions[index];
      if (!step.names.disk) step.names.disk = decision.echoed.disk;
      if (!step.names.from) step.names.from = decision.echoed.from;
      if (item.type != ItemType::move || (item.wording.is_wordless() && item.names != usual))
        step.names = {};
      if (step.names.to == last_moved && before > 0) {
        step.names.to = attempt_.steps[before - 1].names.disk;
        note("guess", item, "{} is taken to mean the disk that moved last",
             Weight::doubt_unless_optimal, before);
      }
      step.shares_line = !item.wording.only_names;
      step.in_brackets = item.wording.style == Style::tuple;
      ++attempt_.moves;
      if (item.unexplained) {
        note("unexplained_name", item, "{} has a name that is no part of the move as it was read",
             Weight::doubt, before);
      }
      if (item.wording.after.has(Kind::retry))
        note("guess", item, "{} counts, but the text may take it back", Weight::doubt, before);
      if (decision.use == Use::odd_step || stands_out(before)) {
        note("guess", item, "{} counts as a move, though it does not look like a line of a list",
             Weight::doubt_unless_optimal, before);
      }
    }
    for (const std::size_t index : list_->corrections) {
      const auto step =
          static_cast<std::size_t>(items_[index].step.number - item_of(0).step.number);
      note("guess", items_[index], "{} takes the place of the earlier step with its number",
           Weight::doubt, step);
    }
    attempt_.seams = list_->seams;
    attempt_.first = items_[list_->begin].step.span;
    attempt_.last = items_[list_->end - 1].step.span;
    if (item_of(0).wording.style == Style::position && list_->begin > 0 &&
        items_[list_->begin - 1].is(ItemType::position)) {
      attempt_.first = items_[list_->begin - 1].step.span;
    }
  }

  // Whether a fence or a bracket is still open at an item.
  [[nodiscard]] bool is_open(ItemType opens, ItemType closes) const {
    bool open = false;
    for (const Item& item : items_)
      open = item.type == opens ? opens != closes || !open : open && item.type != closes;
    return open;
  }

  void find_ending() {
    if (const Item* dots = ellipsis_after(items_, sorted_->decisions, list_->end - 1)) {
      attempt_.ending = Ending::abbreviated;
      return note("ellipsis", *dots, "the list ends at an ellipsis; what follows it does not count",
                  Weight::warning, 0);
    }
    const Item& last = items_[list_->end - 1];
    const Span region = sorted_->region.span;
    const bool at_the_end = region.end() == sorted_->text.size() &&
                            items_.back().line() <= last.line() + 1 && ceiling_ == items_.size();
    if (!at_the_end) return;
    const Item& final = items_.back();
    const std::string_view end = sorted_->text.substr(final.step.span.offset);
    const bool unfinished =
        final.is_text() && trim(end).find_last_of(".]})") + 1 < trim(end).size();
    const bool unclosed = last.wording.in_list && last.wording.style == Style::bare &&
                          item_of(0).wording.style == Style::tuple;
    const bool half_a_step = &final == &last && unfinished &&
                             (unclosed || (!attempt_.steps.back().names.to &&
                                           !last.named.has(kinds::targets) && last.names < 3));
    if (half_a_step) {
      attempt_.steps.pop_back();
      --attempt_.moves;
      std::erase(attempt_.seams, attempt_.steps.size());
    }
    // "Move di" is too little to be a step, but it begins as the line before it does.
    const std::string_view beginning = trim(end).substr(0, 3);
    const bool half_a_move =
        half_a_step ||
        (&final == &last + 1 && final.line() > last.line() && final.is(ItemType::prose) &&
         unfinished && end.size() < last.step.span.size &&
         sorted_->text.substr(last.step.span.offset).starts_with(beginning));
    const bool in_bracket =
        last.wording.in_list && is_open(ItemType::list_open, ItemType::list_close);
    if (half_a_move || in_bracket)
      note("cut_off", last, "the text ends in the middle of the list", Weight::warning, 0);
    if (half_a_move || in_bracket || sorted_->region.open ||
        is_open(ItemType::fence, ItemType::fence))
      attempt_.ending = Ending::cut_off;
  }

  // A list may count from 0, call every line "1.", and begin again in each phase.
  void check_numbers() {
    const auto number = [&](const Step& step) {
      return step.number < huge_number ? Number(step.number)
                                       : first_number_in(sorted_->text, step.span);
    };
    const std::vector<Step>& steps = attempt_.steps;
    for (std::size_t i = 0; i < steps.size(); ++i) {
      if (steps[i].number <= 1 ||
          (i > 0 && (!steps[i - 1].numbered() || counts_on(steps[i - 1], steps[i]))))
        continue;
      const Number due = i == 0 ? Number(1) : number(steps[i - 1]) + 1;
      if (number(steps[i]) == due) continue;
      note("wrong_step", item_of(i),
           fmt::format("this move is numbered {} where {} is due", brief(number(steps[i])),
                       brief(due)),
           Weight::doubt, i);
    }
  }

  void take_surroundings() {
    // For each item, how many steps there are up to it; 0 if it is none.
    std::vector<std::size_t> steps(ceiling_ - floor_);
    for (std::size_t i = 0; i < attempt_.steps.size(); ++i) steps[list_->steps[i] - floor_] = i + 1;
    std::size_t step = 0;
    bool shown = true;
    for (std::size_t i = floor_; i < ceiling_; ++i) {
      const Item& item = items_[i];
      if (sorted_->decisions[i].is_step()) {
        shown = steps[i - floor_] <= step || item.wording.style == Style::position;
        step = std::max(step, steps[i - floor_]);
      } else if (item.is(ItemType::position)) {
        const bool claim = !shown && !item.wording.is_supposed() &&
                           !item.wording.caption.has(Kind::role) &&
                           (i < list_->end || attempt_.ending == Ending::complete ||
                            item.line() == attempt_.last.line);
        if (claim)
          attempt_.positions.push_back({step, item.step.span, sorted_->positions[item.position]});
        shown = true;
      } else if (item.is(ItemType::count)) {
        check_count(i);
      } else {
        take_leftover(i, step);
      }
    }
  }

  void check_count(std::size_t index) {
    constexpr std::uint32_t reach = 3;  // lines
    const Item& item = items_[index];
    const bool beside = (index + 1 == list_->begin && item.line() + reach >= attempt_.first.line) ||
                        (index == list_->end && item.line() <= attempt_.last.line + reach);
    if (!beside || attempt_.steps.empty()) return;
    const Number claimed = first_number_in(sorted_->text, item.step.span);
    if (claimed == attempt_.moves) return;
    note("wrong_count", item,
         fmt::format("the text claims {}, but the list has {}", counted(claimed, "move"),
                     attempt_.moves),
         Weight::warning, 0);
  }

  // Before or after a list that has no numbers to say where it begins and ends.
  [[nodiscard]] bool is_next_paragraph(const Item& item) const {
    return !attempt_.steps.empty() && !item_of(0).step.numbered() && !list_->manner.in_block &&
           item.line() + 2 >= attempt_.first.line && item.line() <= attempt_.last.line + 2;
  }

  void take_leftover(std::size_t index, std::size_t step) {
    const Item& item = items_[index];
    const Use use = sorted_->decisions[index].use;
    const bool inside = index > list_->begin && index < list_->end;

    const bool after_end = index >= list_->end && item.line() <= attempt_.last.line + 1 &&
                           !attempt_.steps.empty() &&
                           (attempt_.ending == Ending::complete ||
                            (attempt_.ending == Ending::abbreviated && index == list_->end));
    const bool at_start = index < list_->begin && item.line() + 1 >= attempt_.first.line &&
                          !item_of(0).step.numbered() && !list_->manner.in_block;
    const bool in_list = inside || after_end || at_start;
    const bool numbered_on = index >= list_->end && !attempt_.steps.empty() &&
                             counts_on(attempt_.steps.back(), item.step);
    constexpr const char* not_a_move = "{} does not count, but it may be meant as a move";
    if (item.is(ItemType::move) && (use == Use::remark || use == Use::stray)) {
      attempt_.passed_over.push_back({step, item.step, use == Use::stray && in_list});
      if (use == Use::stray && !in_list && is_next_paragraph(item)) {
        const auto opening = opening_of(attempt_.steps);
        const bool quoted = std::any_of(opening.begin(), opening.end(), [&](const Step& made) {
          return may_agree(made, item.step);
        });
        note("not_counted", item, not_a_move, quoted ? Weight::doubt_unless_optimal : Weight::doubt,
             step);
      }
    } else if (use == Use::stray && (in_list || attempt_.steps.empty())) {
      note("not_counted", item, not_a_move, at_start ? Weight::doubt_unless_optimal : Weight::doubt,
           step);
    } else if ((use == Use::unclear && in_list && !at_start) ||
               (numbered_on && item.type != ItemType::dots)) {
      note("not_counted", item, not_a_move, Weight::doubt_unless_optimal, step);
    } else if (inside && item.wording.all().has(Kind::retry) && !item.wording.aside &&
               !item.wording.comment) {
      note("guess", item, "{} may take back a move, but all the moves around it count",
           Weight::doubt_unless_optimal, std::max<std::size_t>(step, 1) - 1);
    }
  }

  const Sorted* sorted_;
  std::span<const Item> items_;
  const Group* list_;
  std::size_t floor_;
  std::size_t ceiling_;
  List attempt_;
};

}  // namespace

std::vector<List> segment(const Sorted& sorted, const Groups& lists) {
  std::vector<List> attempts;
  const std::vector<Group>& all = lists.all;
  for (std::size_t i = 0; i < all.size(); ++i) {
    const std::size_t floor = i == 0 ? 0 : all[i - 1].end;
    const std::size_t ceiling = i + 1 < all.size() ? all[i + 1].begin : sorted.items.size();
    attempts.push_back(Builder(sorted, all[i], floor, ceiling).build());
  }
  if (all.empty()) attempts.push_back(Builder(sorted, {}, 0, sorted.items.size()).build());
  return attempts;
}

}  // namespace hanoi::read::free
