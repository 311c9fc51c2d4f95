// Prints the server's frames for the player.

#ifndef SCREEN_H
#define SCREEN_H

#include "json.h"

void screen_show_board(const Json *board);
void screen_show_result(const Json *result);
void screen_show_error(const Json *error);
void screen_show_score(const Json *score);

#endif
