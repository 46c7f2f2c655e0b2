// Makes a list of each group: its steps, what it claims, and how it ends.
#include <fmt/format.h>

#include <algorithm>

#include "notation/text.hpp"
#include "read/free/lists/stages.hpp"

namespace hanoi::read::free {
namespace {

using Style = Wording::Style;
using Weight = Note::Weight;

Number first_number_in(std::string_view text, Span span) {
  text = text.substr(span.offset, span.size);
  text.remove_prefix(std::min(text.find_first_of("0123456789"), text.size()));
  const std::string_view digits = text.substr(0, text.find_first_not_of("0123456789"));
  return digits.empty() ? Number(0) : Number::from_decimal(digits);
}

class ListBuilder {
 public:
  ListBuilder(const Passage& passage, const Group& group)
      : passage_(&passage), items_(passage.items), group_(&group) {
    list_.region = passage.region.type;
    list_.setup = group.setup;
  }

  List build() && {
    if (group_->steps.empty()) return std::move(list_);
    take_steps();
    find_ending();
    check_numbers();
    take_positions();
    check_counts();
    return std::move(list_);
  }

 private:
  [[nodiscard]] const Item& item_of(std::size_t step) const { return items_[group_->steps[step]]; }

  // Among triples a pair is a broken triple, and not a move that leaves its disk out.
  [[nodiscard]] std::uint8_t usual_names() const {
    const std::size_t seen = std::min(group_->steps.size(), moves_in_view);
    std::size_t triples = 0;
    for (std::size_t i = 0; i < seen; ++i) triples += item_of(i).names == 3 ? 1U : 0U;
    return 2 * triples > seen || (2 * triples == seen && item_of(0).names == 3) ? 3 : 2;
  }

  void take_steps() {
    const std::uint8_t usual = usual_names();
    list_.steps.reserve(group_->steps.size());
    for (const std::size_t index : group_->steps) {
      const Item& item = items_[index];
      const std::size_t before = list_.size();
      Step& step = list_.steps.emplace_back(item.step);
      const Decision& decision = passage_->decisions[index];
      if (!step.names.disk) step.names.disk = decision.restated_disk;
      if (!step.names.from) step.names.from = decision.restated_from;
      if (!item.is(Item::Type::move) || (item.wording.is_wordless() && item.names != usual))
        step.names = {};
      if (step.names.to == last_moved && before > 0) {
        step.names.to = list_.steps[before - 1].names.disk;
        list_.add({"guess", step.span, "{} is taken to mean the disk that moved last",
                   Weight::small_doubt, before});
      }
      step.shares_line = !item.wording.only_names;
      step.in_brackets = item.wording.style == Style::tuple;
    }
    list_.joins = group_->joins;
    const bool log_has_start = item_of(0).wording.style == Style::position && group_->begin > 0 &&
                               items_[group_->begin - 1].is(Item::Type::position);
    list_.first = items_[group_->begin - (log_has_start ? 1 : 0)].step.span;
    list_.last = items_[group_->end - 1].step.span;
  }

  // Whether a fence or a bracket is still open at the end.
  [[nodiscard]] bool is_open(Item::Type opens, Item::Type closes) const {
    bool open = false;
    for (const Item& item : items_)
      open = item.type == opens ? opens != closes || !open : open && item.type != closes;
    return open;
  }

