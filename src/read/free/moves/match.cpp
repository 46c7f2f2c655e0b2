#include "read/free/moves/match.hpp"

#include <array>
#include <optional>
#include <unordered_map>

#include "notation/text.hpp"
#include "read/free/words/phrases.hpp"
#include "support/lasting.hpp"

namespace hanoi::read::free {
namespace {

using Pegs = MoveRule::Pegs;
using Style = Wording::Style;
using Type = Name::Type;

// clang-format off
constexpr std::array all_move_rules{
  MoveRule{"disk from to", "disk=disk|number|letter|peg from=source|rest|off to=target|rest|onto", "Move disk 1 from A to C"},
  MoveRule{"from to", "from=source to=target|rest|onto", "Move from A to C"},
  MoveRule{"from to disk", "from=source to=target|rest disk=disk|number|letter", "From A to C: disk 1"},
  MoveRule{"from disk to", "from=source disk=disk|number|letter to=target|rest|onto", "From A, move disk 1 to C"},
  MoveRule{"disk to from", "disk=disk|number|letter to=target|rest from=source", "Move disk 1 to C from A"},
  MoveRule{"to from", "to=target|number|letter|peg from=source", "C <- A", Pegs::alike},
  MoveRule{"to from disk", "to=target|number|letter|peg from=source disk=disk|number|letter", "to C from A: disk 1", Pegs::alike},
  MoveRule{"to disk from", "to=target disk=disk|number|letter from=source", "to: C, disk: 1, from: A"},
  MoveRule{"arrow", "from=number|letter|peg to=target", "A -> C", Pegs::alike},
  MoveRule{"disk and arrow", "disk=disk|number|letter|peg from=number|letter|peg to=target", "1: A -> C", Pegs::alike},
  MoveRule{"arrow and disk", "from=number|letter|peg to=target disk=disk|number|letter", "A -> C [1]", Pegs::alike},
  MoveRule{"disk on the arrow", "from=number|letter|peg disk=disk|number|letter to=target", "A --1--> C", Pegs::alike},
  MoveRule{"disk and back arrow", "disk=disk|number|letter to=number|letter|peg from=source", "Disk 1: C <- A", Pegs::alike},
  MoveRule{"two arrows", "disk=disk|number from=target to=target", "1 -> A -> C", Pegs::unlike_the_disk},
  MoveRule{"disk between arrows", "from=letter|peg disk=target to=target", "A -> 1 -> C", Pegs::unlike_the_disk},
  MoveRule{"disk and mixed pegs", "disk=disk from=number|letter|peg to=target", "Disk 1: 1 to peg 3"},
  MoveRule{"disk from, and a peg", "disk=disk|number|letter from=source to=number|letter|peg", "disco 1 da A in C", Pegs::alike},
  MoveRule{"from, and a peg", "from=source to=number|letter|peg", "Move disk from A C", Pegs::alike},
  MoveRule{"disk on top, to", "disk=disk from=onto to=target", "Move disk 1, on top of A, to C"},
  MoveRule{"destination only", "disk=disk|number|letter to=target", "Move disk 1 to C"},
  MoveRule{"put on", "disk=disk|number|letter to=rest|onto", "Put disk 1 on C", Pegs::commanded},
  MoveRule{"plan off a disk", "disk=disk from=disk to=disk|number|letter|peg", "(move d1 d2 peg3)"},
  MoveRule{"plan onto a disk", "disk=disk from=number|letter|peg to=disk", "(move d1 peg1 d3)"},
  MoveRule{"triple", "disk=disk|number|letter from=number|letter|peg to=number|letter|peg", "1 A C", Pegs::alike},
  MoveRule{"triple, disk last", "from=number|letter|peg to=number|letter|peg disk=disk|number|letter", "A C 1", Pegs::alike},
  MoveRule{"triple, disk between", "from=letter|peg disk=disk|number to=letter|peg", "A 1 C", Pegs::alike},
  MoveRule{"pair", "from=number|letter|peg to=number|letter|peg", "A C", Pegs::alike},
  MoveRule{"disk and peg", "disk=disk|number to=letter|peg", "1 C\n2 B\n1 B", Pegs::after_disks},
};
// clang-format on

constexpr std::size_t most_names = 8;  // a move, its step, and a few numbers beside them
constexpr std::size_t absent = most_names;

struct Compiled {
  explicit Compiled(const MoveRule& rule) : name(rule.name), pegs(rule.pegs) {
    for (const std::string_view element : split(rule.pattern, ' ')) {
      const std::string_view field = element.substr(0, element.find('='));
      (field == "disk" ? disk : field == "from" ? from : to) = size;
      kinds.at(size++) = kinds_named(element.substr(field.size() + 1));
    }
  }

