// Your server. Usage: ./server PORT BOARD.json

#include <stdio.h>

int main(int argc, char **argv) {
  if (argc < 2) {
    fprintf(stderr, "Usage: ./server PORT BOARD.json\n");
    return 2;
  }
  // argv[2] names the puzzle's file. You will not need it before stage 10.
  printf("Nothing listens on port %s yet. Begin with pages/01-listen.md.\n", argv[1]);
  return 0;
}
