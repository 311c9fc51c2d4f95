// json_parse takes any bytes inside a string, so UTF-8 needs a check of its own.

#ifndef UTF8_H
#define UTF8_H

#include <stdbool.h>
#include <stddef.h>

bool utf8_is_valid(const char *bytes, size_t length);

#endif
