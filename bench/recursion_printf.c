// Baseline: the usual recursion, writing CSV with printf.
#include <stdio.h>
#include <stdlib.h>

static unsigned long long step;

static void solve(int disks, char from, char to, char spare) {
  if (disks == 0) return;
  solve(disks - 1, from, spare, to);
  printf("%llu,%d,%c,%c\n", ++step, disks, from, to);
  solve(disks - 1, spare, to, from);
}

int main(int argc, char** argv) {
  if (argc != 2) return 2;
  puts("step,disk,from,to");
  solve((int)strtol(argv[1], NULL, 10), 'A', 'C', 'B');
  return 0;
}
