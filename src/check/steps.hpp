// What each move of an answer did: was it best, what did it waste, had the player been there
// before.
#pragma once

#include <span>
#include <string>
#include <vector>

#include "notation/cells.hpp"
#include "notation/labels.hpp"
#include "play/replay.hpp"

namespace hanoi {

constexpr std::size_t most_steps = 1'000'000;

// Throws std::invalid_argument for more moves than that.
std::vector<Report::Step> list_steps(const Reference& reference, std::span<const Written> moves,
                                     const Labels& labels);

// A row for each, without a header. Each begins with the cells of `first`.
Cells step_cells(std::span<const Report::Step> steps, const std::vector<std::string>& first = {});
std::vector<std::string> step_keys(std::vector<std::string> first = {});

// Calls visit(key, value) with each, in the order in which JSON and tables have them.
template <class Visit>
void for_each_key(const Report::Step& step, Visit visit) {
  visit("step", step.step);
  visit("line", step.line);
  visit("turn", step.turn);
  visit("disk", step.disk);
  visit("from", step.from);
  visit("to", step.to);
  visit("reason", step.reason ? std::optional(to_string(*step.reason)) : std::nullopt);
  visit("position", step.position);
  visit("remaining", step.remaining);
  visit("wasted", step.wasted);
  visit("seen_at", step.seen_at);
}

}  // namespace hanoi
