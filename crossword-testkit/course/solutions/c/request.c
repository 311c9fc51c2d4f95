#include "request.h"

#include <string.h>

static bool is_word(const char *text, const char *word) {
  return text != NULL && strcmp(text, word) == 0;
}

// An optional field may be missing, but it may not be of another type.
static bool read_optional_text(const Json *field, const char **text) {
  *text = json_text(field);
  return field == NULL || *text != NULL;
}

static bool read_optional_int(const Json *field, bool *is_given, int *number) {
  *is_given = field != NULL;
  return field == NULL || json_int(field, number);
}

static bool read_join(const Json *frame, Join *join) {
  return read_optional_text(json_field(frame, "name"), &join->name) &&
         read_optional_int(json_field(frame, "players"), &join->has_players, &join->players);
}

static bool read_guess(const Json *frame, Guess *guess) {
  guess->direction = json_text(json_field(frame, "direction"));
  guess->answer = json_text(json_field(frame, "answer"));
  if (!is_word(guess->direction, "across") && !is_word(guess->direction, "down")) {
    return false;
  }
  return guess->answer != NULL && json_int(json_field(frame, "number"), &guess->number) &&
         read_optional_int(json_field(frame, "turn"), &guess->has_turn, &guess->turn);
}

Request request_from(const Json *frame) {
  Request request = {.type = REQUEST_BAD};
  const char *type = json_text(json_field(frame, "type"));
  if (is_word(type, "PING") && read_optional_text(json_field(frame, "echo"), &request.echo)) {
    request.type = REQUEST_PING;
  } else if (is_word(type, "JOIN") && read_join(frame, &request.join)) {
    request.type = REQUEST_JOIN;
  } else if (is_word(type, "GUESS") && read_guess(frame, &request.guess)) {
    request.type = REQUEST_GUESS;
  }
  return request;
}
