// A scene in characters.
#pragma once

#include <string>
#include <vector>

#include "draw/scene.hpp"
#include "draw/style.hpp"

namespace hanoi {

struct Canvas {
  int columns = 80;
  int rows = 24;
};

// The lines of the pegs and disks, then the caption. If the disks do not fit on the canvas, each
// peg gets a line that lists them.
std::vector<std::string> draw_picture(const Scene& scene, Canvas canvas, Style style);

}  // namespace hanoi
