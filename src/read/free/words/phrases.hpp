// Folds the ways of naming a disk, a peg or a step into one token each.
#pragma once

#include <span>
#include <string_view>
#include <vector>

#include "read/free/words/pattern.hpp"

namespace hanoi::read::free {

struct Phrase {
  // What the phrase's name is, where it is not just that of its token.
  enum class Value : std::uint8_t {
    same,
    place,
    from_smallest,
    from_largest,
    largest,
    it,
    amount,
    key
  };

  std::string_view name;
  std::string_view pattern;  // see pattern.hpp
  Kind kind;                 // Kind::end if it is dropped
  std::string_view example;
  Value value = Value::same;
};

// The first that matches counts. "Peg 1" is folded by the first table, and "from" is added to it by
// the second.
std::span<const Phrase> naming_phrases();
std::span<const Phrase> marking_phrases();

class Folder {
 public:
  explicit Folder(std::span<const Phrase> phrases);

  // If given, `used` is told of each phrase that is found.
  [[nodiscard]] std::vector<Token> fold(std::vector<Token> tokens, std::string_view text,
                                        const Setting& setting,
                                        std::vector<std::string_view>* used = {}) const;

 private:
  std::span<const Phrase> phrases_;
  std::vector<Pattern> patterns_;
  std::vector<std::vector<std::uint8_t>> candidates_;  // for each two kinds of token
};

}  // namespace hanoi::read::free
