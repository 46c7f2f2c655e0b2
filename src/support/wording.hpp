// Small pieces of the messages that every part writes.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "hanoi/number.hpp"
#include "hanoi/tower.hpp"

namespace hanoi {

using detail::letter;

// In decimal, or by its power of two where that would not fit on a line.
std::string brief(const Number& number);

// "1 disk", "2 disks".
std::string counted(const Number& count, std::string_view noun);

// "a, b or c".
std::string one_of(const std::vector<std::string>& names);

// "A", "B", "C".
std::vector<std::string> letters(int pegs);

// "7 moves, the fewest possible", or "9 moves, where 7 would do".
std::string against_shortest(const Number& moves, const Number& shortest, bool proved);

}  // namespace hanoi
