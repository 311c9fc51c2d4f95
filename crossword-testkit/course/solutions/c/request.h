// Checks a client's frame in one place, so that later code can trust its fields.

#ifndef REQUEST_H
#define REQUEST_H

#include <stdbool.h>

#include "json.h"

typedef enum { REQUEST_BAD, REQUEST_PING, REQUEST_JOIN, REQUEST_GUESS } RequestType;

typedef struct {
  const char *name;  // NULL if none was given
  bool has_players;
  int players;
} Join;

typedef struct {
  const char *direction;
  int number;
  const char *answer;
  bool has_turn;
  int turn;
} Guess;

typedef struct {
  RequestType type;
  const char *echo;  // NULL if none was given
  Join join;
  Guess guess;
} Request;

// The frame may be NULL. The texts of the result belong to the frame, and last as long as it does.
Request request_from(const Json *frame);

#endif
