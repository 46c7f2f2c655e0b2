// What is asked: disks, pegs, rules, start and goal.
#pragma once

#include <cstdint>
#include <initializer_list>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <variant>
#include <vector>

#include "hanoi/tower.hpp"

namespace hanoi {

/// The peg of every disk.
class Position {
 public:
  Position() = default;

  /// A tower.
  Position(Disk disks, Peg peg);

  /// From one letter a disk, largest first: "ABB". Throws std::invalid_argument for other text.
  explicit Position(std::string_view letters);

  Position(const Tower::Position& position);

  [[nodiscard]] Disk disks() const { return static_cast<Disk>(pegs_.size()); }

  /// The peg of a disk. A disk out of range throws std::out_of_range.
  Peg operator[](Disk disk) const { return pegs_[place(disk)]; }
  Peg& operator[](Disk disk) { return pegs_[place(disk)]; }

  /// All pegs, disk 1 first.
  [[nodiscard]] std::span<const Peg> pegs() const { return pegs_; }
  std::span<Peg> pegs() { return pegs_; }

  /// One letter a disk, largest first.
  [[nodiscard]] std::string to_string() const;

  friend bool operator==(const Position&, const Position&) = default;

 private:
  [[nodiscard]] std::size_t place(Disk disk) const {
    detail::check_disk(disk, disks());
    return static_cast<std::size_t>(disk - 1);
  }

  std::vector<Peg> pegs_;
};

/// Which moves are allowed. Only three pegs may have other rules than the classic ones.
class Rules {
 public:
  static constexpr Rules classic() { return {}; }
  static constexpr Rules cyclic() {
    return only({{Peg::A, Peg::B}, {Peg::B, Peg::C}, {Peg::C, Peg::A}});
  }
  static constexpr Rules adjacent() {
    return only({{Peg::A, Peg::B}, {Peg::B, Peg::A}, {Peg::B, Peg::C}, {Peg::C, Peg::B}});
  }

  /// Just these moves, each as {from, to}. Every peg must be able to reach every other.
  static constexpr Rules only(std::initializer_list<std::pair<Peg, Peg>> moves) {
    Rules rules;
    rules.forbidden_ = 0b011'101'110;
    for (const auto& [from, to] : moves) rules = rules.with(from, to);
    return rules;
  }

  /// These rules, with one more move allowed.
  [[nodiscard]] constexpr Rules with(Peg from, Peg to) const {
    if (bit(from, to) == 0) throw std::invalid_argument("a rule joins two of the pegs A to C");
    Rules rules = *this;
    rules.forbidden_ &= ~bit(from, to);
    return rules;
  }

  [[nodiscard]] constexpr bool allows(Peg from, Peg to) const {
    return from != to && (forbidden_ & bit(from, to)) == 0;
  }

  friend constexpr bool operator==(Rules, Rules) = default;

 private:
  static constexpr unsigned bit(Peg from, Peg to) {
    return from > Peg::C || to > Peg::C || from == to ? 0 : 1U << (3 * index(from) + index(to));
  }

  unsigned forbidden_ = 0;
};

/// An end of a puzzle: a peg, on which the whole tower stands, or any position.
using Place = std::variant<Peg, Position>;

struct Puzzle {
  Disk disks = 0;
  int pegs = 3;
  Rules rules = Rules::classic();
  Place start = Peg::A;
  std::optional<Place> goal = std::nullopt;  ///< the last peg, unless given
};

}  // namespace hanoi
