// For a static table. It is never destroyed, since a host's threads may still use it while the
// process exits.
#pragma once

#include <utility>

namespace hanoi {

template <class Value>
Value& lasting(Value value) {
  return *new Value(std::move(value));
}

}  // namespace hanoi
