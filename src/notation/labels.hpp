// The names of the pegs.
#pragma once

#include <array>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "hanoi/tower.hpp"

namespace hanoi {

class Labels {
 public:
  static Labels letters(int pegs);
  static Labels numbers(int pegs, int first);

  // From "left,middle,right". Throws std::invalid_argument unless there is one name a peg.
  static Labels parse(std::string_view text, int pegs);

  // Throws std::invalid_argument for a name that parse() would take for two.
  static void check_listed(std::string_view name);

  [[nodiscard]] int pegs() const { return static_cast<int>(names_.size()); }
  [[nodiscard]] const std::vector<std::string>& names() const { return names_; }
  [[nodiscard]] std::vector<std::string> shown() const;  // safe to print
  const std::string& operator[](Peg peg) const { return names_[index(peg)]; }

  // Whether a user chose them. If not, each format may use its own.
  [[nodiscard]] bool chosen() const { return chosen_; }

  [[nodiscard]] Labels as_chosen() const {
    Labels copy = *this;
    copy.chosen_ = true;
    return copy;
  }

  // Whether each is one character, so that a position needs no commas.
  [[nodiscard]] bool compact() const { return compact_; }

  // All of them in a row if each is one byte, and else empty.
  [[nodiscard]] std::string_view bytes() const { return bytes_; }

  // In any letter case.
  [[nodiscard]] std::optional<Peg> find(std::string_view name) const {
    if (name.size() == 1) return by_byte_[static_cast<unsigned char>(name.front())];
    return find_long(name);
  }

  // The one label that begins with this character, in any letter case.
  [[nodiscard]] std::optional<Peg> find_initial(std::string_view initial) const;

  // As find(), but throws std::invalid_argument for an unknown name.
  [[nodiscard]] Peg peg(std::string_view name) const;

  // "A, B and C".
  [[nodiscard]] std::string listed() const;

  // As parse() reads them.
  [[nodiscard]] std::string to_string() const;

  friend bool operator==(const Labels& a, const Labels& b) {
    return a.names_ == b.names_ && a.chosen_ == b.chosen_;
  }

 private:
  Labels(std::vector<std::string> names, bool chosen);
  [[nodiscard]] std::optional<Peg> find_long(std::string_view name) const;

  std::vector<std::string> names_;
  std::vector<std::string> folded_;
  std::array<std::optional<Peg>, 256> by_byte_{};
  std::string bytes_;
  bool chosen_;
  bool compact_ = true;
};

}  // namespace hanoi
