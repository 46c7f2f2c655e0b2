#include "check/read/tuple.hpp"

#include <algorithm>
#include <array>

namespace hanoi::read {
namespace {

constexpr std::size_t longest_leaf = 256;

// The letters by which programs count disks.
bool is_variable(const Token& t) {
  return t.is(Kind::letter) && !t.upper && (t.hash == 'n' || t.hash == 'k' || t.hash == 'i');
}

bool is_separator(const Token& t) {
  return t.is(Kind::comma) || t.is(Kind::tab) || t.is(Kind::bar) || t.is(Kind::dash) ||
         t.is(Kind::semicolon);
}

// "peg", "disk", and the d of "d1" only say what kind of value follows.
bool is_tag(Tokens t, std::size_t i) {
  return t[i].is(Word::peg) || t[i].is(Word::disk) ||
         (t[i].is(Kind::letter) && t[i + 1].is(Kind::number) && t[i + 1].joined);
}

// The values of tokens that hold nothing else. "AC" counts as two.
bool collect_values(Tokens t, int pegs, std::vector<Token>& values) {
  for (std::size_t i = 0; i < t.size(); ++i) {
    if (is_tag(t, i) || is_separator(t[i]) || t[i].is(Kind::newline)) continue;
    if (is_value(t[i])) {
      values.push_back(t[i]);
    } else if (t[i].is(Word::two_letters) &&
               (t[i].upper || std::max(t[i].value / 26, t[i].value % 26) < std::min(pegs, 4))) {
      for (const int letter : {t[i].value / 26, t[i].value % 26}) {
        values.push_back({.kind = Kind::letter,
                          .value = letter,
                          .offset = t[i].offset,
                          .size = t[i].size,
                          .line = t[i].line});
      }
    } else {
      return false;
    }
  }
  return true;
}

// (from, to), (disk, from, to) or (step, disk, from, to).
Item from_values(Tokens values, Tokens place, Shape shape) {
  Item item = Item::at(place, Item::Type::move, shape);
  item.wording = static_cast<std::uint16_t>(values.size());
  if (values.size() < 2 || values.size() > 4) {
    item.type = Item::Type::broken;
    item.incomplete = values.size() < 2;
    return item;
  }
  constexpr std::array roles{Role::step, Role::disk, Role::from, Role::to};
  for (std::size_t i = 0; i < values.size(); ++i) {
    set_field(item, roles[4 - values.size() + i], values.from(i).first(1));
  }
  if (values.size() == 2 && item.from.type != item.to.type) {
    item.type = Item::Type::broken;
    item.incomplete = values[0].is(Kind::number);
  }
  return item;
}

bool is_stack(Tokens values) {
  const auto on_top = [](const Token& below, const Token& above) {
    return !below.is(Kind::number) || !above.is(Kind::number) || below.value <= above.value ||
           above.value < 1;
  };
  return std::adjacent_find(values.begin(), values.end(), on_top) == values.end();
}

// How many values make a move, where several moves share a line; 0 if they do not divide evenly.
std::size_t arity(Tokens clause, Tokens values, int pegs) {
  // "A C, A B" and "A,C A,B": the first separator that differs ends the first move.
  std::vector<Kind> gaps;
  Kind gap = Kind::end;
  for (std::size_t i = 0; i < clause.size() && gaps.size() < 5; ++i) {
    if (is_separator(clause[i])) gap = clause[i].kind;
    if (is_value(clause[i]) && !is_tag(clause, i)) gaps.push_back(std::exchange(gap, Kind::end));
  }
  for (std::size_t i = 2; i < gaps.size(); ++i) {
    if (gaps[i] != gaps[1] && values.size() >= 2 * i) return i;
  }
  const auto numeric = [&](std::size_t i) {
    return values[i].is(Kind::number) || values[i].is(Kind::fraction);
  };
  if (!numeric(0) && !(values.size() % 3 == 0 && values[0].kind != values[1].kind)) {
    return values.size() == 3 ? 3 : 2;
  }
  if (values.size() <= 4) return values.size();
  if (!numeric(1)) return 3;
  if (!numeric(2)) return 4;
  bool pairs = values.size() % 2 == 0;
  for (std::size_t i = 0; i < values.size() && values.size() % 3 == 0; i += 2) {
    pairs = pairs && values[i].value != values[i + 1].value && values[i].value <= pegs;
  }
  return pairs ? 2 : values.size() % 3 == 0 ? 3 : 0;
}

Role role_of_word(const Token& t) {
  // fromPeg, toRod, diskId
  for (const char* tail : {"peg", "rod", "pole", "tower", "id", "number", "size"}) {
    if (t.hash == hash_of(tail, hash_of("from"))) return Role::from;
    if (t.hash == hash_of(tail, hash_of("to"))) return Role::to;
    if (t.hash == hash_of(tail, hash_of("disk"))) return Role::disk;
  }
  if (t.is(Word::step) || t.is(Word::move) || t.is(Kind::comment)) return Role::step;
  if (t.is(Word::disk) || t.hash == hash_of("size")) return Role::disk;
  if (t.is(Word::to) || (t.is(Word::role) && t.value == 2)) return Role::to;
  if (t.is(Word::from) || (t.is(Word::role) && t.value == 0)) return Role::from;
  return Role::none;
}

constexpr unsigned bit_of(Role role) { return 1U << static_cast<unsigned>(role); }

// The first `size` tokens are an object without its closing brace; `roles` has a bit for each key.
std::optional<Match<Item>> close_object(Tokens t, std::size_t size, unsigned roles, Item item) {
  constexpr unsigned pegs = bit_of(Role::from) | bit_of(Role::to);
  const Tokens inside = t.first(size);
  const bool lone_disk =
      (roles & bit_of(Role::disk)) != 0 && !inside.has(is_link) && inside.count(Kind::open) == 1;
  if ((roles & pegs) == 0 && !lone_disk) return std::nullopt;
  item.stand_at(t.first(size + 1));
  item.shape = Shape::object;
  if ((roles & pegs) != pegs) item.type = Item::Type::broken;
  item.incomplete = t[size].is(Kind::end);
  return Match<Item>{item, std::min(size + 1, t.size())};
}

}  // namespace

std::size_t leaf_size(Tokens t) {
  for (std::size_t i = 1; i < longest_leaf; ++i) {
    if (t[i].is(Kind::close)) return t[i].value == t[0].value ? i + 1 : 0;
    if (t[i].is(Kind::open) || t[i].is(Kind::end) || t[i].is(Kind::fence)) break;
  }
  return 0;
}

void set_field(Item& item, Role role, Tokens value) {
  const Token* found = nullptr;
  int count = 0;
  for (std::size_t i = 0; i < value.size(); ++i) {
    if (value[i].is(Kind::open) && count > 0) break;  // a gloss: "1 (smallest)"
    if (is_tag(value, i) || value[i].is(Kind::tab) || value[i].is(Kind::newline) ||
        (role == Role::step && !is_value(value[i]))) {
      continue;
    }
    found = &value[i];
    ++count;
  }
  const Token token = count == 1 ? *found : Token();
  if (role == Role::step && token.is(Kind::number)) {
    item.prefix = token.value;
    item.prefix_is = Item::Prefix::step;
  } else if (role == Role::disk && (token.is(Kind::number) || token.is(Kind::letter) ||
                                    (token.is(Word::size) && token.value > 0))) {
    item.disk = token.is(Kind::letter) ? token.value + 1 : token.value;
  } else if ((role == Role::from || role == Role::to) && name_of(token)) {
    (role == Role::from ? item.from : item.to) = name_of(token);
  } else if (role != Role::step && role != Role::none) {
    // "Red" names a disk in a way that cannot be checked, like leaving it out.
    const bool described = role == Role::disk && token.is(Kind::word);
    if (!described) item.type = Item::Type::broken;
    item.incomplete = item.incomplete || count == 0;
  }
}

Role role_of(Tokens words) {
  Role role = Role::none;
  for (const Token& token : words) {
    if (token.is(Kind::open)) break;
    const Role own = role_of_word(token);
    if (token.is(Kind::number) || (own >= Role::from && role >= Role::from && own != role))
      return Role::none;
    role = std::max(role, own);
  }
  return words.size() <= 6 ? role : Role::none;
}

std::optional<Item> read_tuple(Tokens bracket) {
  std::vector<Token> values;
  const Tokens inside = bracket.first(bracket.size() - 1).from(1);
  if (!collect_values(inside, 0, values) || values.size() < 2 || values.size() > 4) return {};
  // ["AC", "AB"] is a list of moves, (n-1) is arithmetic, and [n, source, target] is code.
  const bool dashed = inside.has(
      [](const Token& t) { return t.is(Kind::dash) || t.is(Kind::semicolon) || t.is(Kind::bar); });
  const bool variable = is_variable(values[0]) && (dashed || values.size() > 2);
  if ((values.size() == 4 && values[0].is(Kind::letter)) || variable ||
      (dashed && (values.size() > 2 || values[0].kind != values[1].kind))) {
    return std::nullopt;
  }
  return from_values(values, bracket, Shape::tuple);
}

std::optional<Item> read_plan_step(Tokens bracket) {
  const bool other_action = bracket[1].is(Kind::word) && bracket[2].hash == 'd' &&
                            bracket[3].joined && bracket.size() > 7;
  if (!bracket[0].opens('(') || (!bracket[1].is(Word::move) && !other_action)) return std::nullopt;
  std::vector<Name> objects;
  for (std::size_t i = 2; i + 1 < bracket.size(); ++i) {
    if (is_tag(bracket, i) || bracket[i].is(Kind::dash)) continue;
    if (!is_value(bracket[i])) return std::nullopt;
    const Token& tag = bracket[bracket[i - 1].is(Kind::dash) ? i - 2 : i - 1];
    const bool disk =
        tag.is(Word::disk) || (tag.is(Kind::letter) && tag.value == 'd' - 'a' && bracket[i].joined);
    objects.push_back(name_of(bracket[i]));
    if (disk && bracket[i].is(Kind::number)) objects.back().type = Name::Type::disk;
  }
  // "(move 64)" is a gloss.
  if (objects.empty() || (objects.size() == 1 && objects[0].type != Name::Type::disk)) return {};
  Item item = Item::at(bracket, Item::Type::broken, Shape::plan);
  const bool named = objects[0].type == Name::Type::disk || objects[0].type == Name::Type::number;
  if (objects.size() == 3 ? named : objects.size() == 2 && objects[0].type != Name::Type::disk) {
    if (objects.size() == 3) item.disk = objects[0].value;
    item.from = objects[objects.size() - 2];
    item.to = objects.back();
    if (item.from && item.to && bracket[1].is(Word::move)) item.type = Item::Type::move;
  }
  return item;
}

std::optional<Match<Item>> read_object(Tokens t) {
  if (!t[0].opens('{')) return std::nullopt;
  Item item;
  unsigned seen = 0;
  std::size_t key = 1;
  std::size_t colon = 0;
  int depth = 0;
  for (std::size_t i = 1; i < longest_leaf && depth <= 2; ++i) {
    const bool ends = t[i].is(Kind::end) || (depth == 0 && t[i].is(Kind::close));
    if (t[i].is(Kind::open) && (colon == 0 || (++depth > 1 && t[i].opens('{')))) break;
    if (t[i].is(Kind::close) && !ends) --depth;
    if (depth == 0 && t[i].is(Kind::colon) && colon == 0) colon = i;
    if (!ends && (depth > 0 || !t[i].is(Kind::comma))) continue;
    const Tokens name = t.first(colon).from(key);
    // With a list of moves inside, "from" and "to" describe the puzzle.
    if (name.has([](const Token& w) { return w.hash == hash_of("moves"); })) break;
    const Role role = colon == 0 ? Role::none : role_of(name);
    if ((seen & bit_of(role)) == 0) set_field(item, role, t.first(i).from(colon + 1));
    seen |= bit_of(role);
    if (ends) return close_object(t, i, seen, item);
    key = i + 1;
    colon = 0;
  }
  return std::nullopt;
}

std::optional<Match<Stacks>> read_stacks(Tokens t, Board board) {
  const bool wrapped = leaf_size(t) == 0;
  Stacks stacks;
  std::vector<Disk> disks;
  std::size_t i = wrapped ? 1 : 0;
  for (int peg = 0; peg < board.pegs; ++peg) {
    // Between the brackets there is at most a peg's name.
    for (int gap = 0;
         gap < 6 && !t[i].is(Kind::open) && !t[i].is(Kind::close) && (wrapped || !t[i].ends_line());
         ++gap)
      ++i;
    if (!t[i].is(Kind::open)) return std::nullopt;
    stacks.emplace_back();
    for (++i; t[i].is(Kind::number) || t[i].is(Kind::comma); ++i) {
      if (t[i].is(Kind::number)) stacks.back().push_back(disks.emplace_back(t[i].value));
    }
    if (!t[i++].is(Kind::close)) return std::nullopt;
  }
  while (wrapped && (t[i].is(Kind::comma) || t[i].is(Kind::newline))) ++i;
  if (wrapped ? !t[i++].is(Kind::close) : t[i + (t[i].is(Kind::comma) ? 1 : 0)].is(Kind::open))
    return std::nullopt;
  // Moves would repeat a number or hold a 0, and each would have two values or three.
  std::sort(disks.begin(), disks.end());
  const bool distinct = std::adjacent_find(disks.begin(), disks.end()) == disks.end();
  const auto not_a_move = [](const auto& stack) { return stack.size() < 2 || stack.size() > 3; };
  const bool empty =
      std::any_of(stacks.begin(), stacks.end(), [](const auto& s) { return s.empty(); });
  if (!disks.empty() && disks.front() < 1) return std::nullopt;
  if (!distinct && !empty && std::count_if(stacks.begin(), stacks.end(), not_a_move) < 2) return {};
  return Match<Stacks>{std::move(stacks), i};
}

bool read_bare(Tokens clause, Board board, std::vector<Item>& found) {
  std::vector<Token> collected;
  if (!collect_values(clause, board.pegs, collected) || collected.empty()) return false;
  const Tokens values(collected);
  if (is_variable(values[0]) && values.size() > 2) return true;
  if (values.size() == 1) {
    const bool count = values[0].is(Kind::number) && !clause[0].is(Kind::word);
    Item& item = found.emplace_back(
        Item::at(clause, count ? Item::Type::count : Item::Type::doubtful, Shape::bare));
    item.prefix = values[0].value;
    item.incomplete = true;
    return true;
  }
  // "Peg A 3 2 1" and "3 2 | 1 |" show stacks.
  const bool labelled =
      clause[0].is(Word::peg)
          ? values.size() > 2
          : !values[0].is(Kind::number) && values[1].is(Kind::number) && values.size() > 2;
  if (is_stack(values.from(labelled ? 1 : 0)) && (values.size() > 3 || labelled)) return true;
  // "A B C" stands under a picture.
  const auto in_order = [&](const Token& v) {
    return v.is(Kind::letter) && v.value == &v - &values[0];
  };
  if (std::ssize(values) == board.pegs && values.all(in_order)) return true;
  const std::size_t size = arity(clause, values, board.pegs);
  if (size == 0 || values.size() <= size) {
    Item& item = found.emplace_back(from_values(values, clause, Shape::bare));
    if (size == 0) item.type = Item::Type::doubtful;
    const bool spread_out = clause.has(Kind::bar) || item.size > 4 * values.size();
    item.hedged = is_stack(values) || (spread_out && values.all(Kind::number)) ||
                  (values.size() == 2 && !values[0].is(Kind::number) && values[1].is(Kind::number));
    return true;
  }
  for (std::size_t i = 0; i < values.size(); i += size) {
    const Tokens move = values.from(i).first(size);
    found.push_back(from_values(move, move, Shape::bare));
  }
  return true;
}

}  // namespace hanoi::read
