// A file of rows in which a person chooses the lines that are each answer. Saving it changes
// nothing but those rows' key "lines".
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "grade/rows.hpp"
#include "hanoi/check.hpp"

namespace hanoi {

class Review {
 public:
  // Throws std::invalid_argument if the file is no JSON at all.
  Review(std::string bytes, const std::string& name);

  // With the choices made so far.
  [[nodiscard]] const std::vector<Rows::Row>& rows() const { return rows_; }

  // None stands for the whole answer. Throws std::invalid_argument if the row is no object, or
  // keeps something else under that key.
  void choose_lines(std::size_t row, std::optional<Report::Lines> lines);

  [[nodiscard]] std::string saved() const;

 private:
  std::string text_;
  std::vector<Rows::Row> rows_;
  std::vector<std::pair<std::size_t, std::size_t>> places_;  // of each row: its offset and size
};

}  // namespace hanoi
