#include "utf8.h"

// Returns how many bytes the first letter has, or 0 if they are no letter.
static size_t letter_size(const unsigned char *bytes, size_t length) {
  if (bytes[0] < 0x80) {
    return 1;
  }
  size_t size = bytes[0] >= 0xF0 ? 4 : bytes[0] >= 0xE0 ? 3 : 2;
  if (bytes[0] < 0xC0 || bytes[0] >= 0xF8 || size > length) {
    return 0;
  }
  long letter = bytes[0] & (0x7F >> size);
  for (size_t i = 1; i < size; i++) {
    if ((bytes[i] & 0xC0) != 0x80) {
      return 0;
    }
    letter = letter << 6 | (bytes[i] & 0x3F);
  }
  // A letter must take as few bytes as it can, and D800 to DFFF are kept for UTF-16.
  static const long lowest[] = {[2] = 0x80, [3] = 0x800, [4] = 0x10000};
  bool is_reserved = letter >= 0xD800 && letter <= 0xDFFF;
  return letter >= lowest[size] && letter <= 0x10FFFF && !is_reserved ? size : 0;
}

bool utf8_is_valid(const char *bytes, size_t length) {
  for (size_t at = 0; at < length;) {
    size_t size = letter_size((const unsigned char *)bytes + at, length - at);
    if (size == 0) {
      return false;
    }
    at += size;
  }
  return true;
}
