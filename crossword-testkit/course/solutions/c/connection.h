// One client's socket, with its framer and its outbox. Nothing here ever blocks.

#ifndef CONNECTION_H
#define CONNECTION_H

#include <stdbool.h>

#include "buffer.h"
#include "framer.h"

typedef enum {
  OPEN,       // frames come and go
  FLUSHING,   // closed, but the outbox has yet to be sent
  LINGERING,  // our side is half-closed, and we wait for the client's
  ENDED       // only connection_free is left to do
} ConnectionState;

typedef struct Connection {
  int sock;
  ConnectionState state;
  bool input_ended;
  long long linger_until;
  Framer framer;
  Buffer outbox;
  struct Connection *next;
} Connection;

// Returns NULL, and closes the socket, if there is no memory left.
Connection *connection_new(int sock);

// What to ask poll for, and how many milliseconds it may wait: -1 is for ever.
short connection_events(const Connection *connection);
int connection_timeout(const Connection *connection);

// Writes and reads as far as poll's answer allows.
void connection_advance(Connection *connection, short events);

// A failure only changes the state, so the room is never called while it is sending.
void connection_send(Connection *connection, const Buffer *frame);

void connection_send_error(Connection *connection, const char *code, const char *message);

// Sends a fatal ERROR, and closes.
void connection_refuse(Connection *connection, const char *code, const char *message);

// What is in the outbox is still sent, but further input is ignored.
void connection_close(Connection *connection);

void connection_free(Connection *connection);

#endif
