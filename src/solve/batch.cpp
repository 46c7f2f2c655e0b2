// A move depends only on the step's trailing zeros and on the step mod 3. The kernel finds both in
// 32-bit lanes, narrows them to bytes, and looks the pegs up in a table that Tower fills.
#include "hanoi/batch.hpp"

#include <algorithm>
#include <array>
#include <stdexcept>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "solve/batch.cpp"
#include <hwy/foreach_target.h>
// foreach_target.h compiles this file once for each instruction set, and must come first.
#include <hwy/highway.h>

#ifndef HANOI_BATCH_JOB
#define HANOI_BATCH_JOB
namespace hanoi {

struct BatchJob {
  const std::uint64_t* steps;
  std::size_t count;
  std::uint64_t length;
  std::uint8_t* disks;
  std::uint8_t* from;
  std::uint8_t* to;
  // Indexed by 2 * (step mod 3) + disk mod 2.
  alignas(16) std::array<std::uint8_t, 16> from_table;
  alignas(16) std::array<std::uint8_t, 16> to_table;
};

}  // namespace hanoi
#endif

HWY_BEFORE_NAMESPACE();
namespace hanoi::HWY_NAMESPACE {

#if HWY_TARGET == HWY_SCALAR
std::size_t batch_kernel(const BatchJob& /*job*/) { return 0; }
#else
namespace hn = hwy::HWY_NAMESPACE;

using Words = hn::ScalableTag<std::uint32_t>;
using Halves = hn::Repartition<std::uint16_t, Words>;
using Bytes = hn::Repartition<std::uint8_t, Words>;

// The low half of each lane of a, then of b.
template <class Narrow, class Wide>
HWY_INLINE hn::Vec<Narrow> low_halves(Narrow narrow, Wide a, Wide b) {
  return hn::ConcatEven(narrow, hn::BitCast(narrow, b), hn::BitCast(narrow, a));
}

// For one vector of steps: the disk in the low byte, and the step mod 3 in the next.
HWY_INLINE hn::Vec<Words> classify(const std::uint64_t* steps, hn::Vec<Words>& seen) {
  const Words d;
  const hn::Repartition<std::uint64_t, Words> d64;
  const hn::RebindToSigned<Words> di;
  const auto first = hn::BitCast(d, hn::LoadU(d64, steps));
  const auto second = hn::BitCast(d, hn::LoadU(d64, steps + hn::Lanes(d64)));
  seen = hn::Or3(seen, first, second);
  const auto low = hn::ConcatEven(d, second, first);
  const auto high = hn::ConcatOdd(d, second, first);

  // The lowest set bit, as a float, has its place in the exponent. A step of 0 comes out above 64.
  const auto low_is_zero = hn::Eq(low, hn::Zero(d));
  const auto word = hn::BitCast(di, hn::IfThenElse(low_is_zero, high, low));
  const auto lowest = hn::ConvertTo(hn::RebindToFloat<Words>(), hn::And(word, hn::Neg(word)));
  const auto bias = hn::IfThenElse(low_is_zero, hn::Set(d, 256 - 126 + 32), hn::Set(d, 256 - 126));
  const auto disk = hn::Add(hn::ShiftRight<23>(hn::BitCast(d, lowest)), bias);

  // 2^16 = 1 (mod 3), so the four quarters may be added. Times 2^32 / 3, rounded up, the sum
  // leaves its remainder in the top two bits.
  const auto quarter = hn::Set(d, 0xFFFF);
  const auto sum = hn::Add(hn::Add(hn::And(low, quarter), hn::ShiftRight<16>(low)),
                           hn::Add(hn::And(high, quarter), hn::ShiftRight<16>(high)));
  const auto remainder = hn::ShiftRight<22>(hn::Mul(sum, hn::Set(d, 0x55555556)));
  return hn::OrAnd(hn::And(remainder, hn::Set(d, 0x300)), disk, hn::Set(d, 0xFF));
}

// Returns how many steps it has done: all whole vectors, or none if a step is out of range.
std::size_t batch_kernel(const BatchJob& job) {
  const Words d;
  const Bytes d8;
  const std::size_t lanes = hn::Lanes(d);
  const auto from_table = hn::LoadDup128(d8, job.from_table.data());
  const auto to_table = hn::LoadDup128(d8, job.to_table.data());
  const BatchJob local = job;  // stores of bytes could alias the original
  auto seen = hn::Zero(d);
  auto largest_disk = hn::Zero(d8);
  std::size_t done = 0;
  for (; done + 4 * lanes <= local.count; done += 4 * lanes) {
    const std::uint64_t* steps = local.steps + done;
    const auto a = low_halves(Halves(), classify(steps, seen), classify(steps + lanes, seen));
    const auto b =
        low_halves(Halves(), classify(steps + 2 * lanes, seen), classify(steps + 3 * lanes, seen));
    const auto disk = low_halves(d8, a, b);
    const auto remainder = hn::ConcatOdd(d8, hn::BitCast(d8, b), hn::BitCast(d8, a));
    const auto row = hn::OrAnd(hn::Add(remainder, remainder), disk, hn::Set(d8, 1));
    largest_disk = hn::Max(largest_disk, disk);
    hn::StoreU(disk, d8, local.disks + done);
    hn::StoreU(hn::TableLookupBytes(from_table, row), d8, local.from + done);
    hn::StoreU(hn::TableLookupBytes(to_table, row), d8, local.to + done);
  }
  // The length is all ones, so a step past it has a bit outside it.
  const hn::Repartition<std::uint64_t, Words> d64;
  const auto outside = hn::BitCast(d, hn::AndNot(hn::Set(d64, job.length), hn::BitCast(d64, seen)));
  const bool in_range = hn::AllTrue(d, hn::Eq(outside, hn::Zero(d))) &&
                        hn::AllFalse(d8, hn::Gt(largest_disk, hn::Set(d8, 64)));
  return in_range ? done : 0;
}
#endif

}  // namespace hanoi::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace hanoi {

HWY_EXPORT(batch_kernel);

void moves_at(const Tower& tower, std::span<const std::uint64_t> steps,
              std::span<std::uint8_t> disks, std::span<std::uint8_t> from,
              std::span<std::uint8_t> to) {
  if (disks.size() != steps.size() || from.size() != steps.size() || to.size() != steps.size()) {
    throw std::invalid_argument("moves_at needs three outputs, each as long as the steps");
  }
  BatchJob job{
      steps.data(), steps.size(), tower.length(), disks.data(), from.data(), to.data(), {}, {}};
  if (tower.length() > 0) {
    // Any tower of the same parity has the same table. These steps meet each of its rows.
    const Tower sample(4 + tower.disks() % 2, tower.start(), tower.goal());
    for (const std::uint64_t step : {1U, 2U, 3U, 5U, 6U, 10U}) {
      const Move move = sample.move(step);
      const std::size_t row = 2 * (step % 3) + static_cast<std::size_t>(move.disk % 2);
      job.from_table[row] = static_cast<std::uint8_t>(move.from);
      job.to_table[row] = static_cast<std::uint8_t>(move.to);
    }
  }
  // Tower does what the kernel leaves, and throws at the first step that is out of range.
  for (std::size_t i = HWY_DYNAMIC_DISPATCH(batch_kernel)(job); i < steps.size(); ++i) {
    const Move move = tower.move(steps[i]);
    disks[i] = static_cast<std::uint8_t>(move.disk);
    from[i] = static_cast<std::uint8_t>(move.from);
    to[i] = static_cast<std::uint8_t>(move.to);
  }
}

}  // namespace hanoi
#endif
