// Which part of a text may hold the answer.
#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace hanoi::read {

// Both results are as long as the text and keep its line ends, so that places in them are places
// in it. What does not count is blank, and a form feed marks each tag.

// Without what is inside <think>, closed or not. A </think> alone ends thinking that began before.
std::string without_thinking(std::string_view text);

// Only what is inside <answer>, if there is such a tag.
std::optional<std::string> only_answers(std::string_view text);

}  // namespace hanoi::read
