// The largest disk that must move never revisits a peg, so it goes directly or by way of the third
// peg. The costs of both routes follow from those of the smaller disks, so one pass from disk 1 up
// decides every route, and one pass down lays out the legs.
#include "solve/restricted.hpp"

#include <algorithm>
#include <array>
#include <vector>

namespace hanoi {
namespace {

using detail::third;

constexpr std::array all_pegs{Peg::A, Peg::B, Peg::C};

template <class Value>
struct ByPeg {
  std::array<Value, 3> values{};

  Value& operator[](Peg peg) { return values[index(peg)]; }
  const Value& operator[](Peg peg) const { return values[index(peg)]; }
};

struct Crossing {
  bool direct = true;
  Number cost;
};

class RestrictedPlan final : public LegPlan {
 public:
  explicit RestrictedPlan(Problem given) : LegPlan(std::move(given)), towers_(1) {
    const Position& start = problem().start;
    const Position& goal = problem().goal;
    Disk largest = start.disks();
    while (largest > 0 && start[largest] == goal[largest]) --largest;
    if (largest == 0) return;

    // For the disks so far: the cost from the start to a tower on each peg, and on to the goal.
    ByPeg<Number> gather;
    ByPeg<Number> spread;
    std::vector<ByPeg<bool>> gathers_directly(1);
    std::vector<ByPeg<bool>> spreads_directly(1);
    for (Disk disk = 1; disk < largest; ++disk) {
      const ByPeg<Number> gathered = gather;
      const ByPeg<Number> spreading = spread;
      gathers_directly.emplace_back();
      spreads_directly.emplace_back();
      for (const Peg peg : all_pegs) {
        if (peg != start[disk]) {
          const Crossing in = cheaper(start[disk], peg, gathered, towers_to(peg));
          gather[peg] = in.cost;
          gathers_directly.back()[peg] = in.direct;
        }
        if (peg != goal[disk]) {
          const Crossing out = cheaper(peg, goal[disk], towers_.back()[peg], spreading);
          spread[peg] = out.cost;
          spreads_directly.back()[peg] = out.direct;
        }
      }
      add_tower();
    }

    const Peg from = start[largest];
    const Peg to = goal[largest];
    const Phases middle = phases({1, largest, from, to}, cheaper(from, to, gather, spread).direct);
    lay_out(middle, largest, gathers_directly, spreads_directly);
  }

  [[nodiscard]] Number length_of(const Transfer& transfer) const override {
    if (transfer.smallest > 1 || transfer.largest == 1) {
      return problem().rules.allows(transfer.from, transfer.to) ? 1 : 2;
    }
    return towers_[static_cast<std::size_t>(transfer.largest)][transfer.from][transfer.to];
  }

  // A whole tower's largest disk goes directly whenever it may.
  [[nodiscard]] Phases split(const Transfer& transfer) const override {
    return phases(transfer, problem().rules.allows(transfer.from, transfer.to));
  }

 private:
  static Phases phases(const Transfer& t, bool direct) {
    const Peg via = third(t.from, t.to);
    const Disk smaller = t.largest - 1;
    if (direct) return around(t, smaller, via);
    return {{1, smaller, t.from, t.to},
            Transfer::of({t.largest, t.from, via}),
            {1, smaller, t.to, t.from},
            Transfer::of({t.largest, via, t.to}),
            {1, smaller, t.from, t.to}};
  }

  // The cost of a route for the next disk. The smaller disks take before[p] moves to form a tower
  // on p, and after[p] from such a tower to their end.
  [[nodiscard]] Number cost(bool direct, Peg from, Peg to, const ByPeg<Number>& before,
                            const ByPeg<Number>& after) const {
    const Peg via = third(from, to);
    if (direct) return before[via] + 1 + after[via];
    return before[to] + 2 + towers_.back()[to][from] + after[from];
  }

  [[nodiscard]] Crossing cheaper(Peg from, Peg to, const ByPeg<Number>& before,
                                 const ByPeg<Number>& after) const {
    const Rules rules = problem().rules;
    const Peg via = third(from, to);
    const bool direct = rules.allows(from, to);
    Crossing route{direct, cost(direct, from, to, before, after)};
    if (direct && rules.allows(from, via) && rules.allows(via, to)) {
      Number other = cost(false, from, to, before, after);
      if (other < route.cost) route = {false, std::move(other)};
    }
    return route;
  }

  [[nodiscard]] ByPeg<Number> towers_to(Peg to) const {
    const auto& last = towers_.back();
    return {{last[Peg::A][to], last[Peg::B][to], last[Peg::C][to]}};
  }

  void add_tower() {
    ByPeg<ByPeg<Number>> next;
    // Symmetric rules give equal lengths. Sharing them saves most of the memory.
    std::vector<Number> known;
    for (const Peg from : all_pegs) {
      for (const Peg to : all_pegs) {
        if (from == to) continue;
        const bool direct = problem().rules.allows(from, to);
        known.push_back(cost(direct, from, to, towers_.back()[from], towers_to(to)));
        next[from][to] = *std::find(known.begin(), known.end(), known.back());
      }
    }
    towers_.push_back(std::move(next));
  }

  // A route's first phase is really the smaller disks gathering from the start, and its last phase
  // their spreading to the goal. Those are replaced, disk by disk, by routes of their own.
  void lay_out(const Phases& middle, Disk largest, const std::vector<ByPeg<bool>>& gathers_directly,
               const std::vector<ByPeg<bool>>& spreads_directly) {
    const std::ptrdiff_t outer = largest > 1 ? 1 : 0;
    std::vector<Transfer> backwards;
    Peg tower = middle.begin()->to;
    for (Disk disk = largest - 1; disk > 0; --disk) {
      const Peg from = problem().start[disk];
      if (from == tower) continue;
      const Phases route =
          phases({1, disk, from, tower}, gathers_directly[static_cast<std::size_t>(disk)][tower]);
      std::reverse_copy(route.begin() + (disk > 1 ? 1 : 0), route.end(),
                        std::back_inserter(backwards));
      tower = route.begin()->to;
    }
    const auto add = [this](const Transfer& leg) { add_leg(leg); };
    std::for_each(backwards.rbegin(), backwards.rend(), add);
    std::for_each(middle.begin() + outer, middle.end() - outer, add);
    tower = (middle.end() - 1)->from;
    for (Disk disk = largest - 1; disk > 0; --disk) {
      const Peg to = problem().goal[disk];
      if (to == tower) continue;
      const Phases route =
          phases({1, disk, tower, to}, spreads_directly[static_cast<std::size_t>(disk)][tower]);
      std::for_each(route.begin(), route.end() - (disk > 1 ? 1 : 0), add);
      tower = (route.end() - 1)->from;
    }
  }

  std::vector<ByPeg<ByPeg<Number>>> towers_;  // [disks][from][to]: the length of a transfer
};

}  // namespace

std::shared_ptr<const LegPlan> restricted_plan(Problem problem) {
  return std::make_shared<RestrictedPlan>(std::move(problem));
}

std::shared_ptr<const LegPlan> as_legs(const std::shared_ptr<const Plan>& plan) {
  auto legs = std::dynamic_pointer_cast<const LegPlan>(plan);
  return legs ? legs : restricted_plan(plan->problem());
}

}  // namespace hanoi
