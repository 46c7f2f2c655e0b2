// A plan that lists its outermost transfers, the legs. To find a step it descends once, comparing
// the step with the length of each phase on the way.
#pragma once

#include <functional>
#include <vector>

#include "solve/plan.hpp"

namespace hanoi {

class LegPlan : public Plan {
 public:
  using Plan::Plan;

  [[nodiscard]] Number length() const final { return length_; }
  [[nodiscard]] Position position(const Number& step) const final;
  [[nodiscard]] Number moves_of(Disk disk) const final;
  [[nodiscard]] Spot locate(const Number& step) const final;

  // Calls enter(transfer, step within it) for each transfer that holds the step, outermost first,
  // until that returns false or a move is reached, and pass(transfer) for each one that is over.
  void descend(Number step, const std::function<bool(const Transfer&, const Number&)>& enter,
               const std::function<void(const Transfer&)>& pass = {}) const;

 protected:
  void add_leg(const Transfer& leg);
  [[nodiscard]] const std::vector<Transfer>& legs() const { return legs_; }

 private:
  std::vector<Transfer> legs_;
  Number length_;
};

}  // namespace hanoi
