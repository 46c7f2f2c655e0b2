/* random_walk DISKS MOVES: legal moves from a tower on A, drawn at random, in the format plain. */
#include <stdio.h>
#include <stdlib.h>

int main(int argc, char** argv) {
  if (argc != 3) return 2;
  const int disks = (int)strtol(argv[1], NULL, 10);
  int stacks[3][66] = {{disks + 1}, {disks + 1}, {disks + 1}};
  int heights[3] = {0, 0, 0};
  for (int disk = disks; disk > 0; --disk) stacks[0][++heights[0]] = disk;
  for (long left = strtol(argv[2], NULL, 10); left > 0;) {
    const int from = rand() % 3;
    const int to = rand() % 3;
    const int disk = stacks[from][heights[from]];
    if (disk >= stacks[to][heights[to]]) continue;
    --heights[from];
    stacks[to][++heights[to]] = disk;
    printf("%d %c %c\n", disk, 'A' + from, 'A' + to);
    --left;
  }
  return 0;
}
