// What the reader makes of a text. Nothing here knows whether a move is legal.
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
  enum class Weight : std::uint8_t { warning, doubt_unless_optimal, doubt };

  std::string_view code;
  Span span;
  std::string message;  // "{}" stands for the text of the span
  Weight weight = Weight::doubt;
  std::size_t step = 0;  // how many steps come before it
};

// One list of moves.
struct List {
  struct Claimed {
    std::size_t step;  // how many lead to it
    Span span;
    Shown position;
  };

  struct PassedOver {
    std::size_t step;
    Step move;
    bool stray;  // it stands in the list, and looks like one of its moves
  };

  // How it is presented.
  struct Manner {
    Kinds introduction;
    Wording wording;        // of its first move
    bool fragment = false;  // it says that it does not begin at the beginning
    bool in_block = false;  // it follows a fence, a bracket or a header
    bool after_prose = false;
  };

  Region::Type region = Region::Type::plain;
  Span first;  // where it begins and ends
  Span last;
  std::vector<Step> steps;
  std::uint64_t moves = 0;
  Ending ending = Ending::complete;
  Manner manner;
  std::vector<Claimed> positions;
  std::vector<PassedOver> passed_over;
  std::vector<std::size_t> seams;  // the steps that were joined on across a break
  std::vector<Note> notes;
  std::optional<Span> unread;  // a line of what looks like a list beside it, but gave no moves

  // A kind of note is kept only a few times, so that a report stays short.
  void add(Note note);
};

constexpr int most_notes_of_a_kind = 3;

inline void List::add(Note note) {
  const auto same = [&](const Note& n) { return n.code == note.code && n.weight == note.weight; };
  if (std::count_if(notes.begin(), notes.end(), same) < most_notes_of_a_kind) {
    notes.push_back(std::move(note));
  }
}

}  // namespace hanoi::read::free
