#include <algorithm>

#include "hanoi/puzzle.hpp"
#include "support/wording.hpp"

namespace hanoi {

Position::Position(Disk disks, Peg peg) {
  if (disks < 0) throw std::invalid_argument("a position cannot have " + counted(disks, "disk"));
  pegs_.assign(static_cast<std::size_t>(disks), peg);
}

Position::Position(const Tower::Position& position)
    : pegs_(position.pegs_.begin(), position.pegs_.begin() + position.disks()) {}

}  // namespace hanoi
