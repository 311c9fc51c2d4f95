#include "keyboard.h"

#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "utf8.h"

static const char *ask(const char *question) {
  static char *line;
  static size_t capacity;
  printf("%s\n", question);
  ssize_t length = getline(&line, &capacity, stdin);
  if (length < 0) {
    fprintf(stderr, "The input has ended.\n");
    exit(1);
  }
  while (length > 0 && (line[length - 1] == '\n' || line[length - 1] == '\r')) {
    line[--length] = '\0';
  }
  return line;
}

// atoi would take "1x" for 1.
static int ask_int(const char *question) {
  for (;;) {
    const char *line = ask(question);
    char *end;
    long long number = strtoll(line, &end, 10);
    if (end != line && end[strspn(end, " ")] == '\0' && number >= 0 && number <= INT_MAX) {
      return (int)number;
    }
  }
}

enum { ANY_NUMBER = -1 };

static bool has_unsolved(const Json *board, const char *direction, int number) {
  const Json *entries = json_field(board, "entries");
  for (const Json *entry = entries != NULL ? entries->first : NULL; entry; entry = entry->next) {
    const char *its_direction = json_text(json_field(entry, "direction"));
    int its_number;
    if (json_field(entry, "solvedBy") != NULL) {
      continue;
    }
    if (its_direction != NULL && strcmp(its_direction, direction) == 0 &&
        json_int(json_field(entry, "number"), &its_number) &&
        (number == ANY_NUMBER || number == its_number)) {
      return true;
    }
  }
  return false;
}

int keyboard_ask_players(int min, int max) {
  char question[64];
  snprintf(question, sizeof question, "How many players, from %d to %d?", min, max);
  for (;;) {
    int players = ask_int(question);
    if (players >= min && players <= max) {
      return players;
    }
  }
}

const char *keyboard_ask_direction(const Json *board) {
  for (;;) {
    const char *line = ask("Across or down? Type a or d.");
    // In a direction with nothing left to solve, no number would ever be allowed.
    if (strcmp(line, "a") == 0 && has_unsolved(board, "across", ANY_NUMBER)) {
      return "across";
    }
    if (strcmp(line, "d") == 0 && has_unsolved(board, "down", ANY_NUMBER)) {
      return "down";
    }
  }
}

int keyboard_ask_number(const Json *board, const char *direction) {
  for (;;) {
    int number = ask_int("Which number?");
    if (has_unsolved(board, direction, number)) {
      return number;
    }
  }
}

const char *keyboard_ask_guess(void) {
  for (;;) {
    const char *line = ask("What is your guess?");
    // The server would refuse other bytes, and send no new PROMPT.
    if (utf8_is_valid(line, strlen(line))) {
      return line;
    }
  }
}
