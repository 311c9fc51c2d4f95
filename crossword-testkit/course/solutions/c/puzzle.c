#include "puzzle.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

static bool read_entry(const Json *item, Entry *entry) {
  entry->direction = json_text(json_field(item, "direction"));
  entry->answer = json_text(json_field(item, "answer"));
  entry->question = json_text(json_field(item, "question"));
  return entry->direction != NULL && entry->answer != NULL && entry->question != NULL &&
         json_int(json_field(item, "number"), &entry->number) &&
         json_int(json_field(item, "row"), &entry->row) &&
         json_int(json_field(item, "column"), &entry->column) &&
         json_int(json_field(item, "length"), &entry->length) &&
         strlen(entry->answer) == (size_t)entry->length;
}

bool puzzle_load(Puzzle *puzzle, const char *path) {
  *puzzle = (Puzzle){.file = json_read_file(path)};
  const Json *entries = json_field(puzzle->file, "entries");
  if (entries == NULL || entries->first == NULL) {
    return false;
  }
  for (const Json *item = entries->first; item; item = item->next) {
    puzzle->entry_count++;
  }
  puzzle->entries = calloc((size_t)puzzle->entry_count, sizeof(Entry));
  Entry *entry = puzzle->entries;
  for (const Json *item = entries->first; item; item = item->next) {
    if (entry == NULL || !read_entry(item, entry++)) {
      return false;
    }
  }
  return json_int(json_field(puzzle->file, "width"), &puzzle->width) &&
         json_int(json_field(puzzle->file, "height"), &puzzle->height);
}

void puzzle_reset(Puzzle *puzzle) {
  for (int i = 0; i < puzzle->entry_count; i++) {
    puzzle->entries[i].solved_by = 0;
  }
}

Entry *puzzle_find(const Puzzle *puzzle, const char *direction, int number) {
  for (int i = 0; i < puzzle->entry_count; i++) {
    Entry *entry = &puzzle->entries[i];
    if (entry->number == number && strcmp(entry->direction, direction) == 0) {
      return entry;
    }
  }
  return NULL;
}

bool puzzle_is_solved(const Puzzle *puzzle) {
  for (int i = 0; i < puzzle->entry_count; i++) {
    if (puzzle->entries[i].solved_by == 0) {
      return false;
    }
  }
  return true;
}

// Returns the entry's letter on that square, or 0 if the entry does not cover it.
static char letter_at(const Entry *entry, int row, int column) {
  bool is_across = strcmp(entry->direction, "across") == 0;
  bool is_in_line = is_across ? row == entry->row : column == entry->column;
  int place = is_across ? column - entry->column : row - entry->row;
  return is_in_line && place >= 0 && place < entry->length ? entry->answer[place] : 0;
}

static void write_square(const Puzzle *puzzle, int row, int column, Buffer *frame) {
  bool exists = false;
  char shown[2] = "";
  for (int i = 0; i < puzzle->entry_count; i++) {
    char letter = letter_at(&puzzle->entries[i], row, column);
    if (letter != 0) {
      exists = true;
      if (puzzle->entries[i].solved_by != 0) {
        shown[0] = letter;
      }
    }
  }
  if (exists) {
    json_quote(frame, shown);
  } else {
    buffer_printf(frame, "null");
  }
}

// Whatever is sent is public, so this names the fields that may be seen, and copies no others.
static void write_entry(const Entry *entry, Buffer *frame) {
  buffer_printf(frame, "{\"number\":%d,\"direction\":", entry->number);
  json_quote(frame, entry->direction);
  buffer_printf(frame, ",\"row\":%d,\"column\":%d", entry->row, entry->column);
  buffer_printf(frame, ",\"length\":%d,\"question\":", entry->length);
  json_quote(frame, entry->question);
  if (entry->solved_by != 0) {
    buffer_printf(frame, ",\"solvedBy\":%d", entry->solved_by);
  }
  buffer_printf(frame, "}");
}

void puzzle_write_board(const Puzzle *puzzle, Buffer *frame) {
  buffer_printf(frame, "{\"type\":\"BOARD\",\"width\":%d,\"height\":%d,\"cells\":[", puzzle->width,
                puzzle->height);
  for (int row = 0; row < puzzle->height; row++) {
    buffer_printf(frame, "%s[", row > 0 ? "," : "");
    for (int column = 0; column < puzzle->width; column++) {
      buffer_printf(frame, "%s", column > 0 ? "," : "");
      write_square(puzzle, row, column, frame);
    }
    buffer_printf(frame, "]");
  }
  buffer_printf(frame, "],\"entries\":[");
  for (int i = 0; i < puzzle->entry_count; i++) {
    buffer_printf(frame, "%s", i > 0 ? "," : "");
    write_entry(&puzzle->entries[i], frame);
  }
  buffer_printf(frame, "]}");
}

bool entry_accepts(const Entry *entry, const char *guess) {
  while (isspace((unsigned char)*guess)) {
    guess++;
  }
  size_t length = strlen(guess);
  while (length > 0 && isspace((unsigned char)guess[length - 1])) {
    length--;
  }
  // By itself, strncasecmp would accept the start of the answer too.
  return length == strlen(entry->answer) && strncasecmp(guess, entry->answer, length) == 0;
}
