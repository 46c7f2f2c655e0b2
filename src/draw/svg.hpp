// A scene as a picture for slides and notebooks.
#pragma once

#include <string>

#include "draw/scene.hpp"

namespace hanoi {

// Above 64 disks, each slab stands for several.
std::string draw_svg(const Scene& scene);

}  // namespace hanoi
