// The words that carry meaning in a move list. Any other word may stand around them.
#pragma once

#include <cstdint>
#include <string_view>

namespace hanoi::read {

enum class Word : std::uint8_t {
  unknown,
  disk,
  peg,
  from,
  to,
  step,
  move,    // a verb, or a step's name: "Move 3:"
  verb,    // take, put
  filler,  // the, then, top
  answer,  // a caption that presents a list
  total,
  side,         // left, middle, right: the value is 0, 1, 2
  role,         // source, auxiliary, destination: the value is 0, 1, 2
  ordinal,      // first, second: the value counts from 0
  cardinal,     // one, two
  size,         // largest, small, smaller; in a token, the value is the disk, or 0 for none
  many,         // disks, all: the sentence is about several moves
  hedge,        // not, would, example: the sentence talks about a move without making it
  state,        // is, has, and: between two pegs, it describes and does not move
  english,      // this, in, for: the sentence is English prose, so its order alone means nothing
  code,         // a keyword that begins a line of a program
  two_letters,  // any other word that is two letters long, such as AC; the value is both, in base
                // 26
  // Only a phrase has these, made from several tokens.
  disk_value,
  place,  // "the second peg"
};

struct Meaning {
  Word word = Word::unknown;
  int value = 0;
};

// For comparing words without keeping them. Pass a hash to append to its word.
constexpr std::uint32_t hash_of(std::string_view word, std::uint32_t hash = 0) {
  for (const char c : word) hash = hash * 31 + static_cast<unsigned char>(c);
  return hash;
}

// Of a word in lower case.
Meaning meaning_of(std::string_view word);

}  // namespace hanoi::read
