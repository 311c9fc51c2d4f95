package crossword.testkit.seeded;

import static crossword.testkit.seeded.ScriptText.error;
import static crossword.testkit.seeded.ScriptText.frame;
import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import crossword.testkit.seeded.RandomPuzzle.Entry;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * One game by the rules of stages 10 to 12. Each method writes what a player does, and every frame
 * that must follow. The tests hold these rules to Crossword's own server.
 */
final class RoomRules {
  private final RandomPuzzle puzzle;
  private final List<Player> waiting = new ArrayList<>();
  private final List<Player> seats = new ArrayList<>();

  private final Map<Entry, Integer> solvedBy = new HashMap<>();
  private int needed;
  private int turn;
  private int onTurn;

  RoomRules(RandomPuzzle puzzle) {
    this.puzzle = puzzle;
  }

  void join(Player player, @Nullable Integer players) {
    ObjectNode join = frame("JOIN");
    if (player.name() != null) {
      join.put("name", player.name());
    }
    player.send(players == null ? join : join.put("players", players));
    if (needed > 0) {
      seat(player);
      return;
    }
    waiting.add(player);
    if (waiting.size() > 1) {
      // Only an answer shows that the JOIN has been read.
      guess(player, 1, "across", "early", null);
    } else if (players == null) {
      askOpener();
    } else {
      hearChoice(players);
    }
  }

  private void askOpener() {
    waiting.get(0).expect(frame("PROMPT").put("ask", "players").put("min", 1).put("max", 3));
  }

  /** The opener's answer. */
  void choose(int players) {
    waiting.get(0).send(frame("JOIN").put("players", players));
    hearChoice(players);
  }

  private void hearChoice(int players) {
    if (players < 1 || players > 3) {
      waiting.get(0).expect(error("bad_players"));
      return;
    }
    needed = players;
    waiting.forEach(this::seat);
    waiting.clear();
  }

  private void seat(Player player) {
    if (hasStarted()) {
      player.expect(error("game_full").put("fatal", true));
      player.expectClose();
      return;
    }
    seats.add(player);
    tellLobby();
    if (seats.size() == needed) {
      tellAll(puzzle.frame(solvedBy));
      openTurn(1);
    }
  }

  private void tellLobby() {
    for (Player player : seats) {
      ObjectNode lobby = frame("LOBBY").put("you", numberOf(player)).put("needed", needed);
      listPlayers(lobby.putArray("players"))
          .forEach(line -> ((ObjectNode) line).put("connected", true));
      player.expect(lobby);
    }
  }

  private ArrayNode listPlayers(ArrayNode list) {
    for (Player player : seats) {
      int number = numberOf(player);
      list.addObject()
          .put("player", number)
          .put("name", requireNonNullElse(player.name(), "Player " + number))
          .put("correct", pointsOf(number));
    }
    return list;
  }

  private int numberOf(Player player) {
    return seats.indexOf(player) + 1;
  }

  private int pointsOf(int number) {
    return Collections.frequency(solvedBy.values(), number);
  }

  private void tellAll(JsonNode frame) {
    seats.forEach(player -> player.expect(frame));
  }

  /** Gives the turn to this number, or else to the next that is connected. */
  private void openTurn(int number) {
    onTurn = (number - 1) % seats.size() + 1;
    if (!mover().isConnected()) {
      openTurn(number + 1);
      return;
    }
    tellAll(frame("PROMPT").put("ask", "guess").put("player", onTurn).put("turn", ++turn));
  }

  void guess(
      Player player, int number, String direction, String answer, @Nullable Integer forTurn) {
    ObjectNode move =
        frame("GUESS").put("direction", direction).put("number", number).put("answer", answer);
    player.send(forTurn == null ? move : move.deepCopy().put("turn", forTurn));
    Optional<Entry> entry =
        puzzle.entries().stream()
            .filter(each -> each.number() == number && each.direction().equals(direction))
            .findFirst();
    if (!hasStarted() || !seats.contains(player)) {
      player.expect(error("unexpected_frame"));
    } else if (forTurn != null && forTurn != turn) {
      player.expect(error("stale_turn"));
    } else if (!player.equals(mover())) {
      player.expect(error("not_your_turn"));
    } else if (entry.isEmpty()) {
      player.expect(error("no_such_clue"));
    } else if (solvedBy.containsKey(entry.get())) {
      player.expect(error("already_solved"));
    } else {
      play(move, entry.get(), answer.strip().equalsIgnoreCase(entry.get().answer()));
    }
  }

  private void play(ObjectNode move, Entry entry, boolean correct) {
    ObjectNode result =
        move.put("type", "RESULT")
            .put("player", onTurn)
            .put("turn", turn)
            .put("correct", correct)
            .putNull("letters");
    if (correct) {
      ArrayNode letters = result.putArray("letters");
      entry.answer().chars().forEach(letter -> letters.add(Character.toString(letter)));
      solvedBy.put(entry, onTurn);
    }
    tellAll(result);
    tellAll(puzzle.frame(solvedBy));
    if (unsolved().isEmpty()) {
      finish();
    } else {
      openTurn(correct ? onTurn : onTurn + 1);
    }
  }

  private void finish() {
    ObjectNode score = frame("SCORE");
    listPlayers(score.putArray("scores"));
    int best = IntStream.rangeClosed(1, needed).map(this::pointsOf).max().orElseThrow();
    ArrayNode winners = score.putArray("winners");
    IntStream.rangeClosed(1, needed)
        .filter(number -> pointsOf(number) == best)
        .forEach(winners::add);
    tellAll(score);
    seats.forEach(Player::expectClose);
  }

  void leave(Player player, Player.Leaving how) {
    player.leave(how);
    if (waiting.contains(player)) {
      boolean wasOpener = waiting.indexOf(player) == 0;
      waiting.remove(player);
      if (wasOpener && !waiting.isEmpty()) {
        askOpener();
      }
    } else if (!hasStarted()) {

      seats.remove(player);
      tellLobby();
    } else if (!present().isEmpty()) {
      seats.forEach(Player::allowLobby);
      if (player.equals(mover())) {
        tellAll(frame("PASS").put("player", onTurn).put("turn", turn).put("reason", "left"));
        openTurn(onTurn + 1);
      }
    }
  }

  boolean hasStarted() {
    return turn > 0;
  }

  int turn() {
    return turn;
  }

  Player mover() {
    return seats.get(onTurn - 1);
  }

  /** Returns the seated players who are connected. */
  List<Player> present() {
    return seats.stream().filter(Player::isConnected).toList();
  }

  List<Entry> unsolved() {
    return puzzle.entries().stream().filter(entry -> !solvedBy.containsKey(entry)).toList();
  }
}
