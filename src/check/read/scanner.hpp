// Runs the shapes over a text, line by line, and notes the context of whatever they find.
#pragma once

#include <string_view>

#include "check/read/item.hpp"

namespace hanoi::read {

// A form feed in the text stands for a tag that ends one answer or begins the next.
Findings scan(std::string_view text, Board board, const Labels& labels);

}  // namespace hanoi::read
