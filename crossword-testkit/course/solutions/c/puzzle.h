// The crossword: its entries, which of them are solved, and what players may see of it.

#ifndef PUZZLE_H
#define PUZZLE_H

#include <stdbool.h>

#include "buffer.h"
#include "json.h"

typedef struct {
  int number;
  const char *direction;
  int row;
  int column;
  int length;
  const char *answer;
  const char *question;
  int solved_by;  // a player's number, or 0
} Entry;

typedef struct {
  Json *file;  // it owns the entries' texts
  int width;
  int height;
  int entry_count;
  Entry *entries;
} Puzzle;

// Returns false if the file cannot be read, or holds no puzzle.
bool puzzle_load(Puzzle *puzzle, const char *path);

// Makes every entry unsolved.
void puzzle_reset(Puzzle *puzzle);

// Returns NULL if there is no such entry.
Entry *puzzle_find(const Puzzle *puzzle, const char *direction, int number);

bool puzzle_is_solved(const Puzzle *puzzle);

// Adds the BOARD frame to the buffer.
void puzzle_write_board(const Puzzle *puzzle, Buffer *frame);

// Letter case does not count, and neither do spaces around the guess.
bool entry_accepts(const Entry *entry, const char *guess);

#endif
