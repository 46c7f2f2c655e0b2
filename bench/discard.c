// The reader at the end of each pipe: it reads 128 KiB at a time and prints how much there was.
#include <stdio.h>
#include <unistd.h>

int main(void) {
  static char buffer[128 << 10];
  long long total = 0;
  ssize_t count = 0;
  while ((count = read(STDIN_FILENO, buffer, sizeof buffer)) > 0) total += count;
  printf("%lld\n", total);
  return count < 0 ? 2 : 0;
}
