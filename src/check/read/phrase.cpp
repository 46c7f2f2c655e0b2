#include "check/read/phrase.hpp"

#include <algorithm>
#include <optional>

#include "check/read/broken.hpp"
#include "check/read/words.hpp"

namespace hanoi::read {
namespace {

constexpr std::size_t reach = 8;  // how far a peg may stand from its link

struct Pegs {
  std::size_t first;
  std::size_t second;
  std::optional<std::size_t> link;
};

// The nearest value on one side of a token, unless a disk or another link comes first.
std::optional<std::size_t> nearest(Tokens t, std::size_t at, bool after) {
  for (std::size_t distance = 1; distance <= reach; ++distance) {
    const std::size_t i = after ? at + distance : at - distance;
    if (i >= t.size() || is_link(t[i])) break;
    if (is_disk(t[i])) {
      // "from A onto disk 2 on C", "take disk 1 from A and put disk 1 on C"
      if (!t.first(at).last(2 * reach).has(Word::from)) break;
      if (after && is_link(t[i + 1])) return nearest(t, i + 1, true);
    } else if (is_value(t[i])) {
      return i;
    } else if (after && (t[i].is(Word::from) || is_verb(t[i]) || t[i].is(Kind::comma))) {
      break;
    }
  }
  return std::nullopt;
}

bool follows_from(Tokens t, std::size_t peg) {
  std::size_t i = peg - 1;
  while (t[i].is(Word::peg) || t[i].is(Word::filler) || t[i].is(Kind::colon)) --i;
  return t[i].is(Word::from);
}

std::optional<Pegs> linked_pegs(Tokens t) {
  for (std::size_t link = 0; link < t.size(); ++link) {
    if (!is_link(t[link])) continue;
    const auto after = nearest(t, link, true);
    if (!after) continue;
    const auto before = nearest(t, link, false);
    if (before &&
        (name_of(t[*before]).type == name_of(t[*after]).type || follows_from(t, *before))) {
      if (is_arrow(t[link]) || follows_from(t, *before) ||
          !t.first(*after).from(*before).has(Word::state)) {
        return Pegs{*before, *after, link};
      }
    }
    // "to C from A"
    const Token& next = t[*after + 1];
    const auto source =
        nearest(t, *after + (next.is(Word::peg) || next.is(Kind::comma) ? 2 : 1), true);
    if (source && follows_from(t, *source)) return Pegs{*after, *source, link};
  }
  return std::nullopt;
}

// A word of another language, or punctuation that does not end a move.
bool may_join_pegs(const Token& t) {
  if (t.is(Word::peg) || t.is(Word::to) || t.is(Word::from) || t.is(Word::two_letters)) return true;
  return t.is(Word::unknown) && (t.is(Kind::word) || t.is(Kind::comma) || t.is(Kind::dash));
}

// In any language: the clause's last two values are pegs of one kind, and at most a disk is left.
std::optional<Pegs> ordered_pegs(Tokens t, int pegs) {
  std::vector<std::size_t> values;
  for (std::size_t i = 0; i < t.size(); ++i) {
    if (is_value(t[i])) values.push_back(i);
  }
  const auto disks = t.count(is_disk);
  if (values.size() < 2 || values.size() + disks > 3) return std::nullopt;
  const Pegs found{values[values.size() - 2], values.back(), std::nullopt};
  const Name from = name_of(t[found.first]);
  const Name to = name_of(t[found.second]);
  const bool named = values.size() + disks == 3 && (disks == 1 || t[values[0]].is(Kind::number));
  if (from.type != to.type || (values.size() == 3 && !named)) return std::nullopt;
  const bool commanded = is_verb(t[0]) || is_disk(t[0]);
  if (disks == 0 && !commanded && from.type != Name::Type::index) {
    const int most = from.type == Name::Type::number ? pegs : pegs - 1;
    if (std::min(from.value, to.value) < 0 || std::max(from.value, to.value) > most) return {};
    if (from.type == Name::Type::role || (from.type == Name::Type::number && !named)) return {};
  }
  // English prose and printed stacks have two pegs too, but do not join them so closely.
  const Tokens between = t.first(found.second).from(found.first + 1);
  const bool english = t.has(Word::state) || t.has(Word::hedge) || t.has(Word::english) ||
                       (t.has(Word::filler) && !commanded);
  if (english || between.size() > 5 || !between.all(may_join_pegs) ||
      t[found.second + 1].is(Kind::colon) || (!named && !commanded && between.empty())) {
    return std::nullopt;
  }
  return found;
}

// Whether a word is one that any command to move may use.
bool is_command_word(const Token& t) {
  return !t.is(Kind::word) || is_verb(t) || t.is(Word::filler) || t.is(Word::disk) ||
         t.is(Word::peg) || t.is(Word::from) || t.is(Word::step) || t.is(Word::ordinal) ||
         t.is(Word::size) || t.is(Word::answer) || t.hash == hash_of("and") || is_value(t);
}

void read_disk_and_prefix(Tokens lead, Item& item) {
  std::vector<const Token*> numbers;
  const Token* disk = nullptr;
  bool after_verb = false;
  for (const Token& token : lead) {
    // "With disk 1 out of the way, move disk 2"
    if (is_disk(token) && (disk == nullptr || after_verb)) disk = &token;
    after_verb = is_verb(token) || (after_verb && !is_disk(token));
    if (!is_disk(token) && is_numeric(token)) {
      numbers.push_back(&token);
    }
  }
  // A number before the words, or before a colon, may be the step: "3 | Move disk 1", "Zug 3:".
  if (!numbers.empty() && numbers.front()->is(Kind::number)) {
    const auto at = static_cast<std::size_t>(numbers.front() - &lead[0]);
    const bool sure = disk != nullptr || numbers.size() > 1;
    const bool keyed = lead[at - 1].is(Kind::colon) && lead[at + 1].is(Kind::comma);  // in JSON
    if (at == 0 || keyed || lead[at + 1].is(Kind::colon) || lead[at - 1].is(Word::step) ||
        (sure && lead[at - 1].is(Word::move) && (disk == nullptr || disk > numbers.front()))) {
      item.prefix = numbers.front()->value;
      item.prefix_is = sure ? Item::Prefix::step : Item::Prefix::step_or_disk;
      numbers.erase(numbers.begin());
    }
  }
  if (disk == nullptr && !numbers.empty()) disk = numbers.back();
  if (disk == nullptr) return;
  item.disk = disk->value;
  if (disk->is(Kind::fraction)) item.type = Item::Type::broken;
}

// Where the move's own words end. Its disk may come between the pegs, or right after them.
std::size_t end_of_move(Tokens t, const Pegs& pegs, Item& item) {
  std::size_t end = pegs.second + 1;
  if (t[end].is(Word::peg) && !is_value(t[end + 1])) ++end;
  std::size_t disk = t.first(pegs.link.value_or(pegs.second)).find(is_disk);
  if (!is_disk(t[disk])) {
    disk = end + (t[end].is(Kind::word) || is_disk(t[end]) ? 0 : 1);
    const Token& next = t[disk + 1];
    if (!is_disk(t[disk]) || is_value(next) || next.is(Word::from) || next.is(Kind::colon))
      return end;
  }
  if (item.disk == Item::no_disk) {
    item.disk = t[disk].value;
    if (t[disk].is(Kind::fraction)) item.type = Item::Type::broken;
    if (item.prefix_is == Item::Prefix::step_or_disk) item.prefix_is = Item::Prefix::step;
    end = std::max(end, disk + 1);
  }
  return end;
}

// "Now we can move" and "You should move" are commands, while "before we can move" is not.
Tokens after_courtesy(Tokens t) {
  const std::size_t i = t.find(is_substantial);
  const bool polite = t[i].hash == hash_of("can") ||
                      (t[i].hash == hash_of("should") && t[i - 1].hash == hash_of("you"));
  return polite && i > 0 ? t.from(i + 1) : t;
}

// Whether the words make the move, or only talk about it.
void judge_tone(Tokens t, const Pegs& pegs, Tokens rest, Item& item) {
  const Tokens lead = t.first(pegs.first);
  const Tokens words = t.first(pegs.second);
  const bool goes_on = rest[0].is(Kind::word) && !linked_pegs(rest);
  const bool picked_out = lead[1].is(Word::move) && lead[2].is(Kind::colon);  // "First move: ..."
  item.wordy =
      !pegs.link || !lead.all(is_command_word) || picked_out || (goes_on && !lead.has(is_verb));
  item.hedged = rest.has(Word::hedge) || rest.has(Word::many) ||
                (lead.has(Word::english) && !lead.has(is_verb));
  if (after_courtesy(words).has(Word::hedge)) item.type = Item::Type::remark;
  const bool tower = lead.has(Word::peg) && lead.back().is(Word::from) &&
                     item.disk == Item::no_disk && !lead.has(Word::disk);
  const bool goal = lead[0].is(Word::role) && lead[1].is(Kind::colon);
  if (words.has(Word::many) || tower || goal) item.type = Item::Type::outline;
}

Match<Item> read_move(Tokens t, const Pegs& pegs) {
  const bool arrow = pegs.link && is_arrow(t[*pegs.link]);
  Item item =
      Item::at(t.first(pegs.second + 1), Item::Type::move, arrow ? Shape::arrow : Shape::sentence);
  const bool backwards =
      pegs.link && (t[*pegs.link].is(Kind::back_arrow) || *pegs.link < pegs.first);
  item.from = name_of(t[backwards ? pegs.second : pegs.first]);
  item.to = name_of(t[backwards ? pegs.first : pegs.second]);
  read_disk_and_prefix(t.first(pegs.first), item);
  std::size_t end = end_of_move(t, pegs, item);
  for (const Token& token : t.first(pegs.second)) {
    if (token.is(Kind::word) && !is_value(token)) {
      item.wording = static_cast<std::uint16_t>(item.wording * 257U + token.hash);
    }
  }
  // A chain such as A -> B -> C is a disk's round, or several moves at once.
  const auto chained = [&] { return is_arrow(t[end]) && is_value(t[end + 1]); };
  if (!item.from || !item.to || chained()) item.type = Item::Type::broken;
  while (chained()) end += 2;
  judge_tone(t, pegs, t.from(end).first(3 * reach), item);
  return {item, end};
}

// What comes before a move belongs to it, unless a comma parts them and it is like a move itself.
std::size_t start_of_move(Tokens t, const Pegs& pegs, bool follows_a_move) {
  const Tokens lead = t.first(std::min(pegs.first, pegs.link.value_or(pegs.first)));
  const std::size_t sign = follows_a_move && !lead.has(Kind::word) ? 0 : lead.find(is_link);
  std::size_t begin = lead.size();
  while (begin > sign && !lead[begin - 1].is(Kind::comma)) --begin;
  return begin > sign ? begin : 0;
}

}  // namespace

void PhraseReader::read(Tokens clause, std::vector<Item>& found) {
  simplify(clause, false, board_.disks, tokens_);
  if (read_moves(tokens_, found)) return;
  if (clause.has(Kind::open)) {
    std::vector<Token> glossed;
    simplify(clause, true, board_.disks, glossed);
    if (linked_pegs(glossed) && read_moves(glossed, found)) return;
  }
  if (const auto item = read_broken(tokens_, first_word_)) found.push_back(*item);
}

bool PhraseReader::read_moves(Tokens clause, std::vector<Item>& found) {
  auto pegs = linked_pegs(clause);
  if (!pegs) pegs = ordered_pegs(clause, board_.pegs);
  if (!pegs) return false;
  std::optional<Item> previous;
  const auto look_between = [&](Tokens tokens) {
    if (const auto item =
            previous ? read_leftover(tokens, *previous) : read_broken(tokens, first_word_)) {
      found.push_back(*item);
    }
  };
  for (; pegs; pegs = linked_pegs(clause)) {
    const std::size_t begin = start_of_move(clause, *pegs, previous.has_value());
    look_between(clause.first(begin));
    clause = clause.from(begin);
    auto [item, size] =
        read_move(clause, {pegs->first - begin, pegs->second - begin,
                           pegs->link ? std::optional(*pegs->link - begin) : std::nullopt});
    item.wordy = item.wordy || (!previous && begin > 0);
    // "If we go A to C and then A to B" makes neither move.
    if (previous && previous->type == Item::Type::remark) item.type = Item::Type::remark;
    if (item.type == Item::Type::move) first_word_ = clause[0].hash;
    found.push_back(item);
    previous = item;
    clause = clause.from(size);
    while (clause[0].is(Kind::comma) || clause[0].is(Kind::bar)) clause = clause.from(1);
  }
  look_between(clause);
  return true;
}

}  // namespace hanoi::read