  const char* name;
  Pegs pegs;
  std::array<Kinds, 3> kinds;
  std::size_t size = 0;
  std::size_t disk = absent;  // where each stands
  std::size_t from = absent;
  std::size_t to = absent;
};

// What the lines of one shape have in one place.
struct Column {
  std::size_t lines = 0;
  std::size_t ups = 0;
  std::size_t repeats = 0;
  std::size_t ones = 0;
  std::uint32_t letters = 0;  // a bit for each
  Name last;

  void add(Name name) {
    ups += lines++ > 0 && name.value() == last.value() + 1 ? 1U : 0U;
    repeats += name == last ? 1U : 0U;
    ones += name.value() == 1 ? 1U : 0U;
    letters |= name.is(Type::letter) ? 1U << name.value() : 0;
    last = name;
  }

  // Disks go up by one on up to three lines in four, as in 1 2 3 4 1 on four pegs.
  [[nodiscard]] bool counts_up() const {
    return lines == 1 ? last.value() <= 1 : 4 * ups > 3 * (lines - 1);
  }
  // Steps go up on more than half, even if they begin again in each phase.
  [[nodiscard]] bool jumps_about() const {
    return ones > 1 && 4 * ones > lines && 2 * ups < lines && 2 * repeats < lines - 1;
  }
  [[nodiscard]] bool is_constant() const { return repeats + 1 == lines; }
};

// The numbers in front of all lines, of whatever shape.
using Numbering = Column;

struct Shape {
  Column number;  // in front of the line
  std::array<Column, most_names> names;
};

constexpr std::uint32_t letter_bits(std::string_view letters) {
  std::uint32_t bits = 0;
  for (const char letter : letters) bits |= 1U << (letter - 'A');
  return bits;
}

// Takes names away from a clause, each for a reason, until a rule matches the rest.
class MoveFinder {
 public:
  MoveFinder(const Clause& clause, std::span<const Slot> slots, const Shape& shape,
             const Numbering& numbering, const Setting& setting)
      : wording_(&clause.wording), setting_(&setting) {
    for (const Slot& slot : slots) named_.add(slot.kind);
    // "Move 2: A -> C" names a disk, if the lines around it are not numbered 1, 2, 3.
    number_is_disk_ = clause.number != Clause::unnumbered && shape.number.jumps_about() &&
                      numbering.jumps_about() && !named_.has(Kind::disk) &&
                      slots.size() < most_names &&
                      (slots.size() == 2 || (slots.size() == 3 && shape.names[0].counts_up()));
    const std::size_t place = number_is_disk_ ? slots.size() - 2 : most_names;
    for (std::size_t i = 0; i < slots.size(); ++i) {
      if (i == place) add({{Type::number, clause.number}, {}, Kind::number}, shape.number);
      add(slots[i], shape.names[i]);
    }
    if (size_ == 2) tell_disks_from_pegs();
    find_step(clause.number != Clause::unnumbered && !number_is_disk_, numbering);
  }

  bool read(Item& item) const {
    const auto counts_disks = [&](std::size_t i) {
      return slots_[i].name.is(Type::amount) && columns_[i]->is_constant();
    };
    const auto is_step = [&](std::size_t i) { return i == step_ || counts_disks(i); };
    const auto is_row_number = [&](std::size_t i) {
      return i < 2 && slots_[i].kind == Kind::number && columns_[i]->lines > 2 &&
             columns_[i]->counts_up();
    };
    const auto is_prefix = [&](std::size_t i) {
      return i < explicit_disk() && slots_[i].kind != Kind::peg &&
             !kinds::marked.has(slots_[i].kind);
    };
    const auto is_wording = [&](std::size_t i) {
      return slots_[i].kind == Kind::number && columns_[i]->is_constant() &&
             (i > 2 || named_.has(kinds::marked));
    };
    return (surely_step_ && read_without(is_step, item)) || read_without(counts_disks, item) ||
           read_without(is_step, item) ||
           read_without([&](std::size_t i) { return is_wording(i) && i != step_; }, item) ||
           read_without([&](std::size_t i) { return is_wording(i) || is_step(i); }, item) ||
           read_without(is_row_number, item) ||
           (named_.has(kinds::marked) && read_without(is_prefix, item)) || read_marked(item);
  }

