#include "check/read/phrase.hpp"

#include <algorithm>
#include <optional>

namespace hanoi::read {
namespace {

constexpr std::size_t reach = 8;  // how far a peg may stand from its link

template <class Predicate>
bool any(Tokens tokens, Predicate predicate) {
  return std::any_of(tokens.begin(), tokens.end(), predicate);
}

bool has(Tokens tokens, Word word) {
  return any(tokens, [&](const Token& token) { return token.is(word); });
}

bool is_arrow(const Token& t) { return t.is(Kind::arrow) || t.is(Kind::back_arrow); }
bool is_link(const Token& t) { return is_arrow(t) || t.is(Word::to); }
bool is_verb(const Token& t) { return t.is(Word::move) || t.is(Word::verb); }
bool is_value(const Token& t) { return name_of(t) || t.is(Kind::fraction) || t.is(Word::place); }
bool is_plain_word(const Token& t) { return t.is(Word::unknown) || t.is(Word::two_letters); }
bool is_disk(const Token& t) { return t.is(Word::disk_value); }

Name peg_of(const Token& token) {
  if (token.is(Word::place)) return {Name::Type::index, static_cast<std::int16_t>(token.value)};
  return name_of(token);
}

// "Disk 3", "disk #3", "d3", "disk B" and "the largest disk" become one token each.
std::size_t read_disk(Tokens t, Disk disks, Token& disk) {
  const auto as_disk = [&](const Token& value, std::size_t size) {
    disk = t[0];
    disk.kind = value.is(Kind::fraction) ? Kind::fraction : Kind::other;
    disk.word = Word::disk_value;
    disk.value = value.is(Kind::letter) ? value.value + 1 : value.value;
    disk.size = t[size - 1].offset + t[size - 1].size - disk.offset;
    return size;
  };
  const auto numeric = [](const Token& v) { return v.is(Kind::number) || v.is(Kind::fraction); };
  if (t[0].is(Kind::letter) && t[0].value == 'd' - 'a' && numeric(t[1]) && t[1].joined) {
    return as_disk(t[1], 2);
  }
  if (t[0].is(Word::size) && t[1].is(Word::disk)) {
    if (const std::size_t size = read_disk(t.from(1), disks, disk)) return size + 1;
    return as_disk({.kind = Kind::number, .value = t[0].value == 0 ? 1 : disks}, 2);
  }
  if (!t[0].is(Word::disk)) return 0;
  std::size_t i = 1;
  while (i < 4 && (t[i].is(Word::filler) || t[i].is(Kind::comment) || t[i].is(Kind::colon) ||
                   t[i].is(Kind::dot) || t[i].is(Word::disk))) {
    ++i;
  }
  if (t[i].is(Kind::letter) && numeric(t[i + 1]) && t[i + 1].joined) ++i;
  // In "Disk: A -> C" the letter is a peg, and in "disk n" it is a variable.
  const bool letter = t[i].is(Kind::letter) && (t[i].upper || t[i].value < disks) && i == 1;
  return numeric(t[i]) || t[i].is(Word::cardinal) || letter ? as_disk(t[i], i + 1) : 0;
}

// Some letters are words: "a", "I", and those of other languages, as in "de A a C".
void demote_words(std::vector<Token>& tokens) {
  const Tokens t(tokens);
  const auto article = [&](std::size_t i) {
    const Token& next = t[i + 1];
    return (t[i].value == 0 || t[i].value == 'i' - 'a') && next.is(Kind::word) && !is_link(next) &&
           !next.is(Word::peg) && (i == 0 || is_verb(t[i - 1]) || t[i - 1].is(Word::state));
  };
  int capitals = 0;
  int others = 0;
  for (std::size_t i = 0; i < t.size(); ++i) {
    capitals += t[i].is(Kind::letter) && t[i].upper && !article(i) ? 1 : 0;
    others += !t[i].is(Kind::letter) && is_value(t[i]) ? 1 : 0;
  }
  for (std::size_t i = 0; i < t.size(); ++i) {
    if (!t[i].is(Kind::letter)) continue;
    const bool marked = t[i - 1].is(Word::peg) || is_arrow(t[i - 1]) || is_arrow(t[i + 1]);
    const bool outranked = capitals >= 2 || (others >= 2 && !t[i - 1].is(Word::from) &&
                                             !is_link(t[i - 1]) && !is_link(t[i + 1]));
    if (article(i) || (!t[i].upper && !marked && outranked)) {
      tokens[i].kind = Kind::word;
      if (t[i].value == 0) tokens[i].word = article(i) ? Word::filler : Word::to;
    }
  }
}

// Whether brackets hold a part of the move, as "(disk 1)" and "from [A]" do, or only a gloss.
bool is_essential(Tokens inside, const Token& before, Disk disks) {
  Token disk;
  if (inside.size() == 1) return is_value(inside[0]) && !is_value(before) && !is_disk(before);
  return read_disk(inside, disks, disk) == inside.size();
}

void simplify(Tokens clause, bool keep_glosses, Disk disks, std::vector<Token>& out) {
  std::vector<Token> plain;
  for (std::size_t i = 0; i < clause.size(); ++i) {
    if (clause[i].is(Kind::open) && !keep_glosses) {
      std::size_t close = i + 1;
      while (close < clause.size() && !clause[close].is(Kind::close)) ++close;
      if (!is_essential(clause.first(close).from(i + 1), clause[i - 1], disks)) i = close;
    } else if (!clause[i].is(Kind::open) && !clause[i].is(Kind::close)) {
      plain.push_back(clause[i]);
    }
  }
  const Tokens t(plain);
  out.clear();
  for (std::size_t i = 0; i < t.size(); ++i) {
    Token token = t[i];
    const bool qualified = t[i - 1].is(Word::ordinal) || t[i - 1].hash == hash_of("next");
    if (const std::size_t size =
            token.is(Word::size) && qualified ? 0 : read_disk(t.from(i), disks, token)) {
      i += size - 1;
    } else if (token.is(Kind::number) && t[i + 1].is(Kind::dash) && t[i + 1].joined &&
               t[i + 2].is(Word::disk)) {
      token.kind = Kind::word;  // "the 7-disk tower"
      token.word = Word::many;
      i += 2;
    } else if (token.is(Word::ordinal) && t[i + 1].is(Word::peg)) {
      token.word = Word::place;
    } else if (token.is(Word::cardinal) && t[i - 1].is(Word::peg)) {
      token.kind = Kind::number;
    } else if (token.is(Kind::letter) && t[i + 1].is(Kind::number) && t[i + 1].joined) {
      token.kind = Kind::word;  // P1, T2
      token.word = Word::peg;
    } else if (token.is(Word::role) && t[i + 1].is(Word::peg) && is_value(t[i + 2])) {
      token.word = Word::filler;  // "the source peg A"
    }
    out.push_back(token);
  }
  demote_words(out);
}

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
      if (!has(t.first(at), Word::from)) break;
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
    if (before && (peg_of(t[*before]).type == peg_of(t[*after]).type || follows_from(t, *before))) {
      if (is_arrow(t[link]) || follows_from(t, *before) ||
          !has(t.first(*after).from(*before), Word::state)) {
        return Pegs{*before, *after, link};
      }
    }
    // "to C from A"
    const auto source = nearest(t, *after + (t[*after + 1].is(Word::peg) ? 2 : 1), true);
    if (source && follows_from(t, *source)) return Pegs{*after, *source, link};
  }
  return std::nullopt;
}

