// The rows of a file: JSON Lines, one JSON array, or a log of Inspect, which holds its samples.
#pragma once

#include <cstdint>
#include <deque>
#include <functional>
#include <optional>
#include <string>
#include <string_view>

namespace hanoi {

class Rows {
 public:
  struct Row {
    std::string text;   // just as the file has it
    std::string where;  // "line 3"
  };

  // Gives the text up to the next LF, which is valid until the next call; none after the last.
  using Lines = std::function<std::optional<std::string_view>()>;

  // Throws std::invalid_argument if the file is no JSON at all. With `named`, a row's place has the
  // file's name.
  Rows(Lines lines, std::string name, bool named);

  std::optional<Row> next();

  // Whether next() would not have to read.
  [[nodiscard]] bool has_next() const { return !ready_.empty(); }

 private:
  bool read_line();
  void read_whole();

  Lines lines_;
  std::string name_;
  std::string prefix_;
  std::deque<Row> ready_;
  std::optional<std::string> whole_{""};  // all that was read, while it may be one value
  std::uint64_t line_ = 0;
};

}  // namespace hanoi
