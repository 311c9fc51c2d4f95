// A row of bytes that grows as it must. Start one with "Buffer buffer = {0};".

#ifndef BUFFER_H
#define BUFFER_H

#include <stddef.h>

// Once anything has been added, a zero byte follows the last one, so "bytes" can be printed.
typedef struct {
  char *bytes;
  size_t length;
  size_t capacity;
} Buffer;

// Adds bytes at the end. It ends the program if there is no memory left.
void buffer_add(Buffer *buffer, const void *bytes, size_t count);

// Adds what printf would print.
void buffer_printf(Buffer *buffer, const char *format, ...) __attribute__((format(printf, 2, 3)));

// Removes the first "count" bytes, and moves the others to the front.
void buffer_drop(Buffer *buffer, size_t count);

// Gives the memory back, and leaves an empty buffer.
void buffer_free(Buffer *buffer);

#endif
