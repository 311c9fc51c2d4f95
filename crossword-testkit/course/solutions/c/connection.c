#include "connection.h"

#include <errno.h>
#include <fcntl.h>
#include <netinet/in.h>
#include <netinet/tcp.h>
#include <poll.h>
#include <stdlib.h>
#include <sys/socket.h>
#include <time.h>
#include <unistd.h>

#include "json.h"

enum { OUTBOX_LIMIT = 8 * 1024 * 1024, LINGER_MILLISECONDS = 2000 };

static long long milliseconds_now(void) {
  struct timespec now;
  clock_gettime(CLOCK_MONOTONIC, &now);
  return now.tv_sec * 1000LL + now.tv_nsec / 1000000;
}

static bool may_try_again(void) { return errno == EAGAIN || errno == EINTR; }

Connection *connection_new(int sock) {
  Connection *connection = malloc(sizeof *connection);
  if (connection == NULL) {
    close(sock);
    return NULL;
  }
  *connection = (Connection){.sock = sock, .state = OPEN, .framer.limit = LONGEST_CLIENT_FRAME};
  fcntl(sock, F_SETFL, O_NONBLOCK);
  // Otherwise TCP holds a small frame back until the one before it has been acknowledged.
  int yes = 1;
  setsockopt(sock, IPPROTO_TCP, TCP_NODELAY, &yes, sizeof yes);
  return connection;
}

short connection_events(const Connection *connection) {
  // A stream that has ended is always readable, and an idle socket is always writable.
  // Asking for either would make the loop spin.
  return (connection->input_ended ? 0 : POLLIN) | (connection->outbox.length > 0 ? POLLOUT : 0);
}

int connection_timeout(const Connection *connection) {
  if (connection->state == LINGERING) {
    long long left = connection->linger_until - milliseconds_now();
    return left > 0 ? (int)left : 0;
  }
  return connection->state == ENDED ? 0 : -1;
}

static void write_some(Connection *connection) {
  Buffer *outbox = &connection->outbox;
  ssize_t count = send(connection->sock, outbox->bytes, outbox->length, 0);
  if (count >= 0) {
    buffer_drop(outbox, (size_t)count);
  } else if (!may_try_again()) {
    connection->state = ENDED;
  }
}

static void read_some(Connection *connection) {
  char data[65536];
  ssize_t count = recv(connection->sock, data, sizeof data, 0);
  if (count == 0) {
    connection->input_ended = true;
    connection_close(connection);
  } else if (count < 0 && !may_try_again()) {
    connection->state = ENDED;
  } else if (count > 0 && connection->state == OPEN) {
    framer_add(&connection->framer, data, (size_t)count);
  }
}

// Closing with input unread would send a reset, which can destroy our last frames.
static void advance_closing(Connection *connection) {
  if (connection->state == FLUSHING && connection->outbox.length == 0) {
    shutdown(connection->sock, SHUT_WR);
    connection->state = LINGERING;
    connection->linger_until = milliseconds_now() + LINGER_MILLISECONDS;
  }
  if (connection->state == LINGERING &&
      (connection->input_ended || milliseconds_now() >= connection->linger_until)) {
    connection->state = ENDED;
  }
}

void connection_advance(Connection *connection, short events) {
  if ((events & (POLLOUT | POLLERR | POLLHUP)) && connection->outbox.length > 0) {
    write_some(connection);
  }
  if (events & (POLLIN | POLLERR | POLLHUP)) {
    read_some(connection);
  }
  advance_closing(connection);
}

void connection_send(Connection *connection, const Buffer *frame) {
  if (connection->state != OPEN) {
    return;
  }
  framer_wrap(&connection->framer, frame, &connection->outbox);
  write_some(connection);
  if (connection->outbox.length > OUTBOX_LIMIT) {
    connection->state = ENDED;
  }
}

static void send_error(Connection *connection, const char *code, const char *message, bool fatal) {
  Buffer frame = {0};
  buffer_printf(&frame, "{\"type\":\"ERROR\",\"code\":\"%s\",\"message\":", code);
  json_quote(&frame, message);
  buffer_printf(&frame, "%s}", fatal ? ",\"fatal\":true" : "");
  connection_send(connection, &frame);
  buffer_free(&frame);
}

void connection_send_error(Connection *connection, const char *code, const char *message) {
  send_error(connection, code, message, false);
}

void connection_refuse(Connection *connection, const char *code, const char *message) {
  send_error(connection, code, message, true);
  connection_close(connection);
}

void connection_close(Connection *connection) {
  if (connection->state == OPEN) {
    connection->state = FLUSHING;
    advance_closing(connection);
  }
}

void connection_free(Connection *connection) {
  close(connection->sock);
  framer_free(&connection->framer);
  buffer_free(&connection->outbox);
  free(connection);
}
