// Which peg each name in a list means.
#pragma once

#include <array>
#include <optional>
#include <string>
#include <vector>

#include "check/read/item.hpp"
#include "solve/problem.hpp"

namespace hanoi::read {

// Whether numbered pegs count from 0 or from 1, where no 0 and no P shows it: the first move must
// leave a peg that holds a disk. None if that is so either way.
std::optional<int> numbering_by_first_move(int from, const Problem& problem);

constexpr const char* ambiguous_numbering =
    "the pegs could count from 0 or from 1, and the first move does not show which: "
    "--labels settles it";

class Naming {
 public:
  // With labels that a user chose, no other letters or numbers are pegs.
  Naming(const Problem& problem, const Labels& labels);

  // Shows it a name of the list, in order. Then settle() makes the choices.
  void see(Name name);
  void settle();

  // Claim::no_such_peg if there is none.
  [[nodiscard]] std::uint8_t peg(Name name) const;

  // Why the names cannot be settled, if they cannot.
  [[nodiscard]] const std::optional<std::string>& ambiguity() const { return ambiguity_; }

  // The pegs as the list calls them, where that is simply by number or by label.
  [[nodiscard]] std::vector<std::string> names() const;

  // The numbering that was not chosen, if the list has numbers.
  [[nodiscard]] std::optional<Naming> renumbered() const;
  [[nodiscard]] int first_number() const { return first_number_.value_or(1); }

 private:
  void settle_initials();
  void settle_roles();
  [[nodiscard]] int index_of(Name name) const;

  const Problem* problem_;
  const Labels* labels_;
  bool labelled_;
  std::optional<int> first_seen_;  // the first number of all
  std::optional<int> first_number_;
  std::uint32_t letters_ = 0;
  std::array<bool, 3> roles_{};
  std::array<Name, 26> initials_{};  // what a letter abbreviates, as in L, C and R
  std::array<int, 3> role_pegs_{-1, -1, -1};
  std::optional<std::string> ambiguity_;
};

}  // namespace hanoi::read
