#include "check/read/words.hpp"

namespace hanoi::read {
namespace {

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
  if (t[0].is(Kind::letter) && t[0].value == 'd' - 'a' && is_numeric(t[1]) && t[1].joined) {
    return as_disk(t[1], 2);
  }
  const bool noun = t[1].is(Word::disk) || t[1].hash == hash_of("one");
  const bool alone = is_link(t[1]) || t[1].is(Word::from) || !t[1].is(Kind::word);
  if (t[0].is(Word::size) && (noun || alone)) {
    if (const std::size_t size = read_disk(t.from(1), disks, disk)) return size + 1;
    return t[0].value == 0 ? 0 : as_disk(t[0], noun ? 2 : 1);
  }
  if (!t[0].is(Word::disk)) return 0;
  std::size_t i = 1;
  while (i < 4 && (t[i].is(Word::filler) || t[i].is(Kind::comment) || t[i].is(Kind::colon) ||
                   t[i].is(Kind::dot) || t[i].is(Word::disk))) {
    ++i;
  }
  if (t[i].is(Kind::letter) && is_numeric(t[i + 1]) && t[i + 1].joined) ++i;
  // In "Disk: A -> C" the letter is a peg, and in "disk n" it is a variable.
  const bool letter = t[i].is(Kind::letter) && (t[i].upper || t[i].value < disks) && i == 1;
  return is_numeric(t[i]) || t[i].is(Word::cardinal) || letter ? as_disk(t[i], i + 1) : 0;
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

// How many tokens at the end of a bracket are a part of the move, as in "from [A]", "(disk 1)" and
// "(moving the large disk)". The rest is a gloss.
std::size_t essence(Tokens inside, const Token& before, Disk disks) {
  if (inside.size() == 1 && is_value(inside[0])) return is_value(before) ? 0 : 1;
  while (is_verb(inside[0]) || inside[0].hash == hash_of("the")) inside = inside.from(1);
  Token disk;
  return read_disk(inside, disks, disk) == inside.size() ? inside.size() : 0;
}

std::vector<Token> without_brackets(Tokens clause, bool keep_glosses, Disk disks) {
  std::vector<Token> plain;
  plain.reserve(clause.size());
  for (std::size_t i = 0; i < clause.size(); ++i) {
    if (clause[i].is(Kind::open) && !keep_glosses) {
      const Tokens inside = clause.from(i + 1).first(clause.from(i + 1).find(Kind::close));
      i += inside.size() - essence(inside, clause[i - 1], disks);
    } else if (!clause[i].is(Kind::open) && !clause[i].is(Kind::close)) {
      plain.push_back(clause[i]);
    }
  }
  return plain;
}

}  // namespace

void simplify(Tokens clause, bool keep_glosses, Disk disks, std::vector<Token>& out) {
  const std::vector<Token> plain = without_brackets(clause, keep_glosses, disks);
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
    } else if (token.is(Word::cardinal) && token.value > 1 && t[i - 1].hash == hash_of("top")) {
      token.word = Word::many;  // "the top two"
    } else if (token.is(Word::ordinal) && t[i + 1].is(Word::peg)) {
      token.word = Word::place;
    } else if (token.is(Word::cardinal) && t[i - 1].is(Word::peg)) {
      token.kind = Kind::number;
    } else if (token.is(Kind::letter) && t[i + 1].is(Kind::number) && t[i + 1].joined) {
      token.kind = Kind::word;  // P1, T2
      token.word = Word::peg;
    } else if (token.is(Word::role) && t[i + 1].is(Word::peg) && is_value(t[i + 2])) {
      token.word = Word::filler;  // "the source peg A"
    } else if (token.is(Word::role) && t[i + 1].is(Kind::colon) && t[i + 1].value == '=') {
      token.word = token.value == 0 ? Word::from : Word::to;  // src="A", dst="B"
    }
    out.push_back(token);
  }
  demote_words(out);
}

}  // namespace hanoi::read
