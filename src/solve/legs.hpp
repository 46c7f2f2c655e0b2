// A plan that lists its outermost transfers, the legs. To find a step it descends once, comparing
// the step with the length of each phase on the way.
#pragma once

#include <functional>
#include <span>
#include <vector>

#include "solve/plan.hpp"

namespace hanoi {

// Finds a step in a row of transfers. Calls enter(transfer, step within it) for each one that holds
// the step, outermost first, until that returns false or a move is reached, and pass(transfer) for
// each one that is over.
void descend(const Plan& plan, std::span<const Transfer> row, Number step,
             const std::function<bool(const Transfer&, const Number&)>& enter,
             const std::function<void(const Transfer&)>& pass = {});

class LegPlan : public Plan {
 public:
  using Plan::Plan;

  [[nodiscard]] Number length() const final { return length_; }
  [[nodiscard]] Position position(const Number& step) const final;
  [[nodiscard]] Number moves_of(Disk disk) const final;
  [[nodiscard]] Spot locate(const Number& step) const final;

  // Calls add(move, times) for the moves from step `first` to `last`, or only for those of one
  // disk.
  void count_moves(const Number& first, const Number& last, std::optional<Disk> only,
                   const std::function<void(Move, const Number&)>& add) const;

  [[nodiscard]] const std::vector<Transfer>& legs() const { return legs_; }

 protected:
  void add_leg(const Transfer& leg);

 private:
  // Calls pass() for the whole transfers that make up the first steps.
  void pass_up_to(const Number& step, const std::function<void(const Transfer&)>& pass) const;

  std::vector<Transfer> legs_;
  Number length_;
};

// Its one leg, if it has any, is a whole tower.
class TowerPlan : public LegPlan {
 public:
  using LegPlan::LegPlan;

  [[nodiscard]] Number candidate_step(const Position& position) const final;
};

}  // namespace hanoi
