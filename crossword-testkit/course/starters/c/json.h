// As much JSON as the course needs, since C has none of its own. Text is UTF-8.

#ifndef JSON_H
#define JSON_H

#include <stdbool.h>
#include <stddef.h>

#include "buffer.h"

typedef enum {
  JSON_NULL,
  JSON_FALSE,
  JSON_TRUE,
  JSON_NUMBER,
  JSON_TEXT,
  JSON_LIST,
  JSON_OBJECT
} JsonKind;

// Go through a list or an object with "for (Json *item = list->first; item; item = item->next)".
typedef struct Json {
  JsonKind kind;
  char *name;  // if this is a field of an object
  char *text;
  double number;
  struct Json *first;
  struct Json *next;
} Json;

// Returns NULL unless the bytes are one JSON value. Give the result to json_free in the end.
// It also refuses text with \u0000 in it, and values that lie more than 64 deep.
Json *json_parse(const char *bytes, size_t length);

// The same for a file.
Json *json_read_file(const char *path);

void json_free(Json *value);

// Returns NULL if there is no such field, and also if "object" is NULL or no object.
Json *json_field(const Json *object, const char *name);

// Returns NULL unless the value is text. The value may be NULL.
const char *json_text(const Json *value);

// Returns whether the value is a whole number that fits an int, and if so stores it.
// The value may be NULL.
bool json_int(const Json *value, int *result);

// Adds the text to the buffer as JSON writes it: in quotes, and with escapes.
void json_quote(Buffer *buffer, const char *text);

#endif
