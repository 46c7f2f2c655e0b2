// Slow and plain ways to the same answers. They share no code with the library.
#pragma once

#include <gtest/gtest.h>

#include <map>
#include <ostream>
#include <queue>
#include <random>
#include <string>
#include <vector>

#include "hanoi/hanoi.hpp"

namespace hanoi {

// Shorter than the library's, which it must be able to replace.
inline std::ostream& operator<<(std::ostream& out, Move move) {
  return out << move.disk << char('A' + int(move.from)) << char('A' + int(move.to));
}

namespace oracle {

constexpr std::array<std::pair<Peg, Peg>, 6> peg_pairs{{{Peg::A, Peg::B},
                                                        {Peg::A, Peg::C},
                                                        {Peg::B, Peg::A},
                                                        {Peg::B, Peg::C},
                                                        {Peg::C, Peg::A},
                                                        {Peg::C, Peg::B}}};

inline Peg other(Peg a, Peg b) { return Peg(3 - int(a) - int(b)); }

inline std::vector<Move> recursion(int disks, Peg from, Peg to) {
  if (disks == 0) return {};
  std::vector<Move> moves = recursion(disks - 1, from, other(from, to));
  moves.push_back({disks, from, to});
  for (const Move move : recursion(disks - 1, other(from, to), to)) moves.push_back(move);
  return moves;
}

// The same recursion, entering only the half that holds the step.
inline Move move_at(int disks, Peg from, Peg to, std::uint64_t step) {
  const std::uint64_t middle = std::uint64_t{1} << (disks - 1);
  if (step == middle) return {disks, from, to};
  return step < middle ? move_at(disks - 1, from, other(from, to), step)
                       : move_at(disks - 1, other(from, to), to, step - middle);
}

// 2^i - 1, 2^i and 2^i + 1, and a random step of every width.
inline std::vector<std::uint64_t> probes(int disks) {
  std::mt19937_64 random(static_cast<unsigned>(disks));
  const std::uint64_t length = UINT64_MAX >> (64 - disks);
  std::vector<std::uint64_t> steps{length};
  for (int i = 0; i < disks; ++i) {
    const std::uint64_t power = std::uint64_t{1} << i;
    for (const std::uint64_t step :
         {power - 1, power, power + 1, power + random() % power, ((random() | 1U) << i) & length}) {
      if (step >= 1 && step <= length) steps.push_back(step);
    }
  }
  return steps;
}

// Makes a move if it is legal.
inline bool play(Position& position, Move move, Rules rules = Rules::classic()) {
  if (!rules.allows(move.from, move.to) || position[move.disk] != move.from) return false;
  for (int smaller = 1; smaller < move.disk; ++smaller) {
    if (position[smaller] == move.from || position[smaller] == move.to) return false;
  }
  position[move.disk] = move.to;
  return true;
}

// Sorted by their pegs.
inline std::vector<std::pair<Move, Position>> neighbours(const Position& position, int pegs,
                                                         Rules rules) {
  std::vector<std::pair<Move, Position>> result;
  for (int from = 0; from < pegs; ++from) {
    int top = 1;
    while (top <= position.disks() && position[top] != Peg(from)) ++top;
    for (int to = 0; to < pegs && top <= position.disks(); ++to) {
      const Move move{top, Peg(from), Peg(to)};
      if (Position next = position; play(next, move, rules)) result.emplace_back(move, next);
    }
  }
  return result;
}

// Breadth first: the distance from the start to every position.
inline std::map<std::string, int> distances(const Position& start, int pegs, Rules rules) {
  std::map<std::string, int> found{{start.to_string(), 0}};
  std::queue<Position> queue;
  for (queue.push(start); !queue.empty(); queue.pop()) {
    const int distance = found[queue.front().to_string()];
    for (const auto& [move, next] : neighbours(queue.front(), pegs, rules)) {
      if (found.emplace(next.to_string(), distance + 1).second) queue.push(next);
    }
  }
  return found;
}

// The 18 sets of moves in which every peg reaches every other.
inline std::vector<Rules> all_rules() {
  std::vector<Rules> result;
  for (unsigned set = 0; set < 64; ++set) {
    Rules rules = Rules::only({});
    for (unsigned i = 0; i < 6; ++i) {
      if ((set >> i & 1U) != 0) rules = rules.with(peg_pairs[i].first, peg_pairs[i].second);
    }
    const auto connected = [&](Peg peg) { return distances({1, peg}, 3, rules).size() == 3; };
    if (connected(Peg::A) && connected(Peg::B) && connected(Peg::C)) result.push_back(rules);
  }
  return result;
}

inline Position random_position(int disks, int pegs, std::mt19937& random) {
  Position position(disks, Peg::A);
  for (Peg& peg : position.pegs()) peg = Peg(random() % unsigned(pegs));
  return position;
}

// The message of what a call throws, which must be of this type.
template <class Error, class Call>
std::string message(Call call) {
  try {
    call();
  } catch (const Error& error) {
    return error.what();
  }
  return "(nothing was thrown)";
}

}  // namespace oracle
}  // namespace hanoi
