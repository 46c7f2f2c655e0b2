// Baseline: the usual recursion, writing the plain format by hand into a 64 KiB buffer.
#include <stdio.h>
#include <stdlib.h>

static char buffer[64 << 10];
static size_t used;

static void flush(void) {
  if (fwrite(buffer, 1, used, stdout) != used) exit(2);
  used = 0;
}

static void solve(int disks, char from, char to, char spare) {
  if (disks == 0) return;
  solve(disks - 1, from, spare, to);
  if (used + 7 > sizeof buffer) flush();
  char* out = buffer + used;
  if (disks >= 10) *out++ = (char)('0' + disks / 10);
  *out++ = (char)('0' + disks % 10);
  *out++ = ' ';
  *out++ = from;
  *out++ = ' ';
  *out++ = to;
  *out++ = '\n';
  used = (size_t)(out - buffer);
  solve(disks - 1, spare, to, from);
}

int main(int argc, char** argv) {
  if (argc != 2 || setvbuf(stdout, NULL, _IONBF, 0) != 0) return 2;
  solve((int)strtol(argv[1], NULL, 10), 'A', 'C', 'B');
  flush();
  return 0;
}
