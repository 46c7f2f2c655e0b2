// How a line falls into parts: its number, its clauses, and the brackets between them.
#pragma once

#include <optional>
#include <vector>

#include "check/read/item.hpp"

namespace hanoi::read {

constexpr std::size_t longest_clause = Lexer::window / 2;

// Up to longest_clause tokens of it.
Tokens rest_of_line(Tokens tokens);

struct Numbering {
  std::int32_t value = 0;
  Item::Prefix is = Item::Prefix::none;
};

// "3.", "3)", "(3)", "#3", "Step 3:" or "3:", of which the last may be a disk instead.
std::optional<Match<Numbering>> read_numbering(Tokens tokens, Board board);

// Whether the bracket that opens here belongs to the sentence around it.
bool is_gloss(Tokens tokens);

// Whether a bracket holds the arguments of a call or an index: program code, or a citation.
bool is_call(Tokens tokens, std::size_t bracket);
std::size_t call_size(Tokens tokens);

// A clause ends at a line's or a sentence's end, or at a bracket that is no gloss.
std::size_t clause_size(Tokens tokens, bool with_glosses);

// "Peg A:" or "B =", before a stack.
bool names_a_stack(Tokens lead);

// Appends what a clause of bare values holds, and returns whether it is one. They may have a
// caption before them and a gloss after.
bool read_values(Tokens clause, bool before_bracket, Board board, std::vector<Item>& found);

// A bracket that is no tuple where one belongs: beside others, or unclosed.
struct Surroundings {
  bool in_list;
  bool after_tuples;
  bool in_prose;
};
std::optional<Match<Item>> read_broken_tuple(Tokens tokens, Surroundings around);

}  // namespace hanoi::read
