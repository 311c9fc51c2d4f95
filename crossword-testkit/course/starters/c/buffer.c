#include "buffer.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static void make_room(Buffer *buffer, size_t count) {
  if (buffer->length + count >= buffer->capacity) {
    buffer->capacity = 2 * (buffer->length + count) + 1;
    buffer->bytes = realloc(buffer->bytes, buffer->capacity);
    if (buffer->bytes == NULL) {
      perror("realloc");
      exit(1);
    }
  }
}

void buffer_add(Buffer *buffer, const void *bytes, size_t count) {
  make_room(buffer, count);
  if (count > 0) {
    memcpy(buffer->bytes + buffer->length, bytes, count);
  }
  buffer->length += count;
  buffer->bytes[buffer->length] = '\0';
}

void buffer_printf(Buffer *buffer, const char *format, ...) {
  va_list values;
  va_start(values, format);
  size_t count = (size_t)vsnprintf(NULL, 0, format, values);
  va_end(values);
  make_room(buffer, count);
  va_start(values, format);
  vsnprintf(buffer->bytes + buffer->length, count + 1, format, values);
  va_end(values);
  buffer->length += count;
}

void buffer_drop(Buffer *buffer, size_t count) {
  if (count > 0) {
    buffer->length -= count;
    memmove(buffer->bytes, buffer->bytes + count, buffer->length + 1);
  }
}

void buffer_free(Buffer *buffer) {
  free(buffer->bytes);
  *buffer = (Buffer){0};
}
