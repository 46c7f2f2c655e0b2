// Makes a token of the word that a text begins with.
#pragma once

#include <cstddef>
#include <string_view>

#include "read/free/words/token.hpp"

namespace hanoi::read::free {

// A letter of any script.
bool begins_word(char32_t code);

// Sets the token's kind and value, and returns the size of the word. Words that were run together
// come apart: "targetPeg", "CMove", "AtoC", "rodb", and all of Chinese and Japanese.
std::size_t read_word(std::string_view text, const Setting& setting, Token& token);

// Some letters are words: "a", "I", and those of other languages, as in "de A a C".
void tell_words_from_letters(std::span<Token> line);

// In a text that has "II", I to V are numbers.
void read_roman_numerals(std::span<Token> tokens, std::string_view text);

}  // namespace hanoi::read::free
