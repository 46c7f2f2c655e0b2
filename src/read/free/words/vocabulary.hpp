// The words that carry meaning in a move list. Any other word may stand around them.
#pragma once

#include <cstdint>
#include <string_view>

#include "read/free/words/token.hpp"

namespace hanoi::read::free {

// The values of Kind::size. Any later one is a colour.
enum class Size : std::uint8_t { smallest, largest, small, medium, large, smaller, larger };

struct Meaning {
  Kind kind = Kind::word;
  std::int32_t value = 0;
};

// Of a word in lower case.
Meaning meaning_of(std::string_view word);

}  // namespace hanoi::read::free
