// How a move follows from its step, as a short lesson.
#pragma once

#include <string>
#include <vector>

#include "draw/style.hpp"
#include "hanoi/solution.hpp"
#include "notation/labels.hpp"

namespace hanoi {

struct Section {
  std::string title;
  std::string prose;    // not wrapped
  std::string diagram;  // lines of fixed width
};

// Throws std::out_of_range unless the step is a move.
std::vector<Section> explain(const Solution& solution, const Labels& labels, const Number& step,
                             Style style);

// The two kinds of lesson: for a classic tower, and for any other puzzle.
std::vector<Section> explain_bits(const Solution& solution, const Labels& labels,
                                  const Number& step, Style style);
std::vector<Section> explain_phases(const Solution& solution, const Labels& labels,
                                    const Number& step, Style style);

}  // namespace hanoi
