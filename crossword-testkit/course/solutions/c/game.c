#include "game.h"

#include "json.h"

static void send_board(const Game *game) {
  Buffer frame = {0};
  puzzle_write_board(game->puzzle, &frame);
  players_broadcast(game->players, &frame);
}

static void send_result(const Game *game, const Guess *guess, const Entry *entry, bool is_right) {
  Buffer frame = {0};
  buffer_printf(&frame, "{\"type\":\"RESULT\",\"player\":%d,\"turn\":%d", game->mover + 1,
                game->turn);
  buffer_printf(&frame, ",\"direction\":\"%s\",\"number\":%d,\"answer\":", guess->direction,
                guess->number);
  json_quote(&frame, guess->answer);
  buffer_printf(&frame, ",\"correct\":%s", is_right ? "true" : "false");
  if (is_right) {
    buffer_printf(&frame, ",\"letters\":[");
    for (int i = 0; i < entry->length; i++) {
      char letter[] = {entry->answer[i], '\0'};
      buffer_printf(&frame, "%s", i > 0 ? "," : "");
      json_quote(&frame, letter);
    }
    buffer_printf(&frame, "]");
  }
  buffer_printf(&frame, "}");
  players_broadcast(game->players, &frame);
}

static void send_pass(const Game *game) {
  Buffer frame = {0};
  buffer_printf(&frame, "{\"type\":\"PASS\",\"player\":%d,\"turn\":%d,\"reason\":\"left\"}",
                game->mover + 1, game->turn);
  players_broadcast(game->players, &frame);
}

static void open_turn(Game *game, int mover) {
  game->turn++;
  game->mover = mover;
  Buffer frame = {0};
  buffer_printf(&frame, "{\"type\":\"PROMPT\",\"ask\":\"guess\",\"player\":%d,\"turn\":%d}",
                mover + 1, game->turn);
  players_broadcast(game->players, &frame);
}

// Returns -1 if everyone has left.
static int next_mover(const Game *game) {
  for (int step = 1; step <= game->players->count; step++) {
    int seat = (game->mover + step) % game->players->count;
    if (game->players->list[seat].connection != NULL) {
      return seat;
    }
  }
  return -1;
}

static void play(Game *game, const Guess *guess, Entry *entry) {
  bool is_right = entry_accepts(entry, guess->answer);
  if (is_right) {
    entry->solved_by = game->mover + 1;
    game->players->list[game->mover].correct++;
  }
  send_result(game, guess, entry, is_right);
  send_board(game);
  if (puzzle_is_solved(game->puzzle)) {
    players_send_score(game->players);
  } else {
    open_turn(game, is_right ? game->mover : next_mover(game));
  }
}

void game_start(Game *game, Puzzle *puzzle, Players *players) {
  *game = (Game){.puzzle = puzzle, .players = players};
  puzzle_reset(puzzle);
  send_board(game);
  open_turn(game, 0);
}

void game_guess(Game *game, int seat, const Guess *guess) {
  Connection *sender = game->players->list[seat].connection;
  Entry *entry = puzzle_find(game->puzzle, guess->direction, guess->number);
  if (guess->has_turn && guess->turn != game->turn) {
    connection_send_error(sender, "stale_turn", "That turn is not open.");
  } else if (seat != game->mover) {
    connection_send_error(sender, "not_your_turn", "It is another player's turn.");
  } else if (entry == NULL) {
    connection_send_error(sender, "no_such_clue", "There is no such entry.");
  } else if (entry->solved_by != 0) {
    connection_send_error(sender, "already_solved", "That entry is solved.");
  } else {
    play(game, guess, entry);
  }
}

void game_leave(Game *game, int seat) {
  game->players->list[seat].connection = NULL;
  if (seat == game->mover && !game_is_over(game)) {
    send_pass(game);
    open_turn(game, next_mover(game));
  }
}

bool game_is_over(const Game *game) {
  return puzzle_is_solved(game->puzzle) || next_mover(game) < 0;
}