 private:
  void add(const Slot& slot, const Column& column) {
    slots_[size_] = slot;
    columns_[size_++] = &column;
  }

  // Where the name that is called a disk stands; 0 if there is none.
  [[nodiscard]] std::size_t explicit_disk() const {
    std::size_t i = 0;
    while (i < size_ && slots_[i].kind != Kind::disk) ++i;
    return i < size_ ? i : 0;
  }

  // "A -> R" moves disk A if only L, M and R are moved to, and "disk A to C" leaves peg A if A is.
  void tell_disks_from_pegs() {
    const std::uint32_t first = columns_[0]->letters;
    const std::uint32_t second = columns_[1]->letters;
    if (!slots_[0].name.is(Type::letter) || slots_[1].kind != Kind::target) return;
    if ((first & letter_bits("A")) != 0 && (second & letter_bits("LMRXYZ")) != 0 &&
        (second & letter_bits("ABSD")) == 0) {
      slots_[0].kind = Kind::disk;
    } else if (slots_[1].name.is(Type::letter) && (first & second) != 0 && !slots_[1].spelled &&
               (second & letter_bits("LMR")) == 0) {
      slots_[0].kind = Kind::letter;
    }
  }

  // Numbers that count up are steps. If the line would be a move with them too, they must be set
  // off from it, or pass the largest disk.
  void find_step(bool numbered, const Numbering& numbering) {
    const bool in_numbering = !numbered && !number_is_disk_ && slots_[0].label &&
                              numbering.lines > 2 && numbering.counts_up();
    const auto counts_up = [&](std::size_t i) {
      return slots_[i].kind == Kind::number &&
             (columns_[i]->counts_up() || (i == 0 && in_numbering));
    };
    const std::size_t lines = columns_[0]->lines;
    while (step_ < size_ && !counts_up(step_)) ++step_;
    const bool too_few_to_tell =
        (lines < 3 && named_.has(kinds::marked)) || slots_[0].name.is(Type::fraction);
    if (step_ == size_ && slots_[0].kind == Kind::number && too_few_to_tell &&
        wording_->style != Style::tuple)
      step_ = 0;
    if (lines == 1 && !named_.has(kinds::marked) && !slots_[0].label) step_ = size_;
    surely_step_ = !numbered && step_ == 0 && counts_up(0) &&
                   ((slots_[0].label && (lines > 1 || !named_.has(Kind::target) || size_ > 3)) ||
                    lines > static_cast<std::size_t>(std::max(setting_->disks(), 3)));
  }

  // A move that says "from" and "to" stands, whatever else is in the line. A number before its disk
  // is a label, and a peg is a description; any other name is unexplained.
  bool read_marked(Item& item) const {
    if (!named_.has(Kind::source) || !named_.has(Kind::target)) return false;
    std::size_t disk = size_;
    for (std::size_t i = 0; i < size_ && !Kinds(slots_[i].kind).has(kinds::marked); ++i) {
      if (slots_[i].kind == Kind::disk || (!named_.has(Kind::disk) && slots_[i].kind != Kind::peg))
        disk = i;
    }
    const auto is_extra = [&](std::size_t i) {
      return i != disk && !Kinds{Kind::source, Kind::target}.has(slots_[i].kind) &&
             (slots_[i].kind != Kind::disk || (i < disk && disk < size_));
    };
    if (!read_without(is_extra, item)) return false;
    for (std::size_t i = 0; i < size_; ++i) {
      const bool label = i < disk && named_.has(Kind::disk) && slots_[i].kind != Kind::disk;
      item.unexplained =
          item.unexplained ||
          (is_extra(i) && !label && Kinds{kinds::bare_names, Kind::disk}.has(slots_[i].kind));
    }
    return true;
  }

  template <class Drop>
  bool read_without(Drop drop, Item& item) const {
    std::array<const Slot*, most_names> rest{};
    std::size_t size = 0;
    for (std::size_t i = 0; i < size_; ++i) {
      if (!drop(i)) rest[size++] = &slots_[i];
    }
    static const auto& compiled =
        lasting(std::vector<Compiled>(all_move_rules.begin(), all_move_rules.end()));
    const auto rule = std::find_if(compiled.begin(), compiled.end(), [&](const Compiled& c) {
      return c.size == size && fits(c, rest.data());
    });
    if (rule == compiled.end()) return false;
    fill(*rule, rest.data(), item);
    if (number_is_disk_) item.step.number = Clause::unnumbered;
    if (step_ < size_ && drop(step_) && slots_[step_].name.is(Type::number) &&
        !item.step.numbered()) {
      item.step.number = slots_[step_].name.value();
    }
    return true;
  }

