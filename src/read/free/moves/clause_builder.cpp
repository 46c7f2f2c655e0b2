#include "read/free/moves/clause_builder.hpp"

#include "notation/text.hpp"

namespace hanoi::read::free {
namespace {

using Type = Name::Type;
using Style = Wording::Style;

constexpr Kinds ignored{Kind::filler, Kind::joiner, Kind::open, Kind::close, Kind::other};

bool names_a_disk(Kind kind) { return kind == Kind::disk || kind == Kind::onto; }

// As in "disk 1 onto the empty peg".
bool is_disk_that_lands(Tokens t, std::size_t i) {
  return t[i].is(Kind::disk) && t[i + 1].is({Kind::on, kinds::targets});
}

}  // namespace

void ClauseBuilder::reach(const Token& token) {
  if (empty()) clause.span = {token.offset, 0, token.line};
  clause.span.size = std::max(token.end(), clause.span.end()) - clause.span.offset;
}

void ClauseBuilder::add(const Token& token, std::string_view text) {
  if (empty() && token.is({kinds::separators, Kind::close})) return;
  reach(token);
  if (token.is(Kind::step)) {
    add_step(token);
  } else if (token.is(Kind::letters)) {
    for (const char c : text.substr(token.offset, token.size)) {
      add_name(token, is_digit(c) ? Kind::number : Kind::letter,
               is_digit(c) ? Name(Type::number, c - '0') : Name(Type::letter, to_lower(c) - 'a'));
      gap_ = Kind::letters;
    }
    gap_ = Kind::end;
  } else if (takes_second_name(token, false)) {
    slots_.back().second = token.name();
  } else if (token.is(kinds::names)) {
    add_name(token, token.kind, token.name());
  } else {
    add_word(token);
  }
}

// Of two numbers in front of a move, the first may be that of a phase.
void ClauseBuilder::add_step(const Token& token) {
  Wording& wording = clause.wording;
  if (wording.after.has(Kind::word) || wording.all().has(Kind::math))
    return wording.after.add(Kind::step);  // it speaks of one
  if (clause.number != Clause::unnumbered && slots_.empty()) {
    add_name(token, Kind::number, {Type::number, clause.number});
    slots_.back().label = true;
  }
  clause.number = std::max(token.value, 0);
}

void ClauseBuilder::drop_names() {
  slots_.clear();
  places_.clear();
  named_ = {};
  shape_ = 0;
  gap_ = Kind::end;
}

void ClauseBuilder::add_name(const Token& token, Kind kind, Name name) {
  reach(token);
  Wording& wording = clause.wording;
  // "For two disks, move disk 1" moves only one.
  if (several_before_verb_ && slots_.empty() && kind == Kind::disk)
    wording.after = {wording.after.without(Kind::several), Kind::word};
  slots_.push_back({name, {}, kind, token.spelled});
  places_.push_back({{token.offset, token.size, token.line}, std::exchange(gap_, Kind::end)});
  named_.add(kind);
  wording.words.add(std::exchange(wording.after, {}));
  if (token.keyed) wording.words.add(Kind::word);
  const Kind blank = Kinds(kind).has(kinds::unmarked) ? Kind::number : kind;
  wording.shape = shape_ = mix(shape_, static_cast<std::uint32_t>(blank));
}

void ClauseBuilder::add_word(const Token& token) {
  Wording& wording = clause.wording;
  if (token.is({kinds::separators, Kind::close})) {
    if (!slots_.empty() && gap_ == Kind::end && !token.is(Kind::comma)) slots_.back().label = true;
    if (!token.is(Kind::close)) gap_ = token.kind;
    return;
  }
  if (token.is(ignored)) {
    wording.lead_in = wording.lead_in || (shape_ == 0 && token.is(Kind::filler));
    wording.after.add(token.kind);
    return;
  }
  // A date and a time, in front of a line of a log.
  if (token.is(Kind::verb) && slots_.size() > 3 && !has({kinds::marked, Kind::disk, Kind::peg}))
    drop_names();
  several_before_verb_ =
      token.is(Kind::verb) && wording.after.has(Kind::several) && !wording.after.has(Kind::verb);
  if (shape_ == 0) {
    wording.command = token.is(Kind::verb);
    wording.first_word = mix(0, static_cast<std::uint32_t>(token.value));
  }
  if (gap_ == Kind::end) gap_ = Kind::word;
  wording.after.add(token.is({Kind::size, Kind::ordinal, Kind::cardinal}) ? Kind::word
                                                                          : token.kind);
  shape_ = mix(shape_, static_cast<std::uint32_t>(token.value));
}

void ClauseBuilder::add_colon(bool assigns) {
  Wording& wording = clause.wording;
  const bool role = slots_.size() == 1 && slots_[0].name.is(Type::role);     // "Goal: A -> C"
  const bool variable = assigns && slots_.size() == 1 && has(Kind::letter);  // "L = [a-c, a-b]"
  const bool heading = variable || Kinds{wording.words, wording.after}.has(
                                       {Kind::several, Kind::phase, Kind::hedge, kinds::answers,
                                        Kind::retry, Kind::state});
  if (!slots_.empty() && (has(kinds::marked) || !(role || heading))) {
    if (gap_ == Kind::end) slots_.back().label = true;
    gap_ = Kind::colon;
    return;
  }
  wording.caption.add({std::exchange(wording.words, {}), std::exchange(wording.after, {})});
  if (role)
    wording.caption.add(slots_[0].name.value() == 0 ? Kinds{Kind::word, Kind::role} : Kind::hedge);
  wording.command = false;
  disk_in_caption_ = disk_in_caption_ || has(Kind::disk);
  drop_names();
}

// One of the two names is a description, and both are of the same thing.
bool ClauseBuilder::takes_second_name(const Token& token, bool bracketed) const {
  if (slots_.empty() || slots_.back().second || !token.is(kinds::unmarked)) return false;
  const Slot& last = slots_.back();
  const Name name = token.name();
  if (name.type() == last.name.type() || (name.is_symbol() && last.name.is_symbol())) return false;
  if (!bracketed) {
    return gap_ == Kind::end && name.is_symbol() && !last.name.is_symbol() &&
           token.kind == last.kind && !token.is(kinds::bare_names) &&
           (token.is(Kind::disk) || !last.spelled);
  }
  if (token.is(Kind::disk)) return names_a_disk(last.kind) || slots_.size() == 1;
  if (token.is(Kind::peg)) return !names_a_disk(last.kind) || name.is(Type::side);
  // In "left -> right (A)" it is the disk.
  return slots_.size() == 1 || has_disk() || slots_.front().second;
}

bool ClauseBuilder::has_disk() const { return has(Kind::disk) || slots_.size() > 2; }

bool ClauseBuilder::lacks(const Token& name) const {
  return name.is(Kind::source) ? !has(Kind::source) : !has_disk() && !name.is(Kind::peg);
}

void ClauseBuilder::add_remark(Tokens remark, bool bracketed) {
  const Kinds kinds = remark.kinds();
  const bool states = kinds.has({Kind::state, Kind::several, Kind::empty, Kind::code});
  const bool alone = remark.count(kinds::names) == 1 && remark.count(kinds::prose) == 0;
  const auto disk = std::find_if(slots_.begin(), slots_.end(),
                                 [](const Slot& slot) { return slot.kind == Kind::disk; }) -
                    slots_.begin();
  std::size_t words = 0;
  for (std::size_t i = 0; i < remark.size(); ++i) {
    const Token& token = remark[i];
    words += token.is(kinds::prose) ? 1U : 0U;
    const bool leads = words <= 1 && (!states || is_disk_that_lands(remark, i));
    if (token.is(Kind::step) && clause.number == Clause::unnumbered) clause.number = token.value;
    if (!token.is({kinds::unmarked, Kind::source})) continue;

    const bool may_be_source = slots_.size() == 1 && !token.is(Kind::disk);  // "Disk 1 (A) -> C"
    if (alone && bracketed && takes_second_name(token, true)) {
      slots_.back().second = token.name();
    } else if ((leads && lacks(token)) || (alone && (token.is(Kind::number) || may_be_source))) {
      add_name(token, token.kind, token.name());
    } else if (alone && token.is(Kind::disk) && has(Kind::disk)) {
      slots_[static_cast<std::size_t>(disk)].second = token.name();
    } else if (!states && !token.is({Kind::peg, Kind::source})) {
      // A move that names its disk may talk of others, but not add to them: "to B or C".
      const bool added = !bracketed && (!token.is(Kind::disk) || remark[i - 1].is(Kind::joiner));
      clause.unexplained = clause.unexplained || !has_disk() || added;
    }
  }
  if (!bracketed) clause.wording.after.add(kinds);
  if (kinds.has(Kind::retry)) clause.wording.after.add(Kind::retry);
}

// A peg for each disk: "AAB". Written apart, the log must begin with a tower to be told from moves.
// After another row of names, "1 1 1" is a wrong move.
bool ClauseBuilder::is_position(const Setting& setting) {
  if (std::ssize(slots_) != setting.disks() || slots_.size() < 2 || setting.notation != nullptr ||
      has({kinds::marked, Kind::disk}) || clause.wording.words.has({kinds::prose, Kind::verb})) {
    return false;
  }
  const auto all = [&](auto same) { return std::all_of(slots_.begin(), slots_.end(), same); };
  const Name first = slots_.front().name;
  if (!all([&](const Slot& slot) { return slot.name.type() == first.type(); })) return false;
  const bool run = places_.back().span.offset == places_.front().span.offset;
  const bool may_be_move = !run && first.is(Type::number) && slots_.size() == 2;
  const bool tower = all([&](const Slot& slot) { return slot.name == first; });
  in_log_ = in_log_ || (tower && !may_be_move && last_names_ != slots_.size());
  return !may_be_move && (in_log_ || (run && slots_.size() > 2 && first.is(Type::letter)));
}

// In "A C, A B" or "1 A C 2 A B", after how many names it all repeats.
std::size_t ClauseBuilder::names_per_move(const Setting& setting) const {
  const std::size_t size = slots_.size();
  if (size < 4 || has(kinds::marked) || clause.wording.words.has(Kind::math)) return size;
  if (clause.wording.words.has(Kind::state) && places_[1].gap == Kind::word)
    return size;  // "A has 2, 1"
  const auto repeats = [&](std::size_t period) {
    for (std::size_t i = period; i < size; ++i) {
      if (slots_[i].name.type() != slots_[i - period].name.type() ||
          (i > period && places_[i].gap != places_[i - period].gap)) {
        return false;
      }
    }
    return size >= 2 * period;
  };
  if (!repeats(1)) {
    for (const std::size_t period : {2U, 3U, 4U}) {
      if (repeats(period)) return period;
    }
    return size;
  }
  if (!slots_[0].name.is(Type::number)) return size % 2 == 0 ? 2 : size;
  bool pairs = size % 2 == 0 && size > 4;
  bool triples = size % 3 == 0;
  for (std::size_t i = 0; i < size; ++i) {
    const bool peg = slots_[i].name.value() <= setting.pegs();
    pairs = pairs && peg && (size % 3 != 0 || i % 2 == 0 || slots_[i].name != slots_[i - 1].name);
    triples = triples && (peg || i % 3 == 0);
  }
  return pairs ? 2 : triples ? 3 : size;
}

// "Pick up disk 1 from A." and "Place it on C.", or "from: A" and "to: C" on lines of their own.
bool ClauseBuilder::completes(const Clause& last, const Clauses& out) const {
  if (last.type != Clause::Type::text || last.slots == 0 || last.slots > 2 || slots_.size() > 2 ||
      !has(kinds::marked) || clause.span.line > last_line_ + 1 || clause.wording.aside ||
      clause.number != Clause::unnumbered || last.wording.style == Style::row ||
      Kinds{last.wording.all(), clause.wording.all()}.has(
          {Kind::several, Kind::hedge, Kind::state})) {
    return false;
  }
  Kinds before;
  for (const Slot& slot : out.slots_of(last)) before.add(slot.kind);
  const bool same_disk =
      Kinds(slots_[0].kind).has(kinds::unmarked) && slots_[0].name == out.slots_of(last)[0].name;
  const bool only_source = before == Kinds(Kind::source) && has(Kind::disk);
  if (has(kinds::unmarked) && !same_disk && !only_source) return false;
  if (before.has(Kind::source)) {
    return !before.has(kinds::targets) && !has(Kind::source) && !last.wording.after.has(Kind::to);
  }
  const bool keyed =
      clause.wording.words == Kinds() && last.wording.words == Kinds();  // "disk: 1", "to: C"
  return (has(Kind::source) || (keyed && !before.has(kinds::targets))) &&
         !before.has({kinds::bare_names, Kind::peg}) &&
         !(before.has(kinds::targets) && has(kinds::targets));
}

void ClauseBuilder::append(std::size_t first, std::size_t count, Clauses& out) const {
  Clause& piece = out.all.emplace_back(clause);
  piece.first_slot = static_cast<std::uint32_t>(out.slots.size());
  piece.slots = static_cast<std::uint8_t>(std::min<std::size_t>(count, UINT8_MAX));
  const auto begin = slots_.begin() + static_cast<std::ptrdiff_t>(first);
  out.slots.insert(out.slots.end(), begin, begin + piece.slots);
  if (count == slots_.size()) return;
  const Span from = places_[first].span;
  piece.span = {from.offset, places_[first + count - 1].span.end() - from.offset, from.line};
  piece.number = Clause::unnumbered;
  piece.wording.shape = static_cast<std::uint32_t>(count);
  piece.wording.caption.add(std::exchange(piece.wording.words, {}));
  piece.wording.style = Style::bare;
}

void ClauseBuilder::finish(const Setting& setting, Clauses& out) {
  if (empty()) return;
  Wording& wording = clause.wording;
  if (slots_.empty()) wording.shape = shape_;
  clause.unexplained = clause.unexplained || (disk_in_caption_ && !has_disk());
  const bool wordless = !slots_.empty() && !has(kinds::marked) &&
                        !wording.words.has({kinds::prose, Kind::verb}) &&
                        !wording.after.has(kinds::loose_links);
  if (wording.style == Style::sentence && wordless && !has(Kind::disk)) wording.style = Style::bare;
  if (is_position(setting)) {
    Shown& shown = out.positions.emplace_back();
    shown.by_disk = true;
    for (const Slot& slot : slots_) {
      shown.disks.push_back(
          {{Type::number, setting.disks() - Disk(shown.disks.size())}, slot.name});
    }
    clause.type = Clause::Type::position;
    clause.first_slot = static_cast<std::uint32_t>(out.positions.size() - 1);
    out.all.push_back(clause);
  } else if (!out.all.empty() && completes(out.all.back(), out)) {
    Clause& last = out.all.back();
    const bool repeated =
        Kinds(slots_[0].kind).has(kinds::unmarked) && out.slots_of(last)[0].kind != Kind::source;
    out.slots.insert(out.slots.end(), slots_.begin() + (repeated ? 1 : 0), slots_.end());
    last.slots = static_cast<std::uint8_t>(out.slots.size() - last.first_slot);
    last.span.size = clause.span.end() - last.span.offset;
    last.wording.words.add(wording.words);
    last.wording.shape = mix(last.wording.shape, wording.shape);
    last.wording.style = Style::sentence;
    last.unexplained = last.unexplained || clause.unexplained;
  } else {
    const std::size_t count = names_per_move(setting);
    std::size_t first = 0;
    do {
      append(first, std::min(count, slots_.size() - first), out);
    } while ((first += count) < slots_.size());
  }
  last_line_ = clause.span.line;
  if (!wording.aside) last_names_ = wording.is_wordless() ? slots_.size() : 0;
  clause = {};
  disk_in_caption_ = false;
  drop_names();
}

}  // namespace hanoi::read::free
