#include "stream/output_file.hpp"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <atomic>
#include <csignal>
#include <cstdlib>
#include <filesystem>
#include <utility>

#include "notation/text.hpp"
#include "stream/system.hpp"

namespace hanoi {
namespace {

std::atomic<const char*> unfinished = nullptr;

void remove_and_die(int signal) {
  if (const char* path = unfinished.load()) unlink(path);
  std::signal(signal, SIG_DFL);
  std::raise(signal);
}

void remove_on_signals() {
  for (const int signal : {SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGXCPU}) {
    // A signal that the parent ignores, as nohup does, stays ignored.
    if (std::signal(signal, remove_and_die) == SIG_IGN) std::signal(signal, SIG_IGN);
  }
}

bool is_standard_output(const struct stat& file) {
  struct stat out{};
  return fstat(STDOUT_FILENO, &out) == 0 && out.st_dev == file.st_dev && out.st_ino == file.st_ino;
}

// A link is kept, and the file behind it replaced, whether or not that exists yet.
std::filesystem::path followed(std::filesystem::path path) {
  while (is_symlink(path)) path = path.parent_path() / read_symlink(path);
  return path;
}

mode_t default_mode() {
  const mode_t mask = umask(0);
  umask(mask);
  return 0666 & ~mask;
}

}  // namespace

OutputFile::OutputFile(const std::string& path) : path_(path) {
  struct stat old{};
  const bool exists = stat(path.c_str(), &old) == 0;
  if (exists ? access(path.c_str(), W_OK) != 0 : errno != ENOENT || path.empty()) refuse();
  if (exists && (is_standard_output(old) || !S_ISREG(old.st_mode))) {
    descriptor_ = is_standard_output(old) ? dup(STDOUT_FILENO) : open(path.c_str(), O_WRONLY);
    if (descriptor_ < 0) refuse();
    return;
  }
  const std::filesystem::path target = followed(path);
  target_ = target;
  temporary_ = target.parent_path() / ".hanoi-XXXXXX";
  remove_on_signals();
  unfinished = temporary_.c_str();
  descriptor_ = mkstemp(temporary_.data());
  if (descriptor_ < 0) {
    unfinished = nullptr;
    refuse();
  }
  // Not every file system has owners and modes, and not every user may set them.
  [[maybe_unused]] const bool owned = exists && fchown(descriptor_, old.st_uid, old.st_gid) == 0;
  fchmod(descriptor_, exists ? old.st_mode & 0777 : default_mode());
}

OutputFile::~OutputFile() {
  if (descriptor_ >= 0) close(descriptor_);
  if (const char* path = unfinished.load()) unlink(path);
  unfinished = nullptr;
}

void OutputFile::commit() {
  if (close(std::exchange(descriptor_, -1)) != 0) refuse();
  if (!temporary_.empty() && rename(temporary_.c_str(), target_.c_str()) != 0) refuse();
  unfinished = nullptr;
}

void OutputFile::refuse() const { fail("cannot write to " + quote(path_)); }

}  // namespace hanoi
