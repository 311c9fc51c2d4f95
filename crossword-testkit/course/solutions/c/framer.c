#include "framer.h"

#include <arpa/inet.h>
#include <stdint.h>
#include <string.h>

enum { PREFIX = 4 };

void framer_add(Framer *framer, const char *bytes, size_t count) {
  if (framer->framing == FRAMING_UNKNOWN && count > 0) {
    framer->framing = bytes[0] == 0 ? FRAMING_LENGTH : FRAMING_LINES;
  }
  buffer_add(&framer->input, bytes, count);
}

static FrameStatus take_line(Buffer *input, size_t limit, Buffer *message) {
  const char *end = memchr(input->bytes, '\n', input->length);
  size_t length = end != NULL ? (size_t)(end - input->bytes) : input->length;
  // This goes for an unfinished line too, since a read may end between \r and \n.
  if (length > 0 && input->bytes[length - 1] == '\r') {
    length--;
  }
  if (length > limit) {
    return FRAME_TOO_LONG;
  }
  if (end == NULL) {
    return FRAME_UNFINISHED;
  }
  buffer_add(message, input->bytes, length);
  buffer_drop(input, (size_t)(end - input->bytes) + 1);
  return FRAME_WHOLE;
}

static FrameStatus take_prefixed(Buffer *input, size_t limit, Buffer *message) {
  if (input->length < PREFIX) {
    return FRAME_UNFINISHED;
  }
  uint32_t prefix;
  memcpy(&prefix, input->bytes, PREFIX);
  size_t length = ntohl(prefix);
  if (length > limit) {
    return FRAME_TOO_LONG;
  }
  if (input->length < PREFIX + length) {
    return FRAME_UNFINISHED;
  }
  buffer_add(message, input->bytes + PREFIX, length);
  buffer_drop(input, PREFIX + length);
  return FRAME_WHOLE;
}

FrameStatus framer_take(Framer *framer, Buffer *message) {
  buffer_drop(message, message->length);
  if (framer->input.length == 0) {
    return FRAME_UNFINISHED;
  }
  if (framer->framing == FRAMING_LENGTH) {
    return take_prefixed(&framer->input, framer->limit, message);
  }
  return take_line(&framer->input, framer->limit, message);
}

void framer_wrap(const Framer *framer, const Buffer *message, Buffer *output) {
  if (framer->framing == FRAMING_LENGTH) {
    uint32_t prefix = htonl((uint32_t)message->length);
    buffer_add(output, &prefix, PREFIX);
    buffer_add(output, message->bytes, message->length);
  } else {
    buffer_add(output, message->bytes, message->length);
    buffer_add(output, "\n", 1);
  }
}

void framer_free(Framer *framer) { buffer_free(&framer->input); }
