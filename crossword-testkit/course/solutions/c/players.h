// A list of players in the order that they joined, and the frames that describe it.

#ifndef PLAYERS_H
#define PLAYERS_H

#include "buffer.h"
#include "connection.h"

typedef struct {
  Connection *connection;  // NULL once the player has left a running game
  char *name;              // NULL if none was given
  int correct;
} Player;

// A player's number is their index plus one. Start a list with "Players players = {0};".
typedef struct {
  Player *list;
  int count;
} Players;

// Copies the name. It ends the program if there is no memory left.
void players_add(Players *players, Connection *connection, const char *name);

// Returns the index, or -1.
int players_find(const Players *players, const Connection *connection);

// Those behind the index move up.
void players_remove(Players *players, int index);

// Closes the connections, and leaves an empty list.
void players_dismiss(Players *players);

// Sends the frame to all who are still connected, and frees it.
void players_broadcast(const Players *players, Buffer *frame);

void players_send_lobby(const Players *players, int needed);
void players_send_score(const Players *players);

#endif
