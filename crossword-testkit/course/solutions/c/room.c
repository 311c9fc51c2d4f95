#include "room.h"

enum { FEWEST_PLAYERS = 1, MOST_PLAYERS = 3 };

static void empty_room(Room *room) {
  players_dismiss(&room->line);
  players_dismiss(&room->seated);
  *room = (Room){.puzzle = room->puzzle, .state = EMPTY};
}

static void ask_opener(const Room *room) {
  Buffer frame = {0};
  buffer_printf(&frame, "{\"type\":\"PROMPT\",\"ask\":\"players\",\"min\":%d,\"max\":%d}",
                FEWEST_PLAYERS, MOST_PLAYERS);
  connection_send(room->line.list[0].connection, &frame);
  buffer_free(&frame);
}

static void offer_seat(Room *room, Connection *connection, const char *name) {
  if (room->state == PLAYING) {
    connection_refuse(connection, "game_full", "The game is full.");
    return;
  }
  players_add(&room->seated, connection, name);
  players_send_lobby(&room->seated, room->needed);
  if (room->seated.count == room->needed) {
    room->state = PLAYING;
    game_start(&room->game, room->puzzle, &room->seated);
  }
}

static void hear_opener(Room *room, Connection *opener, const Join *join) {
  if (!join->has_players) {
    ask_opener(room);
  } else if (join->players < FEWEST_PLAYERS || join->players > MOST_PLAYERS) {
    connection_send_error(opener, "bad_players", "Choose from 1 to 3 players.");
  } else {
    room->needed = join->players;
    room->state = FILLING;
    while (room->line.count > 0) {
      offer_seat(room, room->line.list[0].connection, room->line.list[0].name);
      players_remove(&room->line, 0);
    }
  }
}

void room_join(Room *room, Connection *connection, const Join *join) {
  int place = players_find(&room->line, connection);
  if (place == 0) {
    hear_opener(room, connection, join);
  } else if (place > 0 || players_find(&room->seated, connection) >= 0) {
    connection_send_error(connection, "unexpected_frame", "You have joined already.");
  } else if (room->state == EMPTY) {
    room->state = CHOOSING;
    players_add(&room->line, connection, join->name);
    hear_opener(room, connection, join);
  } else if (room->state == CHOOSING) {
    players_add(&room->line, connection, join->name);
  } else {
    offer_seat(room, connection, join->name);
  }
}

void room_guess(Room *room, Connection *connection, const Guess *guess) {
  int seat = players_find(&room->seated, connection);
  if (room->state != PLAYING || seat < 0) {
    connection_send_error(connection, "unexpected_frame", "You are not in a running game.");
    return;
  }
  game_guess(&room->game, seat, guess);
  if (game_is_over(&room->game)) {
    empty_room(room);
  }
}

static void leave_line(Room *room, int place) {
  players_remove(&room->line, place);
  if (room->line.count == 0) {
    empty_room(room);
  } else if (place == 0) {
    ask_opener(room);
  }
}

static void leave_lobby(Room *room, int seat) {
  players_remove(&room->seated, seat);
  if (room->seated.count == 0) {
    empty_room(room);
  } else {
    players_send_lobby(&room->seated, room->needed);
  }
}

static void leave_game(Room *room, int seat) {
  game_leave(&room->game, seat);
  if (game_is_over(&room->game)) {
    empty_room(room);
  }
}

void room_leave(Room *room, Connection *connection) {
  int place = players_find(&room->line, connection);
  int seat = players_find(&room->seated, connection);
  if (place >= 0) {
    leave_line(room, place);
  } else if (seat >= 0 && room->state == FILLING) {
    leave_lobby(room, seat);
  } else if (seat >= 0) {
    leave_game(room, seat);
  }
}
