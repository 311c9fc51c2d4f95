package crossword.testkit.seeded;

import static crossword.testkit.seeded.ScriptText.frame;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toSet;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import crossword.testkit.seeded.RandomPuzzle.Entry;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.SortedSet;
import java.util.stream.Stream;

/**
 * A random game in which the runner is the server. The client's player ends up as number 2 of 3.
 */
final class ClientScript {
  private static final int YOU = 2;

  private final Dice dice;
  private final ScriptText script;
  private final RandomPuzzle puzzle;
  private final List<String> names;
  private final Map<Entry, Integer> solvedBy = new LinkedHashMap<>();
  private int turn;

  ClientScript(Dice dice, ScriptText script, RandomPuzzle puzzle) {
    this.dice = dice;
    this.script = script;
    this.puzzle = puzzle;
    names = Stream.generate(this::accented).limit(3).toList();
  }

  private String accented() {
    return dice.word(4) + dice.oneOf(List.of("é", "ñ", "Ж", "€")) + dice.word(3);
  }

  void anyServer() {
    script.step("ada >", frame("JOIN"));
    tell(lobby(3), lobby(YOU));
    ObjectNode first = board();
    ObjectNode entry = (ObjectNode) first.path("entries").get(0);
    String question = accented();
    entry.put("question", question);
    first.put(dice.word(3) + "x", dice.word(Math.max(1, 8_900 - ScriptText.line(first).length)));
    tellCutInside(question, first);
    tell(prompt(1));
    script.step("ada shows", question);
    othersGuess(1, true);
    othersGuess(1, false);
    ownTurn(true);
    ownTurn(false);
    othersGuess(3, true);
    String message = accented();
    tellCutInside(message, ScriptText.error("not_your_turn").put("message", message));
    script.step("ada shows", message);
    tell(frame("PASS").put("player", 3).put("turn", turn).put("reason", "left"), prompt(YOU));
    ownTurn(true);
    ownTurn(false);
    ObjectNode score = frame("SCORE");
    listPlayers(score.putArray("scores"));
    score.putArray("winners").add(YOU);
    tellCutInside(names.get(0), score);
    script
        .step("ada shows", names.get(dice.between(0, 2)))
        .step("ada closes")
        .step("host sees it end");
  }

  private void tell(JsonNode... frames) {
    script.raw(
        "ada", Stream.of(frames).map(frame -> frame + "\n").collect(joining()).getBytes(UTF_8));
  }

  /** One cut is inside the text's letter of several bytes, and one is anywhere. */
  private void tellCutInside(String text, JsonNode frame) {
    byte[] bytes = ScriptText.line(frame);
    SortedSet<Integer> cuts = dice.cuts(1, bytes.length);
    cuts.add(
        frame.toString().substring(0, frame.toString().indexOf(text) + 4).getBytes(UTF_8).length
            + 1);
    script.inPieces("ada", bytes, cuts);
  }

  private ObjectNode lobby(int you) {
    ObjectNode lobby = frame("LOBBY").put("room", "MAIN").put("you", you).put("needed", 3);
    listPlayers(lobby.putArray("players"))
        .forEach(line -> ((ObjectNode) line).put("connected", true));
    return lobby;
  }

  private ArrayNode listPlayers(ArrayNode list) {
    for (int player = 1; player <= names.size(); player++) {
      list.addObject()
          .put("player", player)
          .put("name", names.get(player - 1))
          .put("correct", Collections.frequency(solvedBy.values(), player));
    }
    return list;
  }

  private ObjectNode board() {
    ObjectNode board = puzzle.frame(solvedBy);
    board.path("entries").forEach(entry -> ((ObjectNode) entry).removeNulls());
    return board;
  }

  private ObjectNode prompt(int player) {
    return frame("PROMPT").put("ask", "guess").put("player", player).put("turn", ++turn);
  }

  /** The highest number, which has two digits, is left for the client's player. */
  private List<Entry> unsolved() {
    return puzzle.entries().stream()
        .filter(entry -> !solvedBy.containsKey(entry))
        .sorted(Comparator.comparingInt(Entry::number))
        .toList();
  }

  private ObjectNode result(int player, Entry entry, String answer, boolean correct) {
    ObjectNode result =
        frame("RESULT")
            .put("player", player)
            .put("turn", turn)
            .put("direction", entry.direction())
            .put("number", entry.number())
            .put("answer", answer)
            .put("correct", correct);
    if (correct) {
      solvedBy.put(entry, player);
      ArrayNode letters = result.putArray("letters");
      entry.answer().chars().forEach(letter -> letters.add(Character.toString(letter)));
    }
    return result;
  }

  private void othersGuess(int player, boolean correct) {
    Entry entry = unsolved().get(dice.between(0, 2));
    String answer = correct ? entry.answer().toLowerCase(Locale.ROOT) : accented();
    if (correct) {
      tell(result(player, entry, answer, true));
    } else {
      tellCutInside(answer, result(player, entry, answer, false));
    }
    tell(board(), prompt(correct ? player : player + 1));
    script.step("ada shows", answer);
  }

  /**
   * Before the right number come a solved one, one of the other direction, and no number at all.
   */
  private void ownTurn(boolean correct) {
    List<Entry> open = unsolved();
    String lastSolved = List.copyOf(solvedBy.keySet()).get(solvedBy.size() - 1).direction();
    Entry entry =
        Collections.max(
            open,
            Comparator.comparing((Entry each) -> each.direction().equals(lastSolved))
                .thenComparingInt(Entry::number));
    script.step("ada types", "x" + dice.word(2)).step("ada types", entry.direction().charAt(0));
    Set<Integer> good =
        open.stream()
            .filter(each -> each.direction().equals(entry.direction()))
            .map(Entry::number)
            .collect(toSet());
    puzzle.entries().stream()
        .map(Entry::number)
        .distinct()
        .filter(number -> !good.contains(number))
        .forEach(number -> script.step("ada types", number));
    String answer =
        correct
            ? entry.answer().charAt(0) + entry.answer().substring(1).toLowerCase(Locale.ROOT)
            : dice.awkwardText();
    script
        .step("ada types", "x" + dice.word(2))
        .step("ada types", entry.number())
        .step("ada types", answer)
        .step(
            "ada >",
            frame("GUESS")
                .put("direction", entry.direction())
                .put("number", entry.number())
                .put("answer", answer));
    tell(result(YOU, entry, answer, correct), board(), prompt(correct ? YOU : YOU + 1));
  }
}