  [[nodiscard]] bool fits(const Compiled& rule, const Slot* const* slots) const {
    for (std::size_t i = 0; i < rule.size; ++i) {
      if (!rule.kinds[i].has(slots[i]->kind)) return false;
    }
    // "From the moon to C" does not leave its source out.
    if (rule.from == absent && wording_->words.has(Kind::from)) return false;
    if (rule.pegs == Pegs::unlike_the_disk) {
      return slots[rule.disk]->kind == Kind::disk ||
             slots[rule.disk]->name.type() != slots[rule.to]->name.type();
    }
    if (rule.pegs == Pegs::after_disks) {
      return !wording_->words.has(Kind::state) &&
             columns_[static_cast<std::size_t>(slots[rule.disk] - slots_.data())]->jumps_about();
    }
    if (rule.pegs == Pegs::commanded) return wording_->words.has(Kind::verb);
    return rule.pegs == Pegs::any ||
           are_alike(*slots[std::min(rule.from, rule.to)], *slots[std::max(rule.from, rule.to)]);
  }

  [[nodiscard]] bool are_alike(const Slot& a, const Slot& b) const {
    const auto is_peg = [&] {
      return Kinds{kinds::marked, Kind::peg}.has(a.kind) || !a.name.is_symbol() || is_label(a.name);
    };
    if (a.name.type() == b.name.type()) return a.name.is(Type::letter) || !b.spelled || is_peg();
    // Without a word between them, "Peg 0: the source" is a legend.
    return Kinds(b.kind).has(kinds::marked) && is_peg();
  }

  [[nodiscard]] bool is_label(Name name) const {
    const char letter = static_cast<char>('A' + name.value());
    return setting_->labels->chosen() &&
           (name.is(Type::letter)
                ? setting_->labels->find({&letter, 1}) ||
                      setting_->labels->find_initial({&letter, 1})
                : setting_->labels->find(std::to_string(name.value())).has_value());
  }

  static void fill(const Compiled& rule, const Slot* const* slots, Item& item) {
    static constexpr Slot none{{}, {}, Kind::end};
    const Slot& disk = rule.disk == absent ? none : *slots[rule.disk];
    const Slot& from = rule.from == absent ? none : *slots[rule.from];
    const Slot& to = *slots[rule.to];
    Step& step = item.step;
    step.names = {disk.name, from.name, to.name};
    step.second_names = {disk.second, from.second, to.second};
    step.from_disk = from.kind == Kind::disk || from.kind == Kind::off ||
                     (from.kind == Kind::onto && !from.name.is(Type::letter));
    step.to_disk = to.kind == Kind::disk || to.kind == Kind::onto;
    step.bare_disk = disk.name && disk.kind != Kind::disk;
    step.bare_source = kinds::bare_names.has(from.kind);
    step.bare_pegs = !Kinds{from.kind, to.kind}.has(kinds::marked);
    step.planned = step.bare_pegs && disk.kind == Kind::disk;
    step.foreign = item.wording.words.has(Kind::word);
    item.rule = rule.name;
    item.names = static_cast<std::uint8_t>(rule.size);
    const bool broken =
        disk.name.is(Type::fraction) || from.name.is(Type::fraction) || to.name.is(Type::fraction);
    item.type = broken ? Item::Type::broken : Item::Type::move;
  }

