#include "solve/legs.hpp"

#include <algorithm>
#include <map>
#include <span>
#include <tuple>

#include "support/interrupt.hpp"

namespace hanoi {

void LegPlan::add_leg(const Transfer& leg) {
  if (leg.disks() == 0) return;
  legs_.push_back(leg);
  length_ += length_of(leg);
}

void descend(const Plan& plan, std::span<const Transfer> row, Number step,
             const std::function<bool(const Transfer&, const Number&)>& enter,
             const std::function<void(const Transfer&)>& pass) {
  const auto holder = [&](const auto& transfers) {
    auto transfer = transfers.begin();
    for (; step > plan.length_of(*transfer); ++transfer) {
      step -= plan.length_of(*transfer);
      if (pass) pass(*transfer);
    }
    return *transfer;
  };
  Transfer transfer = holder(row);
  while (enter(transfer, step) && plan.length_of(transfer) > 1)
    transfer = holder(plan.split(transfer));
}

void LegPlan::pass_up_to(const Number& step,
                         const std::function<void(const Transfer&)>& pass) const {
  const auto enter = [&](const Transfer& transfer, const Number& within) {
    const bool over = within == length_of(transfer);
    if (over) pass(transfer);
    return !over;
  };
  if (step > 0) descend(*this, legs_, step, enter, pass);
}

Position LegPlan::position(const Number& step) const {
  Position result = problem().start;
  pass_up_to(step, [&](const Transfer& transfer) {
    std::fill_n(result.pegs().begin() + transfer.smallest - 1, transfer.disks(), transfer.to);
  });
  return result;
}

Spot LegPlan::locate(const Number& step) const {
  Spot spot{};
  descend(*this, legs_, step, [&](const Transfer& transfer, const Number& within) {
    if (length_of(transfer).bit_width() > Spot::bits) return true;
    spot = {transfer, within.to_uint64().value_or(1) - 1};
    return false;
  });
  return spot;
}

// The steps up to k are a few whole transfers at each level of the descent to k, and a range is the
// difference of two such rows. Taking the largest transfers first, each is split only once.
void LegPlan::count_moves(const Number& first, const Number& last, std::optional<Disk> only,
                          const std::function<void(Move, const Number&)>& add) const {
  const auto larger = [](const Transfer& a, const Transfer& b) {
    return std::tuple(a.disks(), a.smallest, a.from, a.to, a.blocked) >
           std::tuple(b.disks(), b.smallest, b.from, b.to, b.blocked);
  };
  std::map<Transfer, Number, decltype(larger)> played(larger);
  const auto play = [&](const Transfer& transfer, const Number& times) {
    if (!only || (transfer.smallest <= *only && *only <= transfer.largest))
      played[transfer] += times;
  };
  pass_up_to(last, [&](const Transfer& transfer) { play(transfer, 1); });
  pass_up_to(first - 1, [&](const Transfer& transfer) { play(transfer, -1); });
  for (std::size_t done = 1; !played.empty(); ++done) {
    const auto next = played.extract(played.begin());
    if (length_of(next.key()) == 1) {
      add(next.key().move(), next.mapped());
    } else {
      for (const Transfer& phase : split(next.key())) play(phase, next.mapped());
    }
    if (done % 4096 == 0) allow_interrupt();
  }
}

Number LegPlan::moves_of(Disk disk) const {
  Number moves;
  count_moves(1, length_, disk, [&](Move /*move*/, const Number& times) { moves += times; });
  return moves;
}

// The phases that carry a transfer's largest disk say where it stands: their disks are all waiting,
// under way, or all there.
Number TowerPlan::candidate_step(const Position& position) const {
  if (legs().empty()) return 0;
  const auto all_on = [&](const Transfer& t, Peg peg) {
    const auto first = position.pegs().begin() + t.smallest - 1;
    return std::count(first, first + t.disks(), peg) == t.disks();
  };
  Number step;
  Transfer transfer = legs().front();
  while (length_of(transfer) > 1) {
    const Phases phases = split(transfer);
    const Transfer* now = phases.begin();
    for (const Transfer& phase : phases) {
      if (phase.largest != transfer.largest) continue;
      if (!all_on(phase, phase.from) && length_of(phase) > 1) now = &phase;
      if (all_on(phase, phase.to)) now = &phase + 1;
    }
    for (const Transfer* over = phases.begin(); over != now; ++over) step += length_of(*over);
    if (now == phases.end()) return step;
    transfer = *now;
  }
  return step + (all_on(transfer, transfer.to) ? 1 : 0);
}

}  // namespace hanoi
