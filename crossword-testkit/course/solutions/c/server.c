// The server: one poll loop for every client. Usage: ./server PORT BOARD.json

#include <arpa/inet.h>
#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/socket.h>

#include "connection.h"
#include "puzzle.h"
#include "room.h"
#include "session.h"

typedef struct {
  int listener;
  bool is_out_of_descriptors;
  // The oldest is first, so that a leaver is heard before the newcomer who wants the seat.
  Connection *connections;
  size_t count;
  struct pollfd *watched;  // the listener, and then each connection in order
  Room room;
} Server;

static void fail(const char *what) {
  perror(what);
  exit(1);
}

static int listen_at(int port) {
  struct sockaddr_in address = {.sin_family = AF_INET, .sin_port = htons(port)};
  address.sin_addr.s_addr = htonl(INADDR_LOOPBACK);
  int listener = socket(AF_INET, SOCK_STREAM, 0);
  int yes = 1;
  setsockopt(listener, SOL_SOCKET, SO_REUSEADDR, &yes, sizeof yes);
  if (bind(listener, (struct sockaddr *)&address, sizeof address) < 0 ||
      listen(listener, SOMAXCONN) < 0) {
    fail("Cannot listen");
  }
  // A client can go between poll and accept, and accept must not wait for another.
  fcntl(listener, F_SETFL, O_NONBLOCK);
  return listener;
}

static void wait_for_news(Server *server) {
  server->watched = realloc(server->watched, (server->count + 1) * sizeof(struct pollfd));
  if (server->watched == NULL) {
    fail("realloc");
  }
  struct pollfd *slot = server->watched;
  // A client that cannot be accepted stays in the queue, where it would wake poll for ever.
  short listener_events = server->is_out_of_descriptors ? 0 : POLLIN;
  *slot++ = (struct pollfd){.fd = server->listener, .events = listener_events};
  int timeout = -1;
  for (Connection *connection = server->connections; connection; connection = connection->next) {
    *slot++ = (struct pollfd){.fd = connection->sock, .events = connection_events(connection)};
    int left = connection_timeout(connection);
    if (left >= 0 && (timeout < 0 || left < timeout)) {
      timeout = left;
    }
  }
  if (poll(server->watched, server->count + 1, timeout) < 0 && errno != EINTR) {
    fail("poll");
  }
}

static void serve_clients(Server *server) {
  const struct pollfd *slot = server->watched + 1;
  for (Connection **place = &server->connections; *place != NULL; slot++) {
    Connection *connection = *place;
    connection_advance(connection, slot->revents);
    session_handle_input(connection, &server->room);
    // Every kind of ending passes through here.
    if (connection->state != OPEN) {
      room_leave(&server->room, connection);
    }
    if (connection->state == ENDED) {
      *place = connection->next;
      connection_free(connection);
      server->count--;
      server->is_out_of_descriptors = false;
    } else {
      place = &connection->next;
    }
  }
}

static void accept_client(Server *server) {
  int sock = accept(server->listener, NULL, NULL);
  if (sock < 0) {
    server->is_out_of_descriptors = errno == EMFILE;
    return;
  }
  Connection **end = &server->connections;
  while (*end != NULL) {
    end = &(*end)->next;
  }
  *end = connection_new(sock);
  if (*end != NULL) {
    server->count++;
  }
}

int main(int argc, char **argv) {
  // Otherwise a write to a client that has gone would end the program.
  signal(SIGPIPE, SIG_IGN);
  if (argc < 3) {
    fprintf(stderr, "Usage: ./server PORT BOARD.json\n");
    return 2;
  }
  Puzzle puzzle;
  if (!puzzle_load(&puzzle, argv[2])) {
    fprintf(stderr, "Cannot read a puzzle from %s\n", argv[2]);
    return 1;
  }
  Server server = {.listener = listen_at(atoi(argv[1])), .room.puzzle = &puzzle};
  for (;;) {
    wait_for_news(&server);
    serve_clients(&server);
    if (server.watched[0].revents & POLLIN) {
      accept_client(&server);
    }
  }
}
