#include "screen.h"

#include <stdio.h>

// Other people wrote this text, and a terminal takes control bytes for commands.
static void print_text(const Json *value) {
  const unsigned char *text = (const unsigned char *)json_text(value);
  for (; text != NULL && *text != '\0'; text++) {
    // The controls from 80 to 9F take two bytes in UTF-8.
    if (text[0] == 0xC2 && text[1] >= 0x80 && text[1] <= 0x9F) {
      putchar('?');
      text++;
    } else if ((*text < ' ' && *text != '\t') || *text == 0x7F) {
      putchar('?');
    } else {
      putchar(*text);
    }
  }
}

static int number_in(const Json *object, const char *name) {
  int number = 0;
  json_int(json_field(object, name), &number);
  return number;
}

static const Json *first_in(const Json *object, const char *name) {
  const Json *list = json_field(object, name);
  return list != NULL ? list->first : NULL;
}

static void print_square(const Json *square) {
  const char *letter = json_text(square);
  if (letter == NULL) {
    printf("  ");
  } else if (*letter == '\0') {
    printf(" _");
  } else {
    printf(" ");
    print_text(square);
  }
}

void screen_show_board(const Json *board) {
  printf("\n");
  for (const Json *row = first_in(board, "cells"); row; row = row->next) {
    for (const Json *square = row->first; square; square = square->next) {
      print_square(square);
    }
    printf("\n");
  }
  printf("\n");
  for (const Json *entry = first_in(board, "entries"); entry; entry = entry->next) {
    if (json_field(entry, "solvedBy") == NULL) {
      printf("%d ", number_in(entry, "number"));
      print_text(json_field(entry, "direction"));
      printf(" (row %d, column %d, %d letters): ", number_in(entry, "row") + 1,
             number_in(entry, "column") + 1, number_in(entry, "length"));
      print_text(json_field(entry, "question"));
      printf("\n");
    }
  }
}

void screen_show_result(const Json *result) {
  const Json *correct = json_field(result, "correct");
  printf("Player %d guessed \"", number_in(result, "player"));
  print_text(json_field(result, "answer"));
  printf("\", which is %s.\n", correct != NULL && correct->kind == JSON_TRUE ? "right" : "wrong");
}

void screen_show_error(const Json *error) {
  print_text(json_field(error, "message"));
  printf("\n");
}

void screen_show_score(const Json *score) {
  printf("The game is over.\n");
  for (const Json *player = first_in(score, "scores"); player; player = player->next) {
    print_text(json_field(player, "name"));
    printf(": %d\n", number_in(player, "correct"));
  }
}