// In any language: the clause's last two values are pegs of one kind, and at most a disk is left.
std::optional<Pegs> ordered_pegs(Tokens t, int pegs) {
  std::vector<std::size_t> values;
  for (std::size_t i = 0; i < t.size(); ++i) {
    if (is_value(t[i])) values.push_back(i);
  }
  const auto disks = static_cast<std::size_t>(std::count_if(t.begin(), t.end(), is_disk));
  if (values.size() < 2 || values.size() + disks > 3) return std::nullopt;
  const Pegs found{values[values.size() - 2], values.back(), std::nullopt};
  const Name from = peg_of(t[found.first]);
  const Name to = peg_of(t[found.second]);
  const bool named = values.size() + disks == 3 && (disks == 1 || t[values[0]].is(Kind::number));
  if (from.type != to.type || (values.size() == 3 && !named)) return std::nullopt;
  const bool commanded = is_verb(t[0]) || is_disk(t[0]);
  if (disks == 0 && !commanded && from.type != Name::Type::index) {
    const int most = from.type == Name::Type::number ? pegs : pegs - 1;
    if (std::min(from.value, to.value) < 0 || std::max(from.value, to.value) > most) return {};
    if (from.type == Name::Type::role || (from.type == Name::Type::number && !named)) return {};
  }
  // English prose and printed stacks have two pegs too, but do not join them so closely.
  const auto foreign = [&](const Token& token) {
    return is_plain_word(token)
               ? token.is(Kind::word) || token.is(Kind::comma) || token.is(Kind::dash)
               : token.is(Word::peg) || token.is(Word::to) || token.is(Word::from);
  };
  const Tokens between = t.first(found.second).from(found.first + 1);
  const bool english = has(t, Word::state) || has(t, Word::hedge) || has(t, Word::english) ||
                       (has(t, Word::filler) && !commanded);
  if (english || between.size() > 5 || !std::all_of(between.begin(), between.end(), foreign) ||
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
  for (const Token& token : lead) {
    if (is_disk(token) && disk == nullptr) disk = &token;
    if (is_disk(token) && token.value != disk->value) item.wordy = true;
    if (!is_disk(token) && (token.is(Kind::number) || token.is(Kind::fraction))) {
      numbers.push_back(&token);
    }
  }
  // A number before the words, or before a colon, may be the step: "3 | Move disk 1", "Zug 3:".
  if (!numbers.empty() && numbers.front()->is(Kind::number)) {
    const auto at = static_cast<std::size_t>(numbers.front() - &lead[0]);
    const bool sure = disk != nullptr || numbers.size() > 1;
    if (at == 0 || lead[at + 1].is(Kind::colon) || lead[at - 1].is(Word::step) ||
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

// Where the move's own words end: after a disk that follows it, or where the next move begins.
std::size_t end_of_move(Tokens t, const Pegs& pegs, Item& item) {
  std::size_t end =
      pegs.second + (t[pegs.second + 1].is(Word::peg) && !is_value(t[pegs.second + 2]) ? 2 : 1);
  const std::size_t disk = end + (t[end].is(Kind::word) || is_disk(t[end]) ? 0 : 1);
  const bool trails = is_disk(t[disk]) && !is_value(t[disk + 1]) && !t[disk + 1].is(Word::from) &&
                      !t[disk + 1].is(Kind::colon) && !has(t.first(pegs.first), Word::disk_value);
  if (trails && item.disk == Item::no_disk) {
    item.disk = t[disk].value;
    if (t[disk].is(Kind::fraction)) item.type = Item::Type::broken;
    if (item.prefix_is == Item::Prefix::step_or_disk) item.prefix_is = Item::Prefix::step;
    end = disk + 1;
  }
  return end;
}

// Reads one move, and returns how many tokens it takes.
std::size_t read_move(Tokens t, const Pegs& pegs, Item& item) {
  const bool arrow = pegs.link && is_arrow(t[*pegs.link]);
  item =
      Item::at(t.first(pegs.second + 1), Item::Type::move, arrow ? Shape::arrow : Shape::sentence);
  const bool backwards =
      pegs.link && (t[*pegs.link].is(Kind::back_arrow) || *pegs.link < pegs.first);
  item.from = peg_of(t[backwards ? pegs.second : pegs.first]);
  item.to = peg_of(t[backwards ? pegs.first : pegs.second]);
  const Tokens lead = t.first(pegs.first);
  read_disk_and_prefix(lead, item);
  std::size_t end = end_of_move(t, pegs, item);

  const Tokens words = t.first(pegs.second);
  for (const Token& token : words) {
    if (token.is(Kind::word) && !is_value(token)) {
      item.wording = static_cast<std::uint16_t>(item.wording * 257U + token.hash);
    }
  }
  const Tokens rest = t.from(end).first(3 * reach);
  const bool more = rest[0].is(Kind::word) && !linked_pegs(rest);
  item.wordy = item.wordy || !pegs.link ||
               !std::all_of(lead.begin(), lead.end(), is_command_word) ||
               (more && !any(lead, is_verb));
  // "First move: ..." picks a move out of a list.
  item.wordy = item.wordy || (lead[1].is(Word::move) && lead[2].is(Kind::colon));
  item.hedged = has(rest, Word::hedge) || has(rest, Word::many) || has(lead, Word::english);
  // A chain such as A -> B -> C is a disk's round, or several moves at once.
  const auto chained = [&] { return is_arrow(t[end]) && is_value(t[end + 1]); };
  if (!item.from || !item.to || chained()) item.type = Item::Type::broken;
  while (chained()) end += 2;
  if (has(words, Word::hedge)) item.type = Item::Type::remark;
  const bool tower = any(lead, [](const Token& token) { return token.is(Word::peg); }) &&
                     lead[lead.size() - 1].is(Word::from) && item.disk == Item::no_disk &&
                     !has(lead, Word::disk);
  if (has(words, Word::many) || tower) item.type = Item::Type::outline;
  return end;
}

}  // namespace

void PhraseReader::read(Tokens clause, std::vector<Item>& found) {
  simplify(clause, false, board_.disks, tokens_);
  if (read_all(tokens_, found)) return;
  if (any(clause, [](const Token& token) { return token.is(Kind::open); })) {
    std::vector<Token> glossed;
    simplify(clause, true, board_.disks, glossed);
    if (linked_pegs(glossed) && read_all(glossed, found)) return;
  }
  read_broken(tokens_, found);
}

bool PhraseReader::read_all(Tokens clause, std::vector<Item>& found) {
  const std::size_t before = found.size();
  for (Tokens rest = clause; !rest.empty();) {
    auto pegs = linked_pegs(rest);
    if (!pegs && found.size() == before) pegs = ordered_pegs(rest, board_.pegs);
    if (!pegs) {
      if (found.size() > before) read_broken(rest, found);
      break;
    }
    // What was passed over on the way to this move may hold a broken one.
    std::size_t begin = std::min(pegs->first, pegs->link.value_or(pegs->first));
    while (begin > 0 && !(rest[begin - 1].is(Kind::comma) && any(rest.first(begin), is_link)))
      --begin;
    read_broken(rest.first(begin), found);
    Item item;
    const std::size_t size =
        read_move(rest.from(begin),
                  {pegs->first - begin, pegs->second - begin,
                   pegs->link ? std::optional(*pegs->link - begin) : std::nullopt},
                  item);
    item.wordy = item.wordy || (found.size() == before && begin > 0);
    // "If we go A to C and then A to B" makes neither move.
    if (found.size() > before && found.back().type == Item::Type::remark)
      item.type = found.back().type;
    if (item.type == Item::Type::move) first_word_ = rest[begin].hash;
    found.push_back(item);
    rest = rest.from(begin + size);
    while (rest[0].is(Kind::comma) || rest[0].is(Kind::bar)) rest = rest.from(1);
  }
  return found.size() > before;
}

void PhraseReader::read_broken(Tokens t, std::vector<Item>& found) const {
  if (t.empty()) return;
  const bool arrow = any(t, is_arrow);
  const auto values = std::count_if(t.begin(), t.end(), is_value);
  const bool disk = any(t, is_disk);
  const bool linked = any(t, is_link) || has(t, Word::from);
  std::size_t start = 0;
  while (t[start].is(Word::filler) || t[start].is(Word::ordinal) || t[start].is(Kind::comma))
    ++start;
  const bool same_start =
      t[0].hash == first_word_ && t[0].is(Kind::word) && !t[0].is(Word::disk_value);
  const bool commanded = is_verb(t[start]) || same_start || (is_disk(t[1]) && t[2].is(Word::from));
  Item item = Item::at(t, Item::Type::broken, arrow ? Shape::arrow : Shape::sentence);
  item.incomplete =
      values < 2 &&
      !any(
          t, [](const Token& token) { return token.is(Kind::fraction); }) &&
      (values == 0 || !any(t, is_link) || is_link(t.back()) || t.size() < 2 || !is_value(t.back()));
  if (has(t, Word::many)) {
    item.type = Item::Type::outline;
    if (commanded && linked) found.push_back(item);
    return;
  }
  if (has(t, Word::hedge) || has(t, Word::state) || has(t, Word::english) || t.size() > 3 * reach)
    return;
  const bool terse = is_value(t[0]) || is_disk(t[0]) || is_arrow(t[0]);
  const bool counted = t[0].is(Kind::number) && t[1].is(Kind::word) && !is_link(t[1]);
  if (commanded ? (disk && (linked || t.size() <= 2 || same_start)) || (linked && values > 0) ||
                      (has(t, Word::from) && any(t, is_link))
                : terse && !counted &&
                      (arrow || (is_link(t[1]) && !is_disk(t[0])) || t[1].is(Word::from)) &&
                      (values > 0 || disk)) {
    // "Now move the largest disk to C" announces a move.
    const bool announces =
        item.size > 0 && (start > 0 || t[start + 1].is(Word::filler)) && !has(t, Word::from);
    if (announces) item.type = Item::Type::remark;
    found.push_back(item);
  } else if (commanded && t.size() <= 3) {
    item.type = Item::Type::doubtful;
    found.push_back(item);
  }
}

}  // namespace hanoi::read
