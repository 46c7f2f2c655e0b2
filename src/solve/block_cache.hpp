// A solution repeats a few small transfers over and over. This renders each once, as moves or as
// text, and from then on hands out the same memory.
#pragma once

#include <algorithm>
#include <span>
#include <unordered_map>

#include "solve/plan.hpp"

namespace hanoi {

template <class Unit>
class BlockCache {
 public:
  explicit BlockCache(const Plan& plan) : plan_(&plan) {}

  // Forgets all blocks, and renders into this memory from now on.
  void reset(std::span<Unit> memory) {
    blocks_.clear();
    free_ = memory;
  }

  // A transfer's rendering, which takes at most `bound` units. It is empty if there is no room for
  // that: reset and ask again. render(move, out) writes one move and returns its end.
  template <class Render>
  std::span<const Unit> get(const Transfer& transfer, std::size_t bound, const Render& render) {
    if (const auto found = blocks_.find(transfer); found != blocks_.end()) return found->second;
    if (bound > free_.size() || blocks_.size() > max_blocks) return {};
    return append(transfer, render);
  }

 private:
  static constexpr std::size_t max_blocks = 1 << 16;

  // A part that occurs for the first time is remembered where it stands, inside the whole.
  template <class Render>
  std::span<const Unit> append(const Transfer& transfer, const Render& render) {
    Unit* const begin = free_.data();
    const auto advance = [&](Unit* end) { free_ = free_.subspan(end - free_.data()); };
    if (const auto found = blocks_.find(transfer); found != blocks_.end()) {
      advance(std::copy(found->second.begin(), found->second.end(), begin));
    } else if (plan_->length_of(transfer) == 1) {
      advance(render(transfer.move(), begin));
    } else {
      for (const Transfer& phase : plan_->split(transfer)) append(phase, render);
    }
    return blocks_.try_emplace(transfer, begin, free_.data() - begin).first->second;
  }

  const Plan* plan_;
  std::span<Unit> free_;
  std::unordered_map<Transfer, std::span<const Unit>, Transfer::Hash> blocks_;
};

}  // namespace hanoi
