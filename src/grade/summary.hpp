// Results by group.
#pragma once

#include <cstdint>
#include <map>
#include <string>
#include <vector>

#include "grade/row.hpp"

namespace hanoi {

class Summary {
 public:
  explicit Summary(std::vector<std::string> keys) : keys_(std::move(keys)), seen_(keys_.size()) {}

  void add(const GradedRow& row);

  // The keys that no row has had.
  [[nodiscard]] std::vector<std::string> missing_keys() const;

  [[nodiscard]] std::string table() const;
  [[nodiscard]] std::string csv() const;

 private:
  struct Tally {
    std::uint64_t rows = 0;
    std::uint64_t solved = 0;
    std::uint64_t optimal = 0;
    std::uint64_t measured = 0;
    double progress = 0;
    std::map<std::uint64_t, std::uint64_t> errors;  // how many at each step
  };

  // Whole numbers sort by value, and before other text.
  struct Order {
    bool operator()(const std::vector<std::string>& a, const std::vector<std::string>& b) const;
  };

  // The header, then a row for each group.
  [[nodiscard]] std::vector<std::vector<std::string>> cells() const;

  std::vector<std::string> keys_;
  std::vector<bool> seen_;
  std::map<std::vector<std::string>, Tally, Order> groups_;
};

}  // namespace hanoi
