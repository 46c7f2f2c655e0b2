// Says what each clause is, and which of its names is the disk, the source and the destination.
#pragma once

#include <cstdint>
#include <span>
#include <string_view>
#include <vector>

#include "read/free/moves/clause.hpp"

namespace hanoi::read::free {

struct Fields {
  Name disk;
  Name from;
  Name to;

  friend bool operator==(const Fields&, const Fields&) = default;
};

// One move as it is written. It cannot be read if it has no destination.
struct Step {
  Span span;
  Fields names;
  Fields second_names;
  std::int32_t number = Clause::unnumbered;
  bool from_disk : 1 = false;  // `from` is the disk that it lay on
  bool to_disk : 1 = false;    // `to` is the disk that it lands on
  bool planned : 1 = false;    // is written as a planner writes, with no "from" or "to"
  bool bare_disk : 1 = false;  // only its place in the line says that the disk is one
  bool bare_pegs : 1 = false;  // only their order says which peg is which
  bool bare_source : 1 = false;
  bool foreign : 1 = false;  // has words that are not known
  bool jump : 1 = false;     // is a position that no one move leads to
  bool shares_line : 1 = false;
  bool in_brackets : 1 = false;

  [[nodiscard]] bool numbered() const { return number != Clause::unnumbered; }
};

// So many moves at either end of a list show all that there is to know of its habits. A rule looks
// no further, which keeps the time linear.
constexpr std::size_t moves_in_view = 64;

inline std::span<const Step> opening_of(std::span<const Step> steps) {
  return steps.first(std::min(steps.size(), moves_in_view));
}

struct Item {
  enum class Type : std::uint8_t {
    move,
    broken,   // has the parts of a move, but not all or not only them
    several,  // moves more than one disk
    unclear,  // names something, and is none of these
    prose,
    count,  // a number on a line of its own
    position,
    drawing,  // a line of nothing but signs
    dots,
    fence,
    header,
    list_open,
    list_close,
  };

  Step step;
  Wording wording;
  Kinds named;   // the kinds of its names
  Name mention;  // the first disk that it names, or its count
  const char* rule = nullptr;
  std::uint32_t position = 0;  // its index among the positions
  std::uint8_t names = 0;      // how many its rule took
  Type type = Type::prose;
  bool unexplained = false;  // it has a name that no rule accounts for

  [[nodiscard]] bool is(Type wanted) const { return type == wanted; }
  [[nodiscard]] bool is_text() const { return type <= Type::count; }
  [[nodiscard]] bool is_boundary() const { return type >= Type::fence; }
  [[nodiscard]] std::uint32_t line() const { return step.span.line; }
  [[nodiscard]] bool has_link() const {
    return Kinds{wording.words, wording.after, named}.has({kinds::loose_links, kinds::marked});
  }
};

// The names of a move, in the order of the text. Each is `field=kind|kind`.
struct MoveRule {
  enum class Pegs : std::uint8_t {
    any,
    alike,            // both are letters, say: in "1 -> C" the 1 is a disk
    unlike_the_disk,  // "A -> B -> C" is a path
    commanded,        // there is a verb: "A on C" only says where it is
    after_disks,      // down the lines, disk 1 keeps coming back: "1 A" alone is half a move
  };

  const char* name;
  std::string_view pattern;
  std::string_view example;  // of disk 1 from A to C, as far as it says
  Pegs pegs = Pegs::any;
};

// The first that matches counts.
std::span<const MoveRule> move_rules();

std::vector<Item> match(const Clauses& clauses, const Setting& setting);

}  // namespace hanoi::read::free
