// Results by group.
#pragma once

#include <map>
#include <string>
#include <vector>

#include "grade/columns.hpp"
#include "notation/cells.hpp"

namespace hanoi {

class Summary {
 public:
  // The columns have commas between them. Throws std::invalid_argument for an unknown one.
  Summary(std::vector<std::string> keys, std::string_view columns);

  void add(const GradedRow& row);

  // The keys that no row has had.
  [[nodiscard]] std::vector<std::string> missing_keys() const;

  [[nodiscard]] std::string table() const { return aligned_table(cells(), keys_.size()); }
  [[nodiscard]] std::string csv() const { return csv_table(cells()); }
  [[nodiscard]] std::string markdown() const { return markdown_table(cells(), keys_.size()); }

 private:
  // Numbers sort by value, and before other text.
  struct Order {
    bool operator()(const std::vector<std::string>& a, const std::vector<std::string>& b) const;
  };

  // The header, then a row for each group.
  [[nodiscard]] Cells cells() const;

  std::vector<std::string> keys_;
  std::vector<Column> columns_;
  std::vector<bool> seen_;
  std::map<std::vector<std::string>, Tally, Order> groups_;
};

}  // namespace hanoi
