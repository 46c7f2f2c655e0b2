// Joins the three stages: read, replay, report.
#pragma once

#include <functional>
#include <optional>
#include <string>
#include <string_view>

#include "check/replay.hpp"
#include "notation/format.hpp"
#include "notation/puzzle_text.hpp"

namespace hanoi {

// Throws std::invalid_argument for anything but "first" and "last".
Pick parse_pick(std::string_view text);

class Checker {
 public:
  // Throws std::invalid_argument for a bad puzzle or notation.
  Checker(const LabelledPuzzle& puzzle, const std::optional<std::string>& notation, Pick pick);

  // Gives the next piece of UTF-8 text, valid until the next call; an empty one at the end.
  using Read = std::function<std::string_view()>;

  // A long text in one format is streamed. Any other is read whole, up to max_text_size.
  [[nodiscard]] Report check(const Read& read) const;

  // Of text in any encoding that Decoder knows.
  [[nodiscard]] Report check(std::string_view bytes) const;

  // If set, the text is always read whole, so that each move's place in it is known.
  MoveObserver observer;

  // Where the first illegal move stands is reported here.
  std::function<void(const Source&)> on_fault;

 private:
  // `whole` is the same text, if it is short enough to be at hand.
  [[nodiscard]] Report check_format(const Format& format, bool ambiguous, const Read& read,
                                    std::string_view whole = {}) const;
  [[nodiscard]] Report check_whole(std::string_view text) const;
  [[nodiscard]] Report finish(Reading reading, const Outcome& outcome) const;
  [[nodiscard]] std::shared_ptr<const Plan> guide() const;

  std::shared_ptr<const Plan> plan_;
  Labels labels_;
  std::optional<Format> notation_;
  Pick pick_;
};

}  // namespace hanoi
