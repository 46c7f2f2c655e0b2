#include "check/guide.hpp"

#include <algorithm>

namespace hanoi {

Guide::Guide(std::shared_ptr<const Plan> plan) : plan_(std::move(plan)) {}

std::optional<std::size_t> Guide::follow(std::span<const Move> moves) {
  for (std::size_t done = 0; done < moves.size() && !detour_;) {
    if (!reader_) reader_.emplace(plan_, 1, plan_->length());
    if (expected_.empty()) expected_ = reader_->next();
    const auto rest = moves.subspan(done);
    const auto same = static_cast<std::size_t>(
        std::mismatch(rest.begin(), rest.end(), expected_.begin(), expected_.end()).first -
        rest.begin());
    expected_ = expected_.subspan(same);
    done += same;
    steps_ += same;
    if (same > 0) continue;
    if (!reroute(moves[done])) return done;
    ++done;
  }
  return std::nullopt;
}

bool Guide::reroute(Move move) {
  const std::uint64_t along = steps_++ - plan_began_;
  Position position = plan_->position(along);
  position[move.disk] = move.to;
  auto other = make_plan(plan_->problem().from(std::move(position)));
  if (other->length() >= plan_->length() - along) {
    detour_ = {steps_, move, expected_.empty() ? Move() : expected_.front()};
    return false;
  }
  plan_ = std::move(other);
  plan_began_ = steps_;
  reader_.reset();
  expected_ = {};
  return true;
}

}  // namespace hanoi
