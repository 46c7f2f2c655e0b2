// The patterns of a solution, a row a step.
#pragma once

#include <cstdint>
#include <functional>
#include <string_view>

#include "draw/style.hpp"
#include "hanoi/solution.hpp"
#include "notation/labels.hpp"

namespace hanoi {

enum class TableFormat : std::uint8_t { text, csv, markdown };

struct TableOptions {
  Number first;
  Number last;
  TableFormat format = TableFormat::text;
  Style style;
};

// Passes each line to write(), with its end.
void draw_table(const Solution& solution, const Labels& labels, const TableOptions& options,
                const std::function<void(std::string_view)>& write);

}  // namespace hanoi
