// Baseline: replays the plain format on three stacks, reading it with scanf.
#include <stdio.h>
#include <stdlib.h>

int main(int argc, char** argv) {
  if (argc != 2) return 2;
  const int disks = (int)strtol(argv[1], NULL, 10);
  int stacks[3][64];
  int heights[3] = {disks, 0, 0};
  for (int i = 0; i < disks; ++i) stacks[0][i] = disks - i;
  int disk = 0;
  char source = 0;
  char target = 0;
  while (scanf("%d %c %c", &disk, &source, &target) == 3) {
    const int from = source - 'A';
    const int to = target - 'A';
    if (from < 0 || from > 2 || to < 0 || to > 2 || heights[from] == 0) return 1;
    if (stacks[from][--heights[from]] != disk) return 1;
    if (heights[to] > 0 && stacks[to][heights[to] - 1] < disk) return 1;
    stacks[to][heights[to]++] = disk;
  }
  return heights[2] == disks ? 0 : 1;
}
