package course;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import course.Puzzle.Label;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.Executor;
import java.util.concurrent.Semaphore;

/** One game. {@link #offer} runs on a client's event loop, and all else on the room's thread. */
final class Game {
  /** All that a move is checked against. Its one permit is the right to end it. */
  private record Turn(int number, int player, Set<Label> solved, Semaphore permit) {}

  private final Map<Label, Integer> solvedBy = new HashMap<>();
  private final Puzzle puzzle;
  private final Table table;
  private final List<Connection> clients;
  private final Executor roomThread;
  private final Runnable ended;

  /** Until the first turn opens, there is no permit to be had. */
  private volatile Turn turn = new Turn(0, 1, Set.of(), new Semaphore(0));

  Game(Puzzle puzzle, Table table, Executor roomThread, Runnable ended) {
    this.puzzle = puzzle;
    this.table = table;
    this.roomThread = roomThread;
    this.ended = ended;
    clients = table.clients();
  }

  boolean seats(Connection client) {
    return clients.contains(client);
  }

  void start() {
    table.broadcast(puzzle.frame(solvedBy));
    openTurn(1, 1);
  }

  private void openTurn(int number, int player) {
    // The turn is there before its PROMPT goes out, because the answer may come at once.
    turn = new Turn(number, player, Set.copyOf(solvedBy.keySet()), new Semaphore(1));
    table.broadcast(
        Frames.of("PROMPT").put("ask", "guess").put("player", player).put("turn", number));
  }

  /** Checks first, and only then tries for the permit. */
  void offer(Connection client, JsonNode guess) {
    Turn open = turn;
    Label label = Label.of(guess);
    if (guess.path("turn").asInt(open.number()) != open.number()) {
      refuse(client, "stale_turn", "That is not the open turn.");
    } else if (clients.get(open.player() - 1) != client) {
      refuse(client, "not_your_turn", "It is not your turn.");
    } else if (!puzzle.labels().contains(label)) {
      refuse(client, "no_such_clue", "There is no such clue.");
    } else if (open.solved().contains(label)) {
      refuse(client, "already_solved", "That one is solved.");
    } else if (!open.permit().tryAcquire()) {
      refuse(
          client, guess.has("turn") ? "stale_turn" : "not_your_turn", "That turn has just ended.");
    } else {
      roomThread.execute(() -> play(open, label, guess.get("answer").asText()));
    }
  }

  /** Goes through the room's thread, so that it cannot overtake the RESULT that explains it. */
  private void refuse(Connection client, String code, String message) {
    roomThread.execute(() -> client.refuse(code, message));
  }

  private void play(Turn taken, Label label, String answer) {
    boolean correct = puzzle.isRight(label, answer);
    ObjectNode result =
        Frames.of("RESULT")
            .put("player", taken.player())
            .put("turn", taken.number())
            .put("direction", label.direction())
            .put("number", label.number())
            .put("answer", answer)
            .put("correct", correct);
    if (correct) {
      puzzle.letters(label).forEach(result.putArray("letters")::add);
      solvedBy.put(label, taken.player());
    }
    table.broadcast(result);
    table.broadcast(puzzle.frame(solvedBy));
    if (solvedBy.size() == puzzle.labels().size()) {
      finish();
    } else {
      openTurn(taken.number() + 1, correct ? taken.player() : table.after(taken.player()));
    }
  }

  private void finish() {
    ArrayNode scores = table.roster(solvedBy.values());
    int best = scores.valueStream().mapToInt(line -> line.get("correct").asInt()).max().orElse(0);
    ObjectNode score = Frames.of("SCORE").set("scores", scores);
    ArrayNode winners = score.putArray("winners");
    scores
        .valueStream()
        .filter(line -> line.get("correct").asInt() == best)
        .forEach(line -> winners.add(line.get("player")));
    ended.run();
    table.broadcast(score);
    clients.forEach(Connection::close);
  }

  void left(Connection client) {
    Turn open = turn;
    if (clients.get(open.player() - 1) == client && open.permit().tryAcquire()) {
      table.broadcast(
          Frames.of("PASS")
              .put("player", open.player())
              .put("turn", open.number())
              .put("reason", "left"));
      openTurn(open.number() + 1, table.after(open.player()));
    }
  }
}
