#include "grade/summary.hpp"

#include <algorithm>
#include <cstdlib>
#include <tuple>

#include "notation/text.hpp"

namespace hanoi {

Summary::Summary(std::vector<std::string> keys, std::string_view columns)
    : keys_(std::move(keys)), seen_(keys_.size()) {
  for (const std::string_view name : split(columns, ',')) columns_.push_back(Column::named(name));
}

bool Summary::Order::operator()(const std::vector<std::string>& a,
                                const std::vector<std::string>& b) const {
  const auto rank = [](const std::string& text) {
    char* end = nullptr;
    const double value = std::strtod(text.c_str(), &end);
    const bool number = end == text.c_str() + text.size() && !text.empty() &&
                        text.find_first_not_of("0123456789.eE+-") == std::string::npos;
    // Whole numbers that are too long for a double differ in their length and their digits.
    return std::tuple(!number, number ? value : 0, number ? text.size() : 0,
                      std::string_view(text));
  };
  return std::lexicographical_compare(
      a.begin(), a.end(), b.begin(), b.end(),
      [&](const auto& x, const auto& y) { return rank(x) < rank(y); });
}

void Summary::add(const GradedRow& row) {
  std::vector<std::string> group;
  for (const auto& value : row.group) {
    if (value) seen_[group.size()] = true;
    group.push_back(value.value_or(""));
  }
  const auto by_id = [](const Column& column) { return column.by_id; };
  groups_[group].add(row, std::any_of(columns_.begin(), columns_.end(), by_id));
}

std::vector<std::string> Summary::missing_keys() const {
  std::vector<std::string> missing;
  for (std::size_t i = 0; i < keys_.size() && !groups_.empty(); ++i) {
    if (!seen_[i]) missing.push_back(keys_[i]);
  }
  return missing;
}

Cells Summary::cells() const {
  Cells rows{keys_};
  for (const Column& column : columns_) rows.back().push_back(column.name);
  for (const auto& [group, tally] : groups_) {
    rows.push_back(group);
    for (const Column& column : columns_) rows.back().push_back(column.cell(tally));
  }
  return rows;
}

}  // namespace hanoi
