// The shapes that are values without a sentence: tuples, bare or in brackets, JSON objects, the
// steps of a plan, and stacks, which look like tuples and are not.
#pragma once

#include <optional>
#include <vector>

#include "check/read/item.hpp"

namespace hanoi::read {

using Stacks = std::vector<std::vector<Disk>>;

// The size of the bracket that opens here, if it closes soon and holds no other; else 0.
std::size_t leaf_size(Tokens tokens);

// These begin at an opening bracket. A tuple or plan step is given its whole bracket.
std::optional<Item> read_tuple(Tokens bracket);
std::optional<Item> read_plan_step(Tokens bracket);
std::optional<Match<Item>> read_object(Tokens tokens);

// A bracket for each peg: [[3],[2,1],[]], or A: [3] B: [2,1] C: [].
std::optional<Match<Stacks>> read_stacks(Tokens tokens, Board board);

// Appends the moves of a clause that is only values and separators, and returns whether it is one.
bool read_bare(Tokens clause, Board board, std::vector<Item>& found);

// What a key of an object or a cell of a header row stands for.
enum class Role : std::uint8_t { none, step, disk, from, to };
Role role_of(Tokens words);

// Sets a part of a move from the tokens of its value, or makes it broken.
void set_field(Item& item, Role role, Tokens value);

}  // namespace hanoi::read
