package course;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.BufferedReader;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.concurrent.BlockingQueue;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Shows the game to a person, and turns what they type into frames. */
final class Console {
  private final BufferedReader keyboard =
      new BufferedReader(new InputStreamReader(System.in, UTF_8));
  private final Consumer<JsonNode> server;
  private List<JsonNode> openEntries = List.of();
  private int you;

  Console(Consumer<JsonNode> server) {
    this.server = server;
  }

  void play(BlockingQueue<Optional<String>> messages) throws IOException, InterruptedException {
    server.accept(Frames.of("JOIN"));
    for (Optional<String> message = messages.take();
        message.isPresent();
        message = messages.take()) {
      JsonNode frame = Frames.JSON.readTree(message.get());
      switch (frame.path("type").asText()) {
        case "LOBBY" -> you = frame.path("you").asInt();
        case "BOARD" -> showBoard(frame);
        case "PROMPT" -> answer(frame);
        case "RESULT" ->
            show(
                "Player "
                    + frame.get("player")
                    + " guessed "
                    + frame.get("answer")
                    + (frame.get("correct").asBoolean()
                        ? ", which is right."
                        : ", which is wrong."));
        case "ERROR" -> show(frame.get("message").asText());
        case "SCORE" -> {
          frame
              .get("scores")
              .forEach(line -> show(line.get("name").asText() + ": " + line.get("correct")));
          return;
        }
        default -> {
          // A newer server may send types that this client has never heard of.
        }
      }
    }
  }

  private void showBoard(JsonNode board) {
    for (JsonNode row : board.get("cells")) {
      show(
          row.valueStream()
              .map(cell -> cell.isNull() ? " " : cell.asText().isEmpty() ? "_" : cell.asText())
              .collect(joining(" ")));
    }
    openEntries =
        board.get("entries").valueStream().filter(entry -> !entry.has("solvedBy")).toList();
    openEntries.forEach(
        entry ->
            show(
                entry.get("number")
                    + " "
                    + entry.get("direction").asText()
                    + ": "
                    + entry.get("question").asText()));
  }

  private void answer(JsonNode prompt) throws IOException {
    String ask = prompt.path("ask").asText();
    if (ask.equals("players")) {
      Stream<String> numbers =
          IntStream.rangeClosed(prompt.get("min").asInt(), prompt.get("max").asInt())
              .mapToObj(String::valueOf);
      server.accept(
          Frames.of("JOIN")
              .put("players", Integer.parseInt(choose("How many players? ", numbers))));
    } else if (ask.equals("guess") && prompt.get("player").asInt() == you) {
      Stream<String> letters =
          openEntries.stream().map(entry -> entry.get("direction").asText().substring(0, 1));
      String direction =
          choose("Across (a) or down (d)? ", letters).equals("a") ? "across" : "down";
      Stream<String> numbers =
          openEntries.stream()
              .filter(entry -> entry.get("direction").asText().equals(direction))
              .map(entry -> entry.get("number").asText());
      int number = Integer.parseInt(choose("Which number? ", numbers));
      server.accept(
          Frames.of("GUESS")
              .put("direction", direction)
              .put("number", number)
              .put("answer", ask("Your guess? "))
              .set("turn", prompt.get("turn")));
    }
  }

  private String choose(String question, Stream<String> options) throws IOException {
    List<String> allowed = options.distinct().toList();
    while (true) {
      String reply = ask(question).strip().toLowerCase(Locale.ROOT);
      if (allowed.contains(reply)) {
        return reply;
      }
      show("Type one of: " + String.join(", ", allowed));
    }
  }

  private String ask(String question) throws IOException {
    System.out.print(question);
    String reply = keyboard.readLine();
    if (reply == null) {
      throw new EOFException("Goodbye.");
    }
    return reply;
  }

  /** Other people wrote this text, so it must not be able to command the terminal. */
  private static void show(String text) {
    System.out.println(text.replaceAll("\\p{C}", "?"));
  }
}
