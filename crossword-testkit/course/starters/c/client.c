// Your client, for stage 13. Usage: ./client PORT

#include <stdio.h>

int main(int argc, char **argv) {
  if (argc < 2) {
    fprintf(stderr, "Usage: ./client PORT\n");
    return 2;
  }
  printf("Nothing connects to port %s yet. See pages/13-client.md.\n", argv[1]);
  return 0;
}
