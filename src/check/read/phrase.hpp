// The shape of a sentence or an arrow: two pegs with a link between them, and perhaps a disk.
#pragma once

#include <vector>

#include "check/read/item.hpp"

namespace hanoi::read {

class PhraseReader {
 public:
  explicit PhraseReader(Board board) : board_(board) {}

  // Appends what one clause holds: moves, a broken move, a remark or an outline.
  void read(Tokens clause, std::vector<Item>& found);

 private:
  bool read_moves(Tokens clause, std::vector<Item>& found);

  Board board_;
  std::vector<Token> tokens_;
  std::uint32_t first_word_ = 0;  // of the latest move, to know a broken one in any language
};

}  // namespace hanoi::read
