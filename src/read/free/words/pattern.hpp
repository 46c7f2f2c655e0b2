// The little language in which the rules are written. It takes time in proportion to the pattern.
//
//   disk_noun      a token of that kind            'top'     that word
//   a|b            either                          a?  a*    perhaps one; up to four
//   +a             with no space before it         =a        holds the name
//   <a             stands before, and is left      >a  !a    follows, or does not, and is left
#pragma once

#include <cstddef>
#include <optional>
#include <string_view>
#include <vector>

#include "read/free/words/token.hpp"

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
    char role = ' ';  // its sign, of < > ! =
    bool joined = false;
    int least = 1;
    int most = 1;

    [[nodiscard]] bool accepts(const Token& token, std::string_view text) const;
  };

  [[nodiscard]] bool may_follow(std::size_t element, Kind kind) const;

  std::vector<Element> elements_;
};

}  // namespace hanoi::read::free
