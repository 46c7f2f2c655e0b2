// SplitMix64. The standard library's distributions differ between platforms, and a seed must give
// the same tasks everywhere and in every release: nothing here may change.
#pragma once

#include <cstdint>
#include <vector>

#include "hanoi/number.hpp"

namespace hanoi {

class Random {
 public:
  // Each index has a stream of its own, so a task does not depend on the ones before it.
  Random(const Number& seed, std::uint64_t index) {
    for (const std::uint8_t byte : seed.to_bytes()) state_ = next() ^ byte;
    state_ = next() ^ index;
    state_ = next();
  }

  std::uint64_t next() {
    std::uint64_t z = state_ += 0x9E3779B97F4A7C15;
    z = (z ^ (z >> 30)) * 0xBF58476D1CE4E5B9;
    z = (z ^ (z >> 27)) * 0x94D049BB133111EB;
    return z ^ (z >> 31);
  }

  // For bounds up to 2^24, where the remainder's bias is below 2^-40.
  std::size_t below(std::size_t bound) { return static_cast<std::size_t>(next() % bound); }

  Number number_below(const Number& bound) {
    std::vector<std::uint8_t> bytes(bound.bit_width() / 8 + 8);
    for (std::uint8_t& byte : bytes) byte = static_cast<std::uint8_t>(next());
    return Number::from_bytes(bytes) % bound;
  }

  template <class Item>
  const Item& pick(const std::vector<Item>& items) {
    return items[below(items.size())];
  }

 private:
  std::uint64_t state_ = 0;
};

}  // namespace hanoi
