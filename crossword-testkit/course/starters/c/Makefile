# Every .c file but server.c and client.c goes into both programs.
CFLAGS = -std=gnu11 -g -O1 -Wall -Wextra -pthread
SHARED = $(filter-out server.c client.c,$(wildcard *.c))

all: server client

server client: %: %.c $(SHARED) $(wildcard *.h)
	$(CC) $(CFLAGS) -o $@ $< $(SHARED)
