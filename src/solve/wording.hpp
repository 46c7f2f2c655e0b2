// Small pieces of the messages that every part writes.
#pragma once

#include <string>
#include <string_view>

#include "hanoi/number.hpp"
#include "hanoi/tower.hpp"

namespace hanoi {

inline char letter(Peg peg) { return static_cast<char>('A' + index(peg)); }

// In decimal, or by its power of two where that would not fit on a line.
std::string brief(const Number& number);

// "1 disk", "2 disks".
std::string counted(const Number& count, std::string_view noun);

}  // namespace hanoi
