// Colour for a terminal, which never carries meaning alone.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>

namespace hanoi {

struct Style {
  bool colour = false;

  [[nodiscard]] std::string bold(std::string_view text) const { return painted(text, "1"); }
  [[nodiscard]] std::string faint(std::string_view text) const { return painted(text, "2"); }
  [[nodiscard]] std::string marked(std::string_view text) const { return painted(text, "1;33"); }

  // One of three hues, which repeat.
  [[nodiscard]] std::string tinted(std::string_view text, std::size_t hue) const {
    return painted(text, hue % 3 == 0 ? "36" : hue % 3 == 1 ? "35" : "32");
  }

 private:
  [[nodiscard]] std::string painted(std::string_view text, const char* code) const {
    if (!colour || text.empty()) return std::string(text);
    return std::string("\033[") + code + "m" + std::string(text) + "\033[0m";
  }
};

}  // namespace hanoi
