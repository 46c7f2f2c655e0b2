// Joins the stages: a reader finds the moves and has them replayed, and a report tells of it.
#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "check/reader.hpp"
#include "notation/puzzle_text.hpp"

namespace hanoi {

// These throw std::invalid_argument for anything but the options' own words.
Pick parse_pick(std::string_view text);
OnIllegal parse_on_illegal(std::string_view text);
Report::Lines parse_lines(std::string_view text);  // "3-9"

class Checker {
 public:
  // The labels are the puzzle's, and not the options'. Throws std::invalid_argument for a bad
  // puzzle or option.
  explicit Checker(const LabelledPuzzle& puzzle, const CheckOptions& options = {});

  // The reader is the one that the options describe.
  Checker(Reference reference, std::shared_ptr<const Reader> reader, CheckOptions options);

  [[nodiscard]] Report check(const read::Pieces& pieces) const;

  // Of text in any encoding that Decoder knows.
  [[nodiscard]] Report check(std::string_view bytes) const;

  // The stages apart, for a front end that has more to add, or needs less.
  [[nodiscard]] read::Request request() const;
  [[nodiscard]] read::Reading read(std::string_view text, const read::Request& request) const;
  [[nodiscard]] Report report(read::Reading reading) const;

  [[nodiscard]] const CheckOptions& options() const { return options_; }
  [[nodiscard]] const Reader& reader() const { return *reader_; }
  [[nodiscard]] const Reference& reference() const { return reference_; }

 private:
  [[nodiscard]] Report check_text(std::string_view text) const;

  Reference reference_;
  std::shared_ptr<const Reader> reader_;
  CheckOptions options_;
};

}  // namespace hanoi
