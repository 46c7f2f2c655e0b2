// libFuzzer's entry. The variable HANOI_FUZZ names the target.
#include <cstdint>
#include <cstdlib>

#include "targets.hpp"

// NOLINTNEXTLINE(readability-identifier-naming): the name is libFuzzer's
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  static const char* const name = std::getenv("HANOI_FUZZ");
  static const hanoi::fuzz::Target target =
      hanoi::fuzz::targets().at(name == nullptr ? "moves" : name);
  target({reinterpret_cast<const char*>(data), size});
  return 0;
}
