// Cuts a stream of bytes into messages, and wraps messages for sending. It knows no sockets.

#ifndef FRAMER_H
#define FRAMER_H

#include "buffer.h"

enum { LONGEST_CLIENT_FRAME = 16384 };

typedef enum { FRAMING_UNKNOWN, FRAMING_LINES, FRAMING_LENGTH } Framing;

typedef enum { FRAME_WHOLE, FRAME_UNFINISHED, FRAME_TOO_LONG } FrameStatus;

// Start one with "Framer framer = {.limit = ...};". The first byte then chooses the framing.
typedef struct {
  Framing framing;
  size_t limit;
  Buffer input;
} Framer;

void framer_add(Framer *framer, const char *bytes, size_t count);

// Puts the next message in place of what "message" held, if it is whole. It may be empty.
FrameStatus framer_take(Framer *framer, Buffer *message);

// Adds the message to "output", with its length or its line end.
void framer_wrap(const Framer *framer, const Buffer *message, Buffer *output);

void framer_free(Framer *framer);

#endif
