// The server's one room: who waits, who is seated, and when a game starts and ends.

#ifndef ROOM_H
#define ROOM_H

#include "connection.h"
#include "game.h"
#include "players.h"
#include "puzzle.h"
#include "request.h"

typedef enum { EMPTY, CHOOSING, FILLING, PLAYING } RoomState;

// Start one with "Room room = {.puzzle = ...};".
typedef struct {
  Puzzle *puzzle;
  RoomState state;
  Players line;  // those who wait while the opener, who is the first of them, is choosing
  Players seated;
  int needed;
  Game game;
} Room;

void room_join(Room *room, Connection *connection, const Join *join);
void room_guess(Room *room, Connection *connection, const Guess *guess);

// Call this before a connection is freed. It ignores one that the room does not know.
void room_leave(Room *room, Connection *connection);

#endif
