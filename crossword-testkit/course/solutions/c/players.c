#include "players.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "json.h"

void players_add(Players *players, Connection *connection, const char *name) {
  char *copy = name != NULL ? strdup(name) : NULL;
  players->list = realloc(players->list, (size_t)(players->count + 1) * sizeof(Player));
  if (players->list == NULL || (name != NULL && copy == NULL)) {
    perror("Cannot add a player");
    exit(1);
  }
  players->list[players->count++] = (Player){.connection = connection, .name = copy};
}

int players_find(const Players *players, const Connection *connection) {
  for (int i = 0; i < players->count; i++) {
    if (players->list[i].connection == connection) {
      return i;
    }
  }
  return -1;
}

void players_remove(Players *players, int index) {
  free(players->list[index].name);
  players->count--;
  for (int i = index; i < players->count; i++) {
    players->list[i] = players->list[i + 1];
  }
}

void players_dismiss(Players *players) {
  for (int i = 0; i < players->count; i++) {
    if (players->list[i].connection != NULL) {
      connection_close(players->list[i].connection);
    }
    free(players->list[i].name);
  }
  free(players->list);
  *players = (Players){0};
}

void players_broadcast(const Players *players, Buffer *frame) {
  for (int i = 0; i < players->count; i++) {
    if (players->list[i].connection != NULL) {
      connection_send(players->list[i].connection, frame);
    }
  }
  buffer_free(frame);
}

// The "fields" are JSON that goes at the end of each player's object.
static void write_list(const Players *players, const char *fields, Buffer *frame) {
  buffer_printf(frame, "[");
  for (int i = 0; i < players->count; i++) {
    const Player *player = &players->list[i];
    buffer_printf(frame, "%s{\"player\":%d,\"name\":", i > 0 ? "," : "", i + 1);
    if (player->name != NULL) {
      json_quote(frame, player->name);
    } else {
      // This name is never stored, because the number changes when someone ahead leaves.
      buffer_printf(frame, "\"Player %d\"", i + 1);
    }
    buffer_printf(frame, ",\"correct\":%d%s}", player->correct, fields);
  }
  buffer_printf(frame, "]");
}

void players_send_lobby(const Players *players, int needed) {
  for (int i = 0; i < players->count; i++) {
    Buffer frame = {0};
    buffer_printf(&frame, "{\"type\":\"LOBBY\",\"room\":\"MAIN\",\"you\":%d", i + 1);
    buffer_printf(&frame, ",\"needed\":%d,\"players\":", needed);
    // LOBBY is sent only before the start, when whoever leaves is taken off the list.
    write_list(players, ",\"connected\":true", &frame);
    buffer_printf(&frame, "}");
    connection_send(players->list[i].connection, &frame);
    buffer_free(&frame);
  }
}

void players_send_score(const Players *players) {
  int best = 0;
  for (int i = 0; i < players->count; i++) {
    if (players->list[i].correct > best) {
      best = players->list[i].correct;
    }
  }
  Buffer frame = {0};
  buffer_printf(&frame, "{\"type\":\"SCORE\",\"scores\":");
  write_list(players, "", &frame);
  buffer_printf(&frame, ",\"winners\":[");
  const char *comma = "";
  for (int i = 0; i < players->count; i++) {
    if (players->list[i].correct == best) {
      buffer_printf(&frame, "%s%d", comma, i + 1);
      comma = ",";
    }
  }
  buffer_printf(&frame, "]}");
  players_broadcast(players, &frame);
}
