// What reading hands to the replay. These types are all that the stages share.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "hanoi/check.hpp"

namespace hanoi {

// A move that a text claims, which may name things that do not exist. It is laid out as a Move.
struct Claim {
  static constexpr Disk any_disk = 0;  // none is named: the top one is meant
  static constexpr Disk no_such_disk = -1;
  static constexpr Disk unreadable = -2;
  static constexpr std::uint8_t no_such_peg = 255;

  Disk disk = unreadable;
  std::uint8_t from = no_such_peg;
  std::uint8_t to = no_such_peg;
  std::uint16_t padding = 0;  // spelled out, so that a claim can be handled as one word
};

// The WebAssembly toolchain has no std::bit_cast.
constexpr std::uint64_t as_word(Claim claim) { return __builtin_bit_cast(std::uint64_t, claim); }

// A move of the PDDL domain names what the disk lies on before and after: a disk, or a bare peg.
struct Supports {
  Disk from = 0;  // 0 for the peg of the claim
  Disk to = 0;
};

struct Source {
  std::uint64_t line = 0;
  std::string text;
  // The move's own bytes; known only for a text that is read whole.
  std::size_t offset = 0;
  std::size_t size = 0;
};

// Where a reader sends one list.
class ClaimSink {
 public:
  ClaimSink() = default;
  ClaimSink(const ClaimSink&) = delete;
  ClaimSink& operator=(const ClaimSink&) = delete;
  virtual ~ClaimSink() = default;

  using Locate = std::function<Source(std::size_t index)>;

  // The next moves. locate(i) says where claims[i] stands, and is asked only about a few.
  virtual void play(std::span<const Claim> claims, const Locate& locate) = 0;
  virtual void play(Claim claim, Supports supports, const Locate& locate) = 0;

  // The text says that the moves so far lead to this position; none if it shows an impossible one.
  virtual void claim_position(const std::optional<Position>& position, std::uint64_t line) = 0;
};

// What a reader has to say besides the moves.
struct Reading {
  std::string notation = "free";
  std::optional<std::string> ambiguity;  // then no move can be trusted
  std::vector<std::string> names;        // the pegs as the text calls them, if it is plain
  std::vector<Report::Warning> warnings;

  // A kind of warning is kept only a few times, so that a report stays short.
  void warn(std::string code, std::uint64_t line, std::string message);

  // The warnings that both readers give.
  void warn_ellipsis(std::uint64_t line);
  void warn_cut_off(std::uint64_t line);
  void check_count(const Number& claimed, std::uint64_t moves, std::uint64_t line);
  void warn_step(const Number& claimed, const Number& expected, std::uint64_t line);
};

}  // namespace hanoi
