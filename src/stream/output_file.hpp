// A file that replaces an existing one only when it is complete.
#pragma once

#include <string>

namespace hanoi {

// Writes go to a temporary file beside the target, which a failure or a signal removes. A device
// or a pipe is written directly. Only one may be open at a time.
class OutputFile {
 public:
  explicit OutputFile(const std::string& path);
  OutputFile(const OutputFile&) = delete;
  OutputFile& operator=(const OutputFile&) = delete;
  ~OutputFile();

  [[nodiscard]] int descriptor() const { return descriptor_; }

  void commit();

 private:
  [[noreturn]] void refuse() const;

  std::string path_;
  std::string target_;
  std::string temporary_;
  int descriptor_ = -1;
};

}  // namespace hanoi
