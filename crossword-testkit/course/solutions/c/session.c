#include "session.h"

#include "json.h"
#include "request.h"
#include "utf8.h"

static void send_pong(Connection *connection, const char *echo) {
  Buffer frame = {0};
  buffer_printf(&frame, "{\"type\":\"PONG\"");
  if (echo != NULL) {
    buffer_printf(&frame, ",\"echo\":");
    json_quote(&frame, echo);
  }
  buffer_printf(&frame, "}");
  connection_send(connection, &frame);
  buffer_free(&frame);
}

static void handle_message(Connection *connection, Room *room, const Buffer *message) {
  bool is_text = utf8_is_valid(message->bytes, message->length);
  Json *frame = is_text ? json_parse(message->bytes, message->length) : NULL;
  Request request = request_from(frame);
  switch (request.type) {
    case REQUEST_PING:
      send_pong(connection, request.echo);
      break;
    case REQUEST_JOIN:
      room_join(room, connection, &request.join);
      break;
    case REQUEST_GUESS:
      room_guess(room, connection, &request.guess);
      break;
    case REQUEST_BAD:
      connection_send_error(connection, "bad_frame", "That is not a good PING, JOIN or GUESS.");
      break;
  }
  json_free(frame);
}

void session_handle_input(Connection *connection, Room *room) {
  Buffer message = {0};
  // Any frame may close the connection, and then those behind it must be ignored.
  while (connection->state == OPEN) {
    FrameStatus status = framer_take(&connection->framer, &message);
    if (status == FRAME_UNFINISHED) {
      break;
    }
    if (status == FRAME_TOO_LONG) {
      connection_refuse(connection, "frame_too_long", "A frame may have 16384 bytes at most.");
    } else if (message.length > 0) {
      handle_message(connection, room, &message);
    }
  }
  buffer_free(&message);
}