  void find_ending() {
    if (const Item* dots = ellipsis_after(*passage_, group_->end - 1)) {
      list_.ending = Ending::abbreviated;
      return list_.add({"ellipsis", dots->step.span,
                        "the list ends at an ellipsis; what follows it does not count",
                        Weight::warning});
    }
    const Item& last = items_[group_->end - 1];
    const Item& final = items_.back();
    if (passage_->region.span.end() != passage_->text.size() || final.line() > last.line() + 1 ||
        group_->ceiling != items_.size())
      return;
    const std::string_view end = passage_->text.substr(final.step.span.offset);
    const bool unfinished =
        final.is_text() && trim(end).find_last_of(".]})") + 1 < trim(end).size();
    const bool unclosed = last.wording.in_list && last.wording.style == Style::bare &&
                          item_of(0).wording.style == Style::tuple;
    const bool lacks_its_end =
        !list_.steps.back().names.to && !last.named.has(kinds::targets) && last.names < 3;
    const bool half_a_step = &final == &last && unfinished && (unclosed || lacks_its_end);
    if (half_a_step) {
      list_.steps.pop_back();
      std::erase(list_.joins, list_.size());
    }
    // "Move di" is too little to be a step, but it begins as the line before it does.
    const bool half_a_line =
        &final == &last + 1 && final.line() > last.line() && final.is(Item::Type::prose) &&
        unfinished && end.size() < last.step.span.size &&
        passage_->text.substr(last.step.span.offset).starts_with(trim(end).substr(0, 3));
    const bool in_bracket =
        last.wording.in_list && is_open(Item::Type::list_open, Item::Type::list_close);
    const bool in_the_middle = half_a_step || half_a_line || in_bracket;
    if (in_the_middle) {
      list_.add(
          {"cut_off", last.step.span, "the text ends in the middle of the list", Weight::warning});
    }
    if (in_the_middle || passage_->region.open || is_open(Item::Type::fence, Item::Type::fence))
      list_.ending = Ending::cut_off;
  }

  // A list may count from 0, call every line "1.", and begin again in each phase.
  void check_numbers() {
    const auto number = [&](const Step& step) {
      return step.number < huge_number ? Number(step.number)
                                       : first_number_in(passage_->text, step.span);
    };
    const std::vector<Step>& steps = list_.steps;
    for (std::size_t i = 0; i < steps.size(); ++i) {
      if (steps[i].number <= 1 ||
          (i > 0 && (!steps[i - 1].numbered() || counts_on(steps[i - 1], steps[i]))))
        continue;
      const Number due = i == 0 ? Number(1) : number(steps[i - 1]) + 1;
      if (number(steps[i]) == due) continue;
      list_.add({"wrong_step", steps[i].span,
                 fmt::format("this move is numbered {} where {} is due", brief(number(steps[i])),
                             brief(due)),
                 Weight::doubt, i});
    }
  }

  // The first position after each step says where that step leads.
  void take_positions() {
    if (passage_->positions.empty()) return;
    for (std::size_t step = 0; step < list_.size(); ++step) {
      if (item_of(step).wording.style == Style::position) continue;
      std::size_t i = group_->steps[step] + 1;
      while (i < group_->ceiling && !passage_->is_step(i) && !items_[i].is(Item::Type::position))
        ++i;
      if (i == group_->ceiling || !items_[i].is(Item::Type::position)) continue;
      const Item& item = items_[i];
      const bool of_this_step =
          i < group_->end || list_.ending == Ending::complete || item.line() == list_.last.line;
      if (of_this_step && !item.wording.is_supposed() && !item.wording.caption.has(Kind::role))
        list_.positions.push_back({step + 1, item.step.span, passage_->positions[item.position]});
    }
  }

  // A number on a line of its own, or a total, just before the list or just after it.
  void check_counts() {
    const auto check = [&](Span span) {
      constexpr std::uint32_t reach = 3;  // lines
      const Number claimed = first_number_in(passage_->text, span);
      if (span.line + reach >= list_.first.line && span.line <= list_.last.line + reach &&
          claimed != list_.size()) {
        list_.add(
            {"wrong_count", span, wrong_count(0, claimed, list_.size()).message, Weight::warning});
      }
    };
    for (const std::size_t i : {group_->begin - 1, group_->end}) {
      if (i < items_.size() && items_[i].is(Item::Type::count)) check(items_[i].step.span);
    }
    const std::vector<Token>& totals = passage_->totals;
    const auto total = std::partition_point(
        totals.begin(), totals.end(), [&](const Token& t) { return t.offset < list_.last.offset; });
    if (total != totals.end() && list_.ending == Ending::complete)
      check({total->offset, total->size, total->line});
  }

  const Passage* passage_;
  std::span<const Item> items_;
  const Group* group_;
  List list_;
};

}  // namespace

void List::add(Note note) {
  const auto same = [&](const Note& n) { return n.code == note.code && n.weight == note.weight; };
  if (std::count_if(notes.begin(), notes.end(), same) < most_warnings_of_a_kind)
    notes.push_back(std::move(note));
}

List build_list(const Passage& passage, const Group& group) {
  return ListBuilder(passage, group).build();
}

}  // namespace hanoi::read::free
