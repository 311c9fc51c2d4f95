#include "json.h"

#include <ctype.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { DEEPEST = 64 };

// Each function below reads from *at, which ends with a zero byte, and moves it past what it read.
static Json *read_value(const char **at, int depth);

static bool take(const char **at, const char *word) {
  bool found = strncmp(*at, word, strlen(word)) == 0;
  *at += found ? strlen(word) : 0;
  return found;
}

static void skip_spaces(const char **at) { *at += strspn(*at, " \t\r\n"); }

static bool take_digits(const char **at) {
  size_t count = strspn(*at, "0123456789");
  *at += count;
  return count > 0;
}

static bool read_number(const char **at, double *number) {
  *number = strtod(*at, NULL);
  take(at, "-");
  if ((!take(at, "0") && !take_digits(at)) || (take(at, ".") && !take_digits(at))) {
    return false;
  }
  if (take(at, "e") || take(at, "E")) {
    *at += **at == '+' || **at == '-';
    return take_digits(at);
  }
  return true;
}

// Returns the value of an escape such as \u00e9, or 0 if there is none.
static long read_unit(const char **at) {
  if (!take(at, "\\u")) {
    return 0;
  }
  char digits[5] = {0};
  for (int i = 0; i < 4 && isxdigit((unsigned char)**at); i++) {
    digits[i] = *(*at)++;
  }
  return strlen(digits) == 4 ? strtol(digits, NULL, 16) : 0;
}

static void add_utf8(Buffer *text, long letter) {
  static const int first_bits[] = {0x00, 0xC0, 0xE0, 0xF0};
  int more = (letter >= 0x80) + (letter >= 0x800) + (letter >= 0x10000);
  buffer_printf(text, "%c", first_bits[more] | (int)(letter >> 6 * more));
  while (more-- > 0) {
    buffer_printf(text, "%c", 0x80 | (int)(letter >> 6 * more & 0x3F));
  }
}

static bool read_escape(const char **at, Buffer *text) {
  static const char written[] = "\"\\/bfnrt";
  static const char meant[] = "\"\\/\b\f\n\r\t";
  const char *simple = (*at)[1] == '\0' ? NULL : strchr(written, (*at)[1]);
  if (simple != NULL) {
    buffer_add(text, &meant[simple - written], 1);
    *at += 2;
    return true;
  }
  long letter = read_unit(at);
  // A letter past FFFF is written as two escapes: one from D800, and then one from DC00.
  if ((letter & 0xF800) == 0xD800) {
    long second = read_unit(at);
    bool is_pair = letter < 0xDC00 && (second & 0xFC00) == 0xDC00;
    letter = is_pair ? 0x10000 + ((letter & 0x3FF) << 10 | (second & 0x3FF)) : 0;
  }
  add_utf8(text, letter);
  return letter != 0;
}

static char *read_text(const char **at) {
  Buffer text = {0};
  buffer_add(&text, "", 0);
  bool good = take(at, "\"");
  while (good && !take(at, "\"")) {
    if (**at == '\\') {
      good = read_escape(at, &text);
    } else if ((unsigned char)**at >= ' ') {
      buffer_add(&text, (*at)++, 1);
    } else {
      good = false;
    }
  }
  if (!good) {
    buffer_free(&text);
  }
  return text.bytes;
}

static bool read_items(const char **at, Json *whole, const char *end, int depth) {
  skip_spaces(at);
  if (take(at, end)) {
    return true;
  }
  Json **place = &whole->first;
  do {
    skip_spaces(at);
    char *name = whole->kind == JSON_OBJECT ? read_text(at) : NULL;
    skip_spaces(at);
    bool has_value = whole->kind == JSON_LIST || (name != NULL && take(at, ":"));
    *place = has_value ? read_value(at, depth + 1) : NULL;
    if (*place == NULL) {
      free(name);
      return false;
    }
    (*place)->name = name;
    place = &(*place)->next;
  } while (take(at, ","));
  return take(at, end);
}

static Json *read_value(const char **at, int depth) {
  Json *value = depth > DEEPEST ? NULL : calloc(1, sizeof(Json));
  if (value == NULL) {
    return NULL;
  }
  bool good = true;
  skip_spaces(at);
  if (take(at, "null")) {
    value->kind = JSON_NULL;
  } else if (take(at, "false")) {
    value->kind = JSON_FALSE;
  } else if (take(at, "true")) {
    value->kind = JSON_TRUE;
  } else if (take(at, "[")) {
    value->kind = JSON_LIST;
    good = read_items(at, value, "]", depth);
  } else if (take(at, "{")) {
    value->kind = JSON_OBJECT;
    good = read_items(at, value, "}", depth);
  } else if (**at == '"') {
    value->kind = JSON_TEXT;
    value->text = read_text(at);
    good = value->text != NULL;
  } else {
    value->kind = JSON_NUMBER;
    good = read_number(at, &value->number);
  }
  skip_spaces(at);
  if (!good) {
    json_free(value);
    return NULL;
  }
  return value;
}

Json *json_parse(const char *bytes, size_t length) {
  Buffer copy = {0};
  buffer_add(&copy, bytes, length);
  const char *at = copy.bytes;
  Json *value = read_value(&at, 1);
  if (at != copy.bytes + length) {
    json_free(value);
    value = NULL;
  }
  buffer_free(&copy);
  return value;
}

Json *json_read_file(const char *path) {
  FILE *file = fopen(path, "rb");
  if (file == NULL) {
    return NULL;
  }
  Buffer all = {0};
  char piece[4096];
  for (size_t count; (count = fread(piece, 1, sizeof piece, file)) > 0;) {
    buffer_add(&all, piece, count);
  }
  fclose(file);
  Json *value = json_parse(all.bytes, all.length);
  buffer_free(&all);
  return value;
}

void json_free(Json *value) {
  while (value != NULL) {
    Json *next = value->next;
    json_free(value->first);
    free(value->name);
    free(value->text);
    free(value);
    value = next;
  }
}

Json *json_field(const Json *object, const char *name) {
  Json *field = object != NULL && object->kind == JSON_OBJECT ? object->first : NULL;
  while (field != NULL && strcmp(field->name, name) != 0) {
    field = field->next;
  }
  return field;
}

const char *json_text(const Json *value) { return value == NULL ? NULL : value->text; }

bool json_int(const Json *value, int *result) {
  if (value == NULL || value->kind != JSON_NUMBER || value->number < INT_MIN ||
      value->number > INT_MAX || value->number != (int)value->number) {
    return false;
  }
  *result = (int)value->number;
  return true;
}

void json_quote(Buffer *buffer, const char *text) {
  buffer_add(buffer, "\"", 1);
  for (; *text != '\0'; text++) {
    if (*text == '"' || *text == '\\') {
      buffer_printf(buffer, "\\%c", *text);
    } else if ((unsigned char)*text < ' ') {
      buffer_printf(buffer, "\\u%04x", *text);
    } else {
      buffer_add(buffer, text, 1);
    }
  }
  buffer_add(buffer, "\"", 1);
}
