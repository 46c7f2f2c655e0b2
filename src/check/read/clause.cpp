#include "check/read/clause.hpp"

#include <algorithm>

#include "check/read/tuple.hpp"

namespace hanoi::read {
namespace {

// The end of a clause, from its last verb on.
Tokens since_verb(Tokens t) {
  t = t.last(16);
  while (t.from(1).has(is_verb)) t = t.from(1);
  return t;
}

// A sentence that is wrapped at a link, or the next key of a record that has a line for each.
bool runs_on(Tokens t, std::size_t newline) {
  const Token& before = t[newline - 1];
  const Tokens next = t.from(newline + (t[newline + 1].is(Kind::dash) ? 2 : 1));
  const bool link = next[0].is(Word::from) || next[0].is(Word::to);
  const Tokens so_far = since_verb(t.first(newline));
  if (link) {
    return (!next[0].upper || next[1].is(Kind::colon)) && is_value(before) && !so_far.has(is_link);
  }
  const bool dangles =
      before.is(Word::from) || before.is(Word::to) || before.is(Word::disk) || before.is(Word::peg);
  return dangles && !before.upper && (is_value(next[0]) || next[0].is(Word::peg)) &&
         !next[1].is(Kind::dot) && !(before.is(Word::to) && is_link(next[1])) &&
         so_far.has(is_verb);
}

bool ends_clause(Tokens t, std::size_t i) {
  switch (t[i].kind) {
    case Kind::comment:  // but for "disk #1"
      return !t[i + 1].is(Kind::number) || !t[i + 1].joined;
    case Kind::dot:  // but for "disk no. 1", and "Take it from A. Put it on C."
      if (t[i + 1].is(Word::verb) && since_verb(t.first(i)).has(Word::from) &&
          !since_verb(t.first(i)).has(is_link))
        return false;
      return !t[i - 1].is(Word::filler) || !t[i + 1].is(Kind::number);
    case Kind::semicolon:  // but for "1;A;C"
      return !(name_of(t[i - 1]) && (i == 1 || t[i - 2].is(Kind::semicolon)) && name_of(t[i + 1]));
    case Kind::number:  // only the next number of a list on one line: "1. A to C 2. A to B"
      return i > 2 && t[i].value > 1 && !t[i].joined && t[i + 1].is(Kind::dot) &&
             !t[i + 2].ends_line() && (name_of(t[i - 1]) || t[i - 1].is(Kind::comma)) &&
             !t[i - 2].is(Kind::comma);
    case Kind::newline:
      return !runs_on(t, i);
    case Kind::end:
    case Kind::boundary:
    case Kind::fence:
    case Kind::close:
    case Kind::ellipsis:
    case Kind::question:
      return true;
    default:
      return false;
  }
}

// A value and a word or two may be a mangled move.
std::optional<Item> read_mangled(Tokens t) {
  if (t.size() < 2 || t.size() > 5 || !name_of(t[0]) || t.has(is_link)) return std::nullopt;
  if (!name_of(t[1]) && !t[1].is(Kind::comma)) return std::nullopt;
  const bool sure = t[0].is(Kind::number) && name_of(t[1]) && t.size() <= 3;
  return Item::at(t, sure ? Item::Type::broken : Item::Type::doubtful, Shape::bare);
}

// Up to a colon, or to the end of "So the answer is".
Tokens caption_of(Tokens clause) {
  if (clause.has(Kind::colon)) return clause.first(clause.find(Kind::colon) + 1);
  const std::size_t answer = clause.find(Word::answer);
  return clause.first(clause[answer + 1].hash == hash_of("is") ? answer + 2 : 0);
}

bool begins_with_tuple(Tokens t) {
  if (t[0].is(Kind::comma)) t = t.from(1);
  if (t[0].is(Kind::newline)) t = t.from(1);
  const std::size_t size = t[0].is(Kind::open) ? leaf_size(t) : 0;
  return size > 0 && read_tuple(t.first(size));
}

}  // namespace

Tokens rest_of_line(Tokens t) {
  return t.first(t.first(longest_clause).find([](const Token& token) {
    return token.ends_line() || token.is(Kind::boundary);
  }));
}

std::optional<Match<Numbering>> read_numbering(Tokens t, Board board) {
  if (t[0].is(Kind::fraction) && t[1].is(Kind::colon)) return {{{}, 2}};  // a planner's time stamp
  std::size_t i = t[0].is(Word::step) || t[0].is(Word::move) || t[0].is(Kind::open) ? 1 : 0;
  if (t[i].is(Kind::comment)) ++i;
  if (!t[i].is(Kind::number)) return std::nullopt;
  const Token& after = t[i + 1];
  bool marked = after.is(Kind::dot) || after.is(Kind::colon) ||
                (after.is(Kind::close) && after.value == '(') ||
                (i > 0 && after.is(Kind::dash) && !after.joined);
  const bool first_cell = i == 0 && after.is(Kind::bar) && rest_of_line(t.first(32)).has(is_link);
  marked = marked || first_cell;
  if (t[0].is(Kind::open)) {
    // [3] may also be a stack.
    marked = after.is(Kind::close) && !read_stacks(t, board) &&
             (t[0].opens('(') || (t[3].is_text() && !t[4].is(Kind::colon)));
  }
  if (!marked && !t[0].is(Word::step) && !t[i - 1].is(Kind::comment)) return std::nullopt;
  const bool open = first_cell || (i == 0 && after.is(Kind::colon));
  return {
      {{t[i].value, open ? Item::Prefix::step_or_disk : Item::Prefix::step}, i + (marked ? 2 : 1)}};
}

bool is_gloss(Tokens t) {
  const Tokens leaf = t.first(leaf_size(t));
  if (leaf.size() == 3 && t[1].is(Kind::letter)) return true;
  return t[0].opens('(') && leaf.back().line == t[0].line && !t[1].is(Kind::ellipsis) &&
         !read_tuple(leaf) && !read_plan_step(leaf);
}

bool is_call(Tokens t, std::size_t bracket) {
  const Token& name = t[bracket - 1];
  return t[bracket].joined && name.is_text() && !name.is(Word::move) && !name.is(Word::disk) &&
         !name.is(Word::peg) && (!name_of(name) || (name.is(Kind::letter) && !name.upper));
}

std::size_t call_size(Tokens t) {
  std::size_t size = 0;
  int depth = 0;
  do {
    depth += t[size].is(Kind::open) ? 1 : t[size].is(Kind::close) ? -1 : 0;
  } while (!t[++size].ends_line() && depth > 0);
  return size;
}

std::size_t clause_size(Tokens t, bool with_glosses) {
  std::size_t last_comma = 0;
  for (std::size_t size = 0; size < longest_clause; ++size) {
    if (t[size].is(Kind::open)) {
      if (!with_glosses || !is_gloss(t.from(size)) || is_call(t, size)) return size;
      size += leaf_size(t.from(size)) - 1;
    } else if (t[size].is(Kind::comma)) {
      last_comma = size;
    } else if (ends_clause(t, size)) {
      return size;
    }
  }
  // A very long line is cut between two moves: at a comma, or after whole pairs and triples.
  const bool between_moves = last_comma > longest_clause / 2 && !t[last_comma - 2].is(Kind::comma);
  return between_moves ? last_comma : longest_clause / 12 * 12;
}

bool names_a_stack(Tokens lead) {
  if (lead.back().is(Kind::letter) && lead.back().upper) return true;
  const Token& name = lead[lead.size() - 2];
  return lead.back().is(Kind::colon) && name_of(name) &&
         (!name.is(Kind::number) || lead[lead.size() - 3].is(Word::peg));
}

bool read_values(Tokens clause, bool before_bracket, Board board, std::vector<Item>& found) {
  const Tokens caption = caption_of(clause);
  const Tokens rest = clause.from(caption.size());
  const Tokens values = rest.first(rest.find(Kind::open));
  if (caption.empty()) {
    if (before_bracket && values.size() < 2) return !values.empty() && !values[0].is(Kind::word);
    if (read_bare(values, board, found)) return true;
    const auto mangled = read_mangled(values);
    if (mangled) found.push_back(*mangled);
    return mangled.has_value();
  }
  if (names_a_stack(caption) && !caption[0].is(Word::disk) && caption.size() <= 3)
    return !values.has(Kind::arrow) && !values.has(Kind::colon);
  if (caption.has(is_value) || caption.has(Word::many) || caption.has(Word::peg) ||
      !read_bare(values, board, found))
    return false;
  const Item::Type wanted = caption.has(Word::total) ? Item::Type::count : Item::Type::move;
  std::erase_if(found, [&](const Item& item) { return item.type != wanted || item.hedged; });
  for (Item& item : found)
    item.wordy = !caption.last(3).has(Word::answer) || caption.has(Word::hedge);
  return true;
}

std::optional<Match<Item>> read_broken_tuple(Tokens t, Surroundings around) {
  if (t[1].is(Kind::open)) return std::nullopt;
  if (const std::size_t size = leaf_size(t); size > 0) {
    const bool sure = around.after_tuples || (around.in_list && begins_with_tuple(t.from(size)));
    const bool alone =
        !around.in_prose && t[size].ends_line() && t[1].is(Kind::number) && t[2].is(Kind::comma);
    if ((!sure && !alone) || t.first(size).has(Kind::ellipsis)) return std::nullopt;
    return {
        {Item::at(t.first(size), sure ? Item::Type::broken : Item::Type::doubtful, Shape::tuple),
         size}};
  }
  const std::size_t size = 1 + t.first(12).from(1).find([](const Token& token) {
    return !name_of(token) && !token.is(Kind::comma) && !token.is(Word::move) &&
           !token.is(Word::peg);
  });
  const bool unclosed = t[size].is(Kind::open) || t[size].is(Kind::close) || t[size].ends_line();
  if (!unclosed || (size == 1 && t.size() > 2) || (around.in_prose && !around.after_tuples) ||
      t[0].opens('{'))
    return std::nullopt;
  Item item = Item::at(t.first(size),
                       around.after_tuples || size > 3 ? Item::Type::broken : Item::Type::doubtful,
                       t[1].is(Word::move) ? Shape::plan : Shape::tuple);
  item.incomplete = true;
  return {{item, size + (t[size].is(Kind::close) ? 1 : 0)}};
}

}  // namespace hanoi::read
