// Rows of cells as a table. The first row is the header, and the first few columns are text.
#pragma once

#include <cstddef>
#include <string>
#include <vector>

namespace hanoi {

using Cells = std::vector<std::vector<std::string>>;

// An empty cell is a dash.
std::string aligned_table(Cells rows, std::size_t text_columns);
std::string csv_table(Cells rows);
std::string markdown_table(Cells rows, std::size_t text_columns);

}  // namespace hanoi
