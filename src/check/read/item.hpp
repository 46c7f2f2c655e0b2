// What the scanner finds in a text, before it is sorted into lists.
#pragma once

#include <cstdint>
#include <deque>
#include <optional>
#include <vector>

#include "check/read/lexer.hpp"
#include "hanoi/puzzle.hpp"

namespace hanoi::read {

// A peg as it is written. Which peg it means is settled for a whole list at once.
struct Name {
  enum class Type : std::uint8_t { none, number, letter, side, role, index, disk };

  Type type = Type::none;
  std::int16_t value = 0;  // saturated; `disk` is for a plan, where a disk may stand for its peg

  explicit operator bool() const { return type != Type::none; }
  friend bool operator==(Name, Name) = default;
};

// The name that a token is, if it is one.
Name name_of(const Token& token);

inline bool is_arrow(const Token& t) { return t.is(Kind::arrow) || t.is(Kind::back_arrow); }
inline bool is_link(const Token& t) { return is_arrow(t) || t.is(Word::to); }
inline bool is_verb(const Token& t) { return t.is(Word::move) || t.is(Word::verb); }
inline bool is_disk(const Token& t) { return t.is(Word::disk_value); }
inline bool is_numeric(const Token& t) { return t.is(Kind::number) || t.is(Kind::fraction); }

// Anything but the "First, we" that a sentence may begin with.
inline bool is_substantial(const Token& t) {
  return !t.is(Word::filler) && !t.is(Word::ordinal) && !t.is(Kind::comma);
}

// A peg, a bare number, or something in the place of one.
inline bool is_value(const Token& t) { return name_of(t) || t.is(Kind::fraction); }

// A shape that was recognised, and how many tokens it takes.
template <class Value>
struct Match {
  Value value;
  std::size_t size;
};

// A change of shape starts a new attempt.
enum class Shape : std::uint8_t { sentence, arrow, bare, tuple, object, row, plan };

struct Item {
  enum class Type : std::uint8_t {
    move,
    broken,    // looks like a move and cannot be read
    doubtful,  // is broken if it stands right between two moves, and else is nothing
    remark,    // has the shape of a move, but only talks about one
    outline,   // moves several disks at once
    ellipsis,
    count,    // a number on its own; it is in `prefix`
    dropped,  // repeats its neighbour, or was corrected by a later row
  };
  enum class Prefix : std::uint8_t { none, step, step_or_disk };
  static constexpr std::int32_t no_disk = INT32_MIN;

  std::uint32_t offset = 0;
  std::uint32_t line = 0;
  std::uint32_t context = 0;  // the bracket, table, fence or answer that it stands in
  std::int32_t prefix = 0;
  std::int32_t disk = no_disk;
  Name from;
  Name to;
  std::uint16_t size = 0;
  std::uint16_t wording = 0;  // a hash of the words around it; for a tuple, the number of values
  Type type = Type::move;
  Shape shape = Shape::sentence;
  Prefix prefix_is = Prefix::none;
  bool wordy : 1 = false;       // stands in prose, not in the plain words of a command
  bool hedged : 1 = false;      // is followed by words such as "only once"
  bool incomplete : 1 = false;  // is the beginning of a move
  bool corrected : 1 = false;   // took the place of an earlier row
  bool last : 1 = false;        // nothing follows it in the text

  // With the place of these tokens.
  static Item at(Tokens tokens, Type type, Shape shape);
  void stand_at(Tokens tokens);

  [[nodiscard]] bool numbered() const { return prefix_is == Prefix::step; }
  [[nodiscard]] bool is_step() const { return type == Type::move || type == Type::broken; }
};

// Stacks that the text shows after the item with this index.
struct ShownPosition {
  std::size_t item;
  std::uint32_t line;
  std::vector<std::vector<Disk>> stacks;
};

struct Findings {
  std::deque<Item> items;
  std::vector<ShownPosition> positions;
  std::deque<Item> headings;   // moves in headings and comments, which count if there are no others
  std::uint32_t unclosed = 0;  // the context of a bracket that is still open at the end
};

// What the shapes know of the puzzle.
struct Board {
  Disk disks;
  int pegs;
};

}  // namespace hanoi::read
