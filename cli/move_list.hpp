// Moves that are not a run of steps, in a format: what `move` and `next` print.
#pragma once

#include <string>
#include <utility>

#include "notation/format.hpp"

namespace hanoi::cli {

class MoveList {
 public:
  explicit MoveList(Format format)
      : format_(std::move(format)),
        numbered_(format_.count(Field::step) > 0),
        has_position_(format_.needs_position()) {}

  // Appends the move, with whatever precedes it. after() gives the position, if the format needs
  // it.
  template <class After>
  void add(std::string& text, Move move, const Number& step, After after) {
    const std::string& before = std::exchange(empty_, false) ? format_.header : format_.separator;
    if (!before.empty()) text += before;
    if (numbered_ || has_position_ || move.disk > Tower::max_disks) {
      return format_.append(text, move, numbered_ ? step.to_string() : "",
                            has_position_ ? format_.state_text(after(), move) : "");
    }
    const std::size_t entry = move_index(move, format_.written.size());
    if (entry >= lines_.size()) lines_.resize(entry + 1);
    if (lines_[entry].empty()) format_.append(lines_[entry], move);
    text += lines_[entry];
  }

  [[nodiscard]] std::string end() const { return (empty_ ? format_.header : "") + format_.trailer; }

 private:
  Format format_;
  bool numbered_;
  bool has_position_;
  bool empty_ = true;
  std::vector<std::string> lines_;  // for each move that has come up
};

}  // namespace hanoi::cli
