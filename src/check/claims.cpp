#include "check/claims.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "solve/wording.hpp"

namespace hanoi {

void Reading::warn(std::string code, std::uint64_t line, std::string message) {
  const auto same = [&](const Report::Warning& warning) { return warning.code == code; };
  if (std::count_if(warnings.begin(), warnings.end(), same) >= 3) return;
  warnings.push_back({std::move(code), line, std::move(message)});
}

void Reading::warn_ellipsis(std::uint64_t line) {
  warn("ellipsis", line, "the list ends at an ellipsis; what follows it does not count");
}

void Reading::warn_cut_off(std::uint64_t line) {
  warn("cut_off", line, "the text ends in the middle of the list");
}

void Reading::check_count(const Number& claimed, std::uint64_t moves, std::uint64_t line) {
  if (claimed == moves) return;
  warn("wrong_count", line,
       fmt::format("the text claims {}, but the list has {}", counted(claimed, "move"), moves));
}

void Reading::warn_step(const Number& claimed, const Number& expected, std::uint64_t line) {
  warn("wrong_step", line,
       fmt::format("this move is numbered {} where {} is due", brief(claimed), brief(expected)));
}

}  // namespace hanoi
