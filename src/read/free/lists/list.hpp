// One list of moves, as the free reader found it. Nothing here knows whether a move is legal.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "hanoi/check.hpp"
#include "read/free/moves/match.hpp"

namespace hanoi::read::free {

// A part of a text.
struct Region {
  enum class Type : std::uint8_t { plain, answer, thinking };

  Type type;
  Span span;          // without its tags
  bool open = false;  // the text ends before its closing tag
};

// A warning. A doubt does not matter if an illegal move comes before its step. A small one does not
// matter in a shortest solution either, since no misreading makes one by chance.
struct Note {
  enum class Weight : std::uint8_t { warning, small_doubt, doubt };

  std::string_view code;
  Span span;
  std::string message;  // "{}" stands for the text of the span
  Weight weight = Weight::doubt;
  std::size_t step = 0;  // how many steps come before it
};

struct List {
  struct Claimed {
    std::size_t step;  // how many lead to it
    Span span;
    Shown position;
  };

  // How it is presented.
  struct Setup {
    Kinds introduction;
    Wording wording;        // of its first move
    bool fragment = false;  // it says that it does not begin at the beginning
    bool in_block = false;  // it follows a fence, a bracket or a header
    bool after_prose = false;

    // The text calls it its answer: "moves =", "Final answer", \boxed{}.
    [[nodiscard]] bool stated() const { return introduction.has(Kind::stated) && !fragment; }
  };

  Region::Type region = Region::Type::plain;
  Span first = {};  // where it begins and ends
  Span last = {};
  std::vector<Step> steps;
  Ending ending = Ending::complete;
  Setup setup = {};
  std::vector<Claimed> positions = {};
  std::vector<std::size_t> joins = {};  // the steps that might have begun another list
  std::vector<Note> notes = {};
  std::optional<Span> unread = {};  // a line of what looks like a list beside it, but gave no moves
  std::optional<Step> last_remark = {};  // a move that does not count, after the last step
  bool in_notation = true;               // or no notation was named

  [[nodiscard]] std::size_t size() const { return steps.size(); }

  // A kind of note is kept only a few times.
  void add(Note note);
};

}  // namespace hanoi::read::free
