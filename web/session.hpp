// What the page's functions share. They are in the style of the C interface, and answer in JSON.
#pragma once

#include <optional>
#include <string>

#include "draw/map_svg.hpp"
#include "draw/player.hpp"
#include "notation/json.hpp"
#include "shim.hpp"

namespace hanoi::web {

struct Answer {
  std::string text;
  Replayed replayed;
  std::optional<Report::Lines> lines;        // if only these were read
  std::vector<std::uint64_t> headings = {};  // in a game of turns, the line before each
};

// All that the page knows of one puzzle.
struct Session {
  [[nodiscard]] std::optional<Map> map_with(const Labels& labels) const {
    return solution.pegs() == 3 ? std::optional<Map>(std::in_place, solution, labels)
                                : std::nullopt;
  }

  void take(Answer taken) {
    answer_map = map_with(taken.replayed.labels);
    answer = std::move(taken);
  }

  LabelledPuzzle given;
  Solution solution{given.puzzle};
  std::optional<Map> map = map_with(given.labels);
  Player player{given};
  std::optional<Answer> answer = std::nullopt;
  std::optional<Map> answer_map = std::nullopt;  // with the answer's names for the pegs
  Position shown = solution.start();
};

// On more pegs, the waste of each step would take a search of its own.
inline bool shows_waste(const Puzzle& puzzle) { return puzzle.pegs == 3; }

// A search is cut short before the page would freeze, and goes on when the call is made again.
void give_up_after_a_while();

template <class Make>
hanoi_status answer(char* buffer, size_t size, size_t* needed, Make make) {
  give_up_after_a_while();
  return c::guarded([&] { c::give(make().text(), buffer, size, needed); });
}

// Each text is null if it is not given.
CheckOptions reading_of(int strict, const char* notation, const char* after);

}  // namespace hanoi::web
