// The limit for a pipe: the reader's own copy. It splices the same 256 KiB over and over, so
// the writer does next to no work.
#define _GNU_SOURCE  // NOLINT(bugprone-reserved-identifier): it is how vmsplice is asked for
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <unistd.h>

enum { huge_page = 2 << 20, part_size = 256 << 10 };

int main(int argc, char** argv) {
  if (argc != 2) return 2;
  static _Alignas(4096) char space[2 * huge_page];
  char* const page = space + (huge_page - (size_t)space % huge_page);
  madvise(page, huge_page, MADV_HUGEPAGE);
  memset(page, 'A', part_size);
  fcntl(STDOUT_FILENO, F_SETPIPE_SZ, 1 << 20);
  for (long long left = strtoll(argv[1], NULL, 10); left > 0;) {
    const struct iovec part = {page, left < part_size ? (size_t)left : part_size};
    const ssize_t sent = vmsplice(STDOUT_FILENO, &part, 1, 0);
    if (sent < 0) return 2;
    left -= sent;
  }
  return 0;
}
