#include "check/read/broken.hpp"

namespace hanoi::read {
namespace {

constexpr std::size_t longest = 24;

Item broken(Tokens t) {
  Item item = Item::at(t, Item::Type::broken, t.has(is_arrow) ? Shape::arrow : Shape::sentence);
  const bool has_target = t.has(is_link) && is_value(t.back());
  item.incomplete = t.count(is_value) < 2 && !t.has(Kind::fraction) && !has_target;
  if (t.has(is_disk)) item.disk = t[t.find(is_disk)].value;
  if (has_target) item.to = name_of(t.back());
  item.wordy = t[1].is(Word::filler);
  return item;
}

Item as(Item::Type type, Item item) {
  item.type = type;
  return item;
}

// "A ->", "Disk 2 -> C", "2 to": a value or a disk, and half a link.
bool is_terse_move(Tokens t) {
  const bool counts_something = t[0].is(Kind::number) && t[1].is(Kind::word) && !is_link(t[1]);
  const bool linked = t.has(is_arrow) || is_link(t[1]) || t[1].is(Word::from);
  return (is_value(t[0]) || is_disk(t[0]) || is_arrow(t[0])) && !counts_something && linked &&
         !(is_disk(t[0]) && t[1].hash == hash_of("on")) && (t.has(is_value) || t.has(is_disk));
}

// "Swap disk 1 and disk 2" is some action, which matters if it has a number in the list.
std::optional<Item> read_action(Tokens t) {
  const bool acts = t[0].is(Word::unknown) && t[0].is(Kind::word) &&
                    (is_disk(t[1]) || (t[1].is(Word::many) && is_numeric(t[2])));
  return acts ? std::optional(as(Item::Type::outline, broken(t))) : std::nullopt;
}

}  // namespace

std::optional<Item> read_broken(Tokens t, std::uint32_t first_word) {
  if (t.empty()) return std::nullopt;
  const std::size_t start = t.find(is_substantial);
  const bool same_start = t[0].is(Kind::word) && t[0].hash == first_word;
  const bool commanded = is_verb(t[start]) || same_start || (is_disk(t[1]) && t[2].is(Word::from));
  const bool linked = t.has(is_link) || t.has(Word::from);
  const Item item = broken(t);
  if (t.has(Word::many))
    return commanded && linked ? as(Item::Type::outline, item) : read_action(t);
  if (t.has(Word::hedge) || t.has(Word::state) || t.has(Word::english) || t.size() > longest) {
    return read_action(t);
  }
  const bool has_parts = t.has(is_disk)
                             ? linked || t.size() <= 2 || same_start
                             : (linked && t.has(is_value)) || (t.has(Word::from) && t.has(is_link));
  if (commanded ? has_parts : is_terse_move(t)) {
    // "Now move the largest disk to C" announces what is coming.
    return start > 0 && !t.has(Word::from) ? as(Item::Type::remark, item) : item;
  }
  if (t.size() <= 3 && (commanded || is_arrow(t[1]))) return as(Item::Type::doubtful, item);
  return read_action(t);
}

std::optional<Item> read_leftover(Tokens t, const Item& move) {
  while (t.back().is(Kind::comma)) t = t.first(t.size() - 1);
  // "A->B, A, A->C"
  const bool stump = move.shape == Shape::arrow && t.size() <= 2 &&
                     name_of(t[0]).type == move.from.type && !t[1].is(Kind::word) &&
                     !is_value(t[1]) && !t[1].is(Kind::colon) && !t[1].is(Kind::bar);
  // "... and disk 2 to B", "..., then back to A"
  const bool continued = (t[0].hash == hash_of("and") || t[0].hash == hash_of("then")) &&
                         t.size() <= 7 && t.has(is_link) && is_value(t.back()) &&
                         !t.from(1).has(Word::state) && !t.has(Word::many);
  if (stump || continued)
    return as(move.type == Item::Type::remark ? move.type : Item::Type::broken, broken(t));
  return t[0].is(Kind::word) || t.has(is_arrow) ? read_broken(t, 0) : std::nullopt;
}

}  // namespace hanoi::read
