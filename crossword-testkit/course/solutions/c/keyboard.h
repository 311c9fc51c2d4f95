// Asks the player, again and again until the line is one of the allowed choices.
// Each function ends the program if the input ends.

#ifndef KEYBOARD_H
#define KEYBOARD_H

#include "json.h"

int keyboard_ask_players(int min, int max);

// These two allow only the unsolved entries of the BOARD frame.
const char *keyboard_ask_direction(const Json *board);
int keyboard_ask_number(const Json *board, const char *direction);

// The text lasts until the next question.
const char *keyboard_ask_guess(void);

#endif
