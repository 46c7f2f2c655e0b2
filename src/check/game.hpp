// A person solving a puzzle, move by move.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "check/checker.hpp"

namespace hanoi {

// Its moves are judged as any move list is, so a game and a grade cannot disagree.
class Game {
 public:
  explicit Game(const LabelledPuzzle& puzzle);

  // Makes a move, or returns why it cannot be made.
  std::optional<std::string> play(Peg from, Peg to);
  void undo();

  [[nodiscard]] const std::vector<Move>& moves() const { return moves_; }
  [[nodiscard]] const Position& position() const { return now_.start; }

  // How it stands: solved, or the distance left.
  [[nodiscard]] std::string status() const;

  // None at the goal, or where it would take a search past the limit.
  [[nodiscard]] std::optional<Move> hint() const;

 private:
  [[nodiscard]] Report judge() const;

  Labels labels_;
  Checker checker_;
  Solution solution_;
  Problem now_;
  std::vector<Move> moves_;
  Report report_;
};

}  // namespace hanoi
