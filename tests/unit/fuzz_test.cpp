// Replays the inputs that the fuzzers start from, and those in which they have found a fault.
#include <gtest/gtest.h>

#include <filesystem>
#include <fstream>
#include <sstream>

#include "../fuzz/targets.hpp"

namespace hanoi {
namespace {

TEST(Fuzz, KeptInputsHold) {
  for (const auto& [name, target] : fuzz::targets()) {
    int inputs = 0;
    for (const auto& file :
         std::filesystem::directory_iterator(HANOI_TEST_DATA "/../fuzz/inputs/" + name)) {
      std::ostringstream text;
      text << std::ifstream(file.path(), std::ios::binary).rdbuf();
      EXPECT_NO_THROW(target(text.str())) << file.path();
      ++inputs;
    }
    EXPECT_GT(inputs, 0) << name;
  }
}

}  // namespace
}  // namespace hanoi
