// The console client: it joins, and then reacts to frames. Usage: ./client PORT

#include <arpa/inet.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/socket.h>
#include <unistd.h>

#include "framer.h"
#include "json.h"
#include "keyboard.h"
#include "screen.h"
#include "utf8.h"

// A server's frame can be longer than a client's: one LOBBY holds three names.
enum { LONGEST_SERVER_FRAME = 1024 * 1024 };

typedef struct {
  int sock;
  Framer framer;
  int you;
  Json *board;
  bool is_finished;
} Client;

static void give_up(const char *reason) {
  fprintf(stderr, "%s\n", reason);
  exit(1);
}

static int connect_to(int port) {
  struct sockaddr_in address = {.sin_family = AF_INET, .sin_port = htons(port)};
  address.sin_addr.s_addr = htonl(INADDR_LOOPBACK);
  int sock = socket(AF_INET, SOCK_STREAM, 0);
  if (connect(sock, (struct sockaddr *)&address, sizeof address) < 0) {
    perror("Cannot connect");
    exit(1);
  }
  return sock;
}

// Sends the frame, and frees it.
static void send_frame(const Client *client, Buffer *frame) {
  Buffer output = {0};
  framer_wrap(&client->framer, frame, &output);
  while (output.length > 0) {
    ssize_t count = send(client->sock, output.bytes, output.length, 0);
    if (count < 0) {
      // The next reads will find the end, after any ERROR that explains it.
      break;
    }
    buffer_drop(&output, (size_t)count);
  }
  buffer_free(&output);
  buffer_free(frame);
}

// Waits for a whole message. Returns NULL if it is not JSON in UTF-8.
static Json *receive_frame(Client *client) {
  Buffer message = {0};
  FrameStatus status;
  while ((status = framer_take(&client->framer, &message)) == FRAME_UNFINISHED) {
    char data[65536];
    ssize_t count = recv(client->sock, data, sizeof data, 0);
    if (count <= 0) {
      give_up("The connection has ended.");
    }
    framer_add(&client->framer, data, (size_t)count);
  }
  if (status == FRAME_TOO_LONG) {
    give_up("The server has sent too long a frame.");
  }
  bool is_text = utf8_is_valid(message.bytes, message.length);
  Json *frame = is_text ? json_parse(message.bytes, message.length) : NULL;
  buffer_free(&message);
  return frame;
}

static bool field_is(const Json *frame, const char *name, const char *word) {
  const char *text = json_text(json_field(frame, name));
  return text != NULL && strcmp(text, word) == 0;
}

static void choose_players(const Client *client, const Json *prompt) {
  int min, max;
  if (json_int(json_field(prompt, "min"), &min) && json_int(json_field(prompt, "max"), &max)) {
    Buffer frame = {0};
    buffer_printf(&frame, "{\"type\":\"JOIN\",\"players\":%d}", keyboard_ask_players(min, max));
    send_frame(client, &frame);
  }
}

static void guess_if_asked(const Client *client, const Json *prompt) {
  int player, turn;
  if (!json_int(json_field(prompt, "player"), &player) || player != client->you) {
    return;
  }
  const char *direction = keyboard_ask_direction(client->board);
  int number = keyboard_ask_number(client->board, direction);
  Buffer frame = {0};
  buffer_printf(&frame,
                "{\"type\":\"GUESS\",\"direction\":\"%s\",\"number\":%d,\"answer\":", direction,
                number);
  json_quote(&frame, keyboard_ask_guess());
  if (json_int(json_field(prompt, "turn"), &turn)) {
    buffer_printf(&frame, ",\"turn\":%d", turn);
  }
  buffer_printf(&frame, "}");
  send_frame(client, &frame);
}

// Frees the frame, or keeps it if it is the new board.
static void handle(Client *client, Json *frame) {
  if (field_is(frame, "type", "BOARD")) {
    screen_show_board(frame);
    json_free(client->board);
    client->board = frame;
    return;
  }
  if (field_is(frame, "type", "LOBBY")) {
    json_int(json_field(frame, "you"), &client->you);
  } else if (field_is(frame, "type", "PROMPT") && field_is(frame, "ask", "players")) {
    choose_players(client, frame);
  } else if (field_is(frame, "type", "PROMPT") && field_is(frame, "ask", "guess")) {
    guess_if_asked(client, frame);
  } else if (field_is(frame, "type", "RESULT")) {
    screen_show_result(frame);
  } else if (field_is(frame, "type", "ERROR")) {
    screen_show_error(frame);
  } else if (field_is(frame, "type", "SCORE")) {
    screen_show_score(frame);
    client->is_finished = true;
  }
  json_free(frame);
}

int main(int argc, char **argv) {
  signal(SIGPIPE, SIG_IGN);
  // Output to a pipe would otherwise be held back.
  setvbuf(stdout, NULL, _IOLBF, 0);
  if (argc < 2) {
    fprintf(stderr, "Usage: ./client PORT\n");
    return 2;
  }
  Client client = {
      .sock = connect_to(atoi(argv[1])),
      .framer = {.framing = FRAMING_LINES, .limit = LONGEST_SERVER_FRAME},
  };
  Buffer join = {0};
  buffer_printf(&join, "{\"type\":\"JOIN\"}");
  send_frame(&client, &join);
  while (!client.is_finished) {
    handle(&client, receive_frame(&client));
  }
  close(client.sock);
  framer_free(&client.framer);
  json_free(client.board);
  return 0;
}
