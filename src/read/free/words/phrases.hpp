// Folds the ways of naming a disk, a peg or a step into one token each.
//
// The rules are written in a little language, which takes time in proportion to the pattern.
//
//   disk_noun      a token of that kind            'top'     that word
//   a|b            either                          a?  a*    perhaps one; up to four
//   +a             with no space before it         =a        holds the name
//   <a             stands before, and is left      >a  !a    follows, or does not, and is left
#pragma once

#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "read/free/words/token.hpp"
#include "read/reading.hpp"

namespace hanoi::read::free {

// Of "number|letter". Throws std::logic_error for a name that is no kind's.
Kinds kinds_named(std::string_view names);

class Pattern {
 public:
  explicit Pattern(std::string_view pattern);

  struct Match {
    std::size_t size = 0;
    std::size_t name = 0;  // which token holds the name
  };

  // At the start of the tokens, which are those of `text`.
  [[nodiscard]] std::optional<Match> match(const Token& before, Tokens tokens,
                                           std::string_view text) const;

  // Whether a match may begin with tokens of these kinds.
  [[nodiscard]] bool may_begin(Kind first, Kind second) const;

 private:
  struct Element {
    Kinds kinds;
    std::vector<std::string_view> words;
    Kinds kinds_of_words;
    char role = ' ';  // its sign, of < > ! =
    bool joined = false;
    int least = 1;
    int most = 1;

    [[nodiscard]] bool accepts(const Token& token, std::string_view text) const;
  };

  [[nodiscard]] bool may_follow(std::size_t element, Kind kind) const;

  std::vector<Element> elements_;
};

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
  std::string_view pattern;
  Kind kind;  // Kind::end if it is dropped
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
                                        std::vector<Remark>* used = {}) const;

 private:
  std::span<const Phrase> phrases_;
  std::vector<Pattern> patterns_;
  std::vector<std::vector<std::uint8_t>> candidates_;  // for each two kinds of token
};

}  // namespace hanoi::read::free
