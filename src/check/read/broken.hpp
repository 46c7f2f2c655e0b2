// Words that are not a move, but look like one. They must not be dropped in silence.
#pragma once

#include <optional>

#include "check/read/item.hpp"

namespace hanoi::read {

// Of simplified words. `first_word` is the hash of the word with which the latest move began.
std::optional<Item> read_broken(Tokens t, std::uint32_t first_word);

// The same for what follows a move in its clause, which may also be a comment on it.
std::optional<Item> read_leftover(Tokens t, const Item& move);

}  // namespace hanoi::read
