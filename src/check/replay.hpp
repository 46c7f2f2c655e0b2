// Plays the moves that a reader sends, and keeps what a report needs to know of them.
#pragma once

#include <functional>
#include <memory>
#include <optional>

#include "check/claims.hpp"
#include "check/guide.hpp"
#include "check/stacks.hpp"

namespace hanoi {

struct Outcome {
  std::uint64_t moves = 0;
  std::uint64_t legal_moves = 0;
  Position position;
  std::optional<Fault> fault;
  Source fault_source;
  std::optional<Detour> detour;
  Source detour_source;

  // The first place where the text shows other stacks than its moves lead to.
  struct WrongPosition {
    std::uint64_t line;
    std::uint64_t step;
    Position actual;
  };
  std::optional<WrongPosition> wrong_position;
};

// Told of each legal move, for a front end that shows them. They must be played one at a time.
using MoveObserver = std::function<void(Move, const Source&)>;

class Replay final : public ClaimSink {
 public:
  // Without a plan it does not look for detours.
  Replay(const Problem& problem, std::shared_ptr<const Plan> plan, MoveObserver observer = {});

  void play(std::span<const Claim> claims, const Locate& locate) override;
  void play(Claim claim, Supports supports, const Locate& locate) override;
  void claim_position(const std::optional<Position>& position, std::uint64_t line) override;

  Outcome finish();

 private:
  Stacks stacks_;
  std::optional<Guide> guide_;
  MoveObserver observer_;
  Outcome outcome_;
};

}  // namespace hanoi
