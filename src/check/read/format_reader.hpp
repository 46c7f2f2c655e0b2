// A text in one known format, read as it arrives, in constant memory.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "check/claims.hpp"
#include "check/read/line_pattern.hpp"
#include "solve/problem.hpp"

namespace hanoi::read {

class FormatReader {
 public:
  // Text outside the format is looked at with `labels`. All arguments must outlive this object.
  // With only_if_exact, it stops at the first such text.
  FormatReader(const Format& format, const Problem& problem, const Labels& labels, ClaimSink& sink,
               bool only_if_exact = false);

  void feed(std::string_view text);
  Reading finish();

  // Whether all so far was the format and nothing else, line ends and blank lines aside.
  [[nodiscard]] bool exact() const { return exact_; }

 private:
  enum class Phase : std::uint8_t { header, moves, after, ended };

  std::size_t read(std::string_view text, bool at_end);
  std::size_t read_line(std::string_view text, bool at_end);
  std::size_t read_element(std::string_view text, bool at_end);
  std::size_t read_run(std::string_view text);
  bool read_header(std::string_view line);
  void read_move(const LinePattern::Match& match, std::string_view text);
  void read_other(std::string_view line, bool at_end);
  void send(Claim claim, std::string_view text);

  const Format* format_;
  const Problem* problem_;
  const Labels* labels_;
  ClaimSink* sink_;
  LinePattern pattern_;
  Stencil stencil_;
  Phase phase_ = Phase::header;
  bool only_if_exact_;
  bool exact_ = true;
  bool thinking_ = false;
  bool awaits_separator_ = false;
  std::string waiting_;  // the beginning of a line
  std::uint64_t line_ = 1;
  std::uint64_t moves_ = 0;
  std::optional<Number> count_;
  std::uint64_t count_line_ = 0;
  std::string step_ = "1";  // that is due, in decimal
  std::vector<Claim> claims_;
  Reading reading_;
};

}  // namespace hanoi::read
