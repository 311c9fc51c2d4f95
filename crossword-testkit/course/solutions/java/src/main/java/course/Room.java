package course;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.Executor;
import java.util.concurrent.Executors;
import org.jspecify.annotations.Nullable;

/** The lobby. Any thread may call it, and it does its work on a thread of its own. */
final class Room {
  private static final int MAX_PLAYERS = 3;

  private final Executor thread = Executors.newSingleThreadExecutor();
  private final Puzzle puzzle;

  /** Before the number of players is known, the first here is being asked and the others wait. */
  private final Map<Connection, ObjectNode> waiting = new LinkedHashMap<>();

  private @Nullable Table table;
  private volatile @Nullable Game game;

  Room(Puzzle puzzle) {
    this.puzzle = puzzle;
  }

  void join(Connection client, JsonNode join) {
    thread.execute(() -> admit(client, (ObjectNode) join));
  }

  void offer(Connection client, JsonNode guess) {
    Game running = game;
    if (running != null && running.seats(client)) {
      running.offer(client, guess);
    } else {
      thread.execute(() -> client.refuse("unexpected_frame", "You are not in a running game."));
    }
  }

  void leave(Connection client) {
    thread.execute(() -> remove(client));
  }

  private boolean isOpener(Connection client) {
    return waiting.keySet().stream().findFirst().equals(Optional.of(client));
  }

  private void admit(Connection client, ObjectNode join) {
    if (table != null && !table.clients().contains(client)) {
      seat(table, client, join);
    } else if (table != null || (waiting.containsKey(client) && !isOpener(client))) {
      client.refuse("unexpected_frame", "You have joined already.");
    } else {
      waiting.merge(client, join, (first, second) -> first.setAll(second));
      if (isOpener(client)) {
        hearOpener();
      }
    }
  }

  private void hearOpener() {
    Map.Entry<Connection, ObjectNode> opener = waiting.entrySet().iterator().next();
    JsonNode players = opener.getValue().remove("players");
    if (players == null) {
      opener
          .getKey()
          .send(Frames.of("PROMPT").put("ask", "players").put("min", 1).put("max", MAX_PLAYERS));
    } else if (players.asInt() < 1 || players.asInt() > MAX_PLAYERS) {
      opener.getKey().refuse("bad_players", "Choose from 1 to " + MAX_PLAYERS + " players.");
    } else {
      Table opened = new Table(players.asInt());
      table = opened;
      waiting.forEach((client, join) -> seat(opened, client, join));
      waiting.clear();
    }
  }

  private void seat(Table filling, Connection client, JsonNode join) {
    if (filling.isFull()) {
      client.refuseAndClose("game_full", "The game is full.");
      return;
    }
    filling.seat(client, join.path("name").asText());
    filling.sendLobby();
    if (filling.isFull()) {
      Game begun = new Game(puzzle, filling, thread, this::reset);
      game = begun;
      begun.start();
    }
  }

  private void remove(Connection client) {
    client.close();
    boolean wasOpener = isOpener(client);
    waiting.remove(client);
    if (wasOpener && !waiting.isEmpty()) {
      hearOpener();
    }
    Game running = game;
    if (table == null || !table.clients().contains(client)) {
      return;
    } else if (table.isAbandoned()) {
      reset();
    } else if (running != null) {
      running.left(client);
    } else {
      table.unseat(client);
      table.sendLobby();
    }
  }

  private void reset() {
    table = null;
    game = null;
  }
}
