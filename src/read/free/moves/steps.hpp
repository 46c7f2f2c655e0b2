// Tells the steps of a list from the talk around them, by their shape and their neighbours.
#pragma once

#include <cstdint>
#include <span>
#include <string_view>
#include <vector>

#include "read/free/moves/context.hpp"

namespace hanoi::read::free {

enum class Use : std::uint8_t {
  step,
  odd_step,  // is taken for a step, though it does not look like the others
  nothing,
  remark,   // is a move that is only talked of: a doubt if it stands in a list, or touches it
  unclear,  // names something: the same, if it is terse or has a move's names
  dropped,  // may well be meant as a move: a doubt anywhere near a list
};

struct Decision {
  const char* rule = nullptr;
  Name restated_disk = {};  // what another wording of the move adds to it
  Name restated_from = {};
  Use use = Use::nothing;
  bool restates = false;
  bool habit = false;  // many moves of the text have its form

  [[nodiscard]] bool is_step() const { return use == Use::step || use == Use::odd_step; }
};

struct Example {
  const char* rule;
  std::string_view text;  // of three disks
};

std::vector<Example> step_examples();

// One for each item.
std::vector<Decision> decide_steps(std::span<const Item> items, const Setting& setting);

// A log of positions has no moves: each position is the move that leads to it.
// This puts a move in the place of each, and returns false if the items hold no log.
bool read_log(std::vector<Item>& items, std::span<const Decision> decisions,
              std::span<const Shown> positions, const Legend& legend, const Setting& setting);

}  // namespace hanoi::read::free
