// Tells the steps of a list from the talk around them, by their shape and their company.
#pragma once

#include <cstdint>
#include <span>
#include <string_view>
#include <vector>

#include "read/free/moves/company.hpp"

namespace hanoi::read::free {

enum class Use : std::uint8_t {
  step,
  odd_step,  // is taken for a step, though it does not look like the others
  nothing,
  remark,   // is a move that is passed over: a doubt if the list would do better with it
  unclear,  // a doubt if it stands in a list that fails
  stray,    // a doubt if it stands in a list
};

struct Decision {
  const char* rule = nullptr;
  Fields echoed = {};
  Use use = Use::nothing;
  bool echo = false;

  [[nodiscard]] bool is_step() const { return use == Use::step || use == Use::odd_step; }
};

struct Example {
  const char* rule;
  std::string_view text;  // of three disks
};

std::vector<Example> step_examples();

// One for each item.
std::vector<Decision> decide_steps(std::span<const Item> items, const Setting& setting);

}  // namespace hanoi::read::free
