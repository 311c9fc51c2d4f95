// Answers a client's frames, or hands them to the room.

#ifndef SESSION_H
#define SESSION_H

#include "connection.h"
#include "room.h"

// Handles every whole frame that the connection has received.
void session_handle_input(Connection *connection, Room *room);

#endif
