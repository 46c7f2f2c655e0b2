// Baselines: the usual recursion, writing by hand into a 64 KiB buffer. With "position" it keeps
// the position in a string, and with "pddl" what each disk lies on.
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static char buffer[64 << 10];
static size_t used;
static char position[64];
static int disk_count;
static int below[65];  // a disk, or the negative of a peg's number
static int tops[3] = {1, -2, -3};

static void flush(void) {
  if (fwrite(buffer, 1, used, stdout) != used) exit(2);
  used = 0;
}

static char* number(char* out, int value) {
  if (value >= 10) *out++ = (char)('0' + value / 10);
  *out++ = (char)('0' + value % 10);
  return out;
}

static char* text(char* out, const char* from, size_t size) {
  memcpy(out, from, size);
  return out + size;
}

static char* place(char* out, int value) {
  return value > 0 ? number(text(out, " d", 2), value) : number(text(out, " peg", 4), -value);
}

static void positions(int disks, char from, char to, char spare) {
  if (disks == 0) return;
  positions(disks - 1, from, spare, to);
  if (used + 80 > sizeof buffer) flush();
  position[disk_count - disks] = to;
  const char pegs[] = {' ', from, ' ', to, ' '};
  char* out =
      text(text(number(buffer + used, disks), pegs, sizeof pegs), position, (size_t)disk_count);
  *out++ = '\n';
  used = (size_t)(out - buffer);
  positions(disks - 1, spare, to, from);
}

static void plan(int disks, int from, int to, int spare) {
  if (disks == 0) return;
  plan(disks - 1, from, spare, to);
  if (used + 80 > sizeof buffer) flush();
  char* out = place(place(place(text(buffer + used, "(move", 5), disks), below[disks]), tops[to]);
  used = (size_t)(text(out, ")\n", 2) - buffer);
  tops[from] = below[disks];
  below[disks] = tops[to];
  tops[to] = disks;
  plan(disks - 1, spare, to, from);
}

int main(int argc, char** argv) {
  if (argc != 3 || setvbuf(stdout, NULL, _IONBF, 0) != 0) return 2;
  disk_count = (int)strtol(argv[2], NULL, 10);
  memset(position, 'A', sizeof position);
  for (int disk = 1; disk <= disk_count; ++disk) below[disk] = disk < disk_count ? disk + 1 : -1;
  if (strcmp(argv[1], "pddl") == 0) {
    plan(disk_count, 0, 2, 1);
  } else {
    positions(disk_count, 'A', 'C', 'B');
  }
  flush();
  return 0;
}
