#include "check/replay.hpp"

namespace hanoi {

Replay::Replay(const Problem& problem, std::shared_ptr<const Plan> plan, MoveObserver observer)
    : stacks_(problem), observer_(std::move(observer)) {
  if (plan) guide_.emplace(std::move(plan));
}

void Replay::play(std::span<const Claim> claims, const Locate& locate) {
  outcome_.moves += claims.size();
  if (outcome_.fault) return;
  if (made_.size() < claims.size()) made_.resize(claims.size());
  const std::size_t legal = stacks_.play(claims, made_.data());
  outcome_.legal_moves += legal;
  if (const auto detour = guide_ ? guide_->follow({made_.data(), legal}) : std::nullopt) {
    outcome_.detour = guide_->detour();
    outcome_.detour_source = locate(*detour);
  }
  for (std::size_t i = 0; observer_ && i < legal; ++i) observer_(made_[i], locate(i));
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
