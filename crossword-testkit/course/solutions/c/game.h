// The rules of a running game. One thread both checks and plays each guess, so nothing can come
// between the two, and a turn needs no semaphore.

#ifndef GAME_H
#define GAME_H

#include <stdbool.h>

#include "players.h"
#include "puzzle.h"
#include "request.h"

typedef struct {
  Puzzle *puzzle;
  Players *players;
  int turn;
  int mover;  // the index of the player whose turn it is
} Game;

void game_start(Game *game, Puzzle *puzzle, Players *players);

// A seat is an index into the players.
void game_guess(Game *game, int seat, const Guess *guess);
void game_leave(Game *game, int seat);

// Returns whether the puzzle is solved, or everyone has left.
bool game_is_over(const Game *game);

#endif