  const Wording* wording_;
  const Setting* setting_;
  std::array<Slot, most_names> slots_;
  std::array<const Column*, most_names> columns_;
  std::size_t size_ = 0;
  Kinds named_;
  std::size_t step_ = 0;  // the name that may number the step; size_ if none does
  bool surely_step_ = false;
  bool number_is_disk_ = false;
};

// What a clause is if it is no move.
Item::Type type_of(const Wording& wording, Kinds named, std::size_t names, bool numbered) {
  const Kinds words{wording.words, wording.after};
  const bool linked = Kinds{words, named}.has({kinds::loose_links, kinds::marked});
  const bool acts = wording.command || linked;
  // "hanoi(3, A, C, B)" is a call of the recursion.
  if (wording.style == Style::tuple && names == 4 && wording.words.has({kinds::prose, Kind::verb}))
    return Item::Type::several;
  if (words.has(Kind::several)) {
    const bool moves = acts || words.has(Kind::verb) || names > 0 || wording.style == Style::row;
    return moves ? Item::Type::several : Item::Type::prose;
  }
  if (names == 1 && named.has(Kind::number) && wording.whole_line && !acts && !numbered &&
      !wording.all().has(kinds::prose))
    return Item::Type::count;
  const bool sends = words.has(Kind::verb) && named.has(Kind::target);
  if (!wording.command && words.has({Kind::state, Kind::empty, Kind::math}))
    return sends ? Item::Type::unclear : Item::Type::prose;
  // "Disk 2 on C" says where it is, but "then disk 2 on C" may put it there.
  if (!wording.command && named.has({Kind::rest, Kind::onto}))
    return words.has({Kind::verb, Kind::joiner}) ? Item::Type::unclear : Item::Type::prose;
  const bool terse = !(acts ? wording.words : words).has(kinds::prose) && !wording.is_supposed();
  if (names > 0) return terse ? Item::Type::broken : Item::Type::unclear;
  if (!wording.command) return Item::Type::prose;
  return terse && (linked || !words.has(kinds::prose)) ? Item::Type::broken
         : linked                                      ? Item::Type::unclear
                                                       : Item::Type::prose;
}

class Matcher {
 public:
  Matcher(const Clauses& clauses, const Setting& setting) : clauses_(&clauses), setting_(&setting) {
    for (const Clause& clause : clauses.all) {
      if (clause.slots < 2 || clause.slots > most_names) continue;
      Shape& shape = shape_of(clause);
      const Slot& first = clauses.slots_of(clause).front();
      if (clause.number != Clause::unnumbered) {
        shape.number.add({Type::number, clause.number});
        numbering_.add(shape.number.last);
      } else if (first.kind == Kind::number && first.label) {
        numbering_.add(first.name);
      }
      Column* column = shape.names.data();
      for (const Slot& slot : clauses.slots_of(clause)) column++->add(slot.name);
    }
  }

  void match(const Clause& clause, Item& item) {
    constexpr std::array types{Item::Type::prose,     Item::Type::position,  Item::Type::drawing,
                               Item::Type::dots,      Item::Type::fence,     Item::Type::header,
                               Item::Type::list_open, Item::Type::list_close};
    item.step.span = clause.span;
    item.step.number = clause.number;
    item.wording = clause.wording;
    item.position = clause.first_slot;
    item.names = clause.slots;
    item.type = types[static_cast<std::size_t>(clause.type)];
    item.unexplained = clause.unexplained;
    if (clause.type != Clause::Type::text) return;
    const std::span<const Slot> slots = clauses_->slots_of(clause);
    Kinds named;
    for (const Slot& slot : slots) named.add(slot.kind);
    item.named = named;
    const Kinds words{clause.wording.words,
                      named.has(kinds::marked) ? Kinds() : clause.wording.after};
    // "B has 3, 2" is a stack.
    const bool states = clause.wording.words.has(Kind::state) && !named.has(kinds::marked) &&
                        !clause.wording.words.has(Kind::verb);
    const bool may_be_move = !states && slots.size() > 1 && slots.size() <= most_names &&
                             !words.has({Kind::several, Kind::math});
    if (may_be_move &&
        MoveFinder(clause, slots, shape_of(clause), numbering_, *setting_).read(item)) {
      item.mention = named.has(Kind::disk) ? item.step.names.disk : Name();
      return;
    }
    item.type = type_of(clause.wording, named, slots.size(), item.step.numbered());
    const auto disk = std::find_if(slots.begin(), slots.end(), [&](const Slot& slot) {
      return slot.kind == Kind::disk || item.is(Item::Type::count);
    });
    if (disk != slots.end()) item.mention = disk->name;
  }

 private:
  Shape& shape_of(const Clause& clause) {
    const std::uint32_t key = mix(clause.wording.shape, clause.slots);
    if (latest_ == nullptr || key != key_) latest_ = &shapes_[key_ = key];
    return *latest_;
  }

  const Clauses* clauses_;
  const Setting* setting_;
  std::unordered_map<std::uint32_t, Shape> shapes_;
  Numbering numbering_;
  std::uint32_t key_ = 0;  // of the latest shape, which is nearly always the next too
  Shape* latest_ = nullptr;
};

}  // namespace

std::span<const MoveRule> move_rules() { return all_move_rules; }

std::vector<Item> match(const Clauses& clauses, const Setting& setting) {
  Matcher matcher(clauses, setting);
  std::vector<Item> items(clauses.all.size());
  for (std::size_t i = 0; i < items.size(); ++i) matcher.match(clauses.all[i], items[i]);
  return items;
}

}  // namespace hanoi::read::free
