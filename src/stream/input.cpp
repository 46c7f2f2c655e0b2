#include "stream/input.hpp"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <utility>

#include "notation/text.hpp"
#include "stream/system.hpp"

namespace hanoi {

Input::Input(const std::string& path)
    : descriptor_(path == "-" ? STDIN_FILENO : open(path.c_str(), O_RDONLY)),
      name_(path == "-" ? "standard input" : quote(path)),
      buffer_(128 << 10) {
  if (descriptor_ < 0) fail("cannot read " + name_);
}

Input::~Input() {
  if (descriptor_ != STDIN_FILENO) close(descriptor_);
}

std::optional<std::uint64_t> Input::size() const {
  struct stat status{};
  if (fstat(descriptor_, &status) != 0 || !S_ISREG(status.st_mode)) return std::nullopt;
  return status.st_size;
}

std::string_view Input::read() {
  while (!ended_) {
    if (before_waiting) before_waiting();
    const ssize_t count = ::read(descriptor_, buffer_.data(), buffer_.size());
    if (count < 0) {
      if (should_retry(descriptor_, POLLIN)) continue;
      fail("cannot read " + name_);
    }
    ended_ = count == 0;
    consumed_ += static_cast<std::uint64_t>(count);
    const auto text = decoder_.decode({buffer_.data(), static_cast<std::size_t>(count)});
    if (!text.empty()) return text;
  }
  return {};
}

std::optional<std::string_view> Input::read_line() {
  line_.clear();
  while (!rest_.empty() || !(rest_ = read()).empty()) {
    if (std::exchange(after_return_, false) && rest_.front() == '\n') {
      rest_.remove_prefix(1);
      continue;
    }
    const std::string_view part = first_line(rest_);
    const bool complete = part.size() < rest_.size();
    after_return_ = complete && rest_[part.size()] == '\r';
    rest_.remove_prefix(part.size() + (complete ? 1 : 0));
    if (std::exchange(overlong_, overlong_ && !complete)) continue;
    line_ += part.substr(0, max_text_size + 1 - line_.size());
    overlong_ = !complete && line_.size() > max_text_size;
    if (complete || overlong_) {
      ++line_number_;
      return line_;
    }
  }
  if (line_.empty()) return std::nullopt;
  ++line_number_;
  return line_;
}

std::string read_file(const std::string& path) {
  Input input(path);
  check_text_size(input.size().value_or(0), input.name());
  std::string text;
  for (auto more = input.read(); !more.empty(); more = input.read()) {
    check_text_size(text.size() + more.size(), input.name());
    text += more;
  }
  return text;
}

}  // namespace hanoi
