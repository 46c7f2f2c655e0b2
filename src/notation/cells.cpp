#include "notation/cells.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "notation/text.hpp"

namespace hanoi {

std::string aligned_table(Cells rows, std::size_t text_columns) {
  std::vector<std::size_t> widths(rows.front().size());
  for (auto& row : rows) {
    for (std::size_t i = 0; i < row.size(); ++i) {
      row[i] = row[i].empty() ? "-" : printable(shortened(row[i], 80));
      widths[i] = std::max(widths[i], count_columns(row[i]));
    }
  }
  std::string text;
  for (const auto& row : rows) {
    for (std::size_t i = 0; i < row.size(); ++i) {
      const std::string padding(widths[i] - count_columns(row[i]), ' ');
      text += i < text_columns ? row[i] + padding : padding + row[i];
      text += i + 1 < row.size() ? "  " : "\n";
    }
  }
  return text;
}

std::string csv_table(Cells rows) {
  std::string text;
  for (auto& row : rows) {
    std::transform(row.begin(), row.end(), row.begin(), spreadsheet_cell);
    text += fmt::format("{}\n", fmt::join(row, ","));
  }
  return text;
}

std::string markdown_table(Cells rows, std::size_t text_columns) {
  std::string text;
  for (auto& row : rows) {
    const auto text_end = row.begin() + static_cast<std::ptrdiff_t>(text_columns);
    const bool header = text.empty();
    std::transform(row.begin(), text_end, row.begin(), markdown_cell);
    text += fmt::format("| {} |\n", fmt::join(row, " | "));
    if (!header) continue;
    std::fill(row.begin(), text_end, "---");
    std::fill(text_end, row.end(), "--:");
    text += fmt::format("|{}|\n", fmt::join(row, "|"));
  }
  return text;
}

}  // namespace hanoi
