#include "check/replay.hpp"

namespace hanoi {

Replay::Replay(const Problem& problem, std::shared_ptr<const Plan> plan, MoveObserver observer)
    : stacks_(problem), observer_(std::move(observer)) {
  if (plan) guide_.emplace(std::move(plan));
}

void Replay::play(std::span<const Claim> claims, const Locate& locate) {
  outcome_.moves += claims.size();
  if (outcome_.fault) return;
  const std::size_t legal = stacks_.play(claims);
  outcome_.legal_moves += legal;
  if (const auto detour = guide_ ? guide_->follow(claims.first(legal)) : std::nullopt) {
    outcome_.detour = guide_->detour();
    outcome_.detour_source = locate(*detour);
  }
  if (observer_ && legal == 1) {
    observer_({stacks_.top(claims[0].to), Peg{claims[0].from}, Peg{claims[0].to}}, locate(0));
  }
  if (legal == claims.size()) return;
  outcome_.fault = stacks_.fault(claims[legal]);
  outcome_.fault_source = locate(legal);
}

void Replay::play(Claim claim, Supports supports, const Locate& locate) {
  const auto fault = outcome_.fault ? std::nullopt : stacks_.resolve(claim, supports);
  if (fault) {
    outcome_.fault = fault;
    outcome_.fault_source = locate(0);
  }
  play({&claim, 1}, locate);
}

void Replay::claim_position(const std::optional<Position>& position, std::uint64_t line) {
  if (outcome_.fault || outcome_.wrong_position) return;
  if (Position actual = stacks_.position(); position != actual) {
    outcome_.wrong_position = {line, outcome_.legal_moves, std::move(actual)};
  }
}

Outcome Replay::finish() {
  outcome_.position = stacks_.position();
  return std::move(outcome_);
}

}  // namespace hanoi
