package crossword.testkit.script;

import crossword.runtime.files.FileFaults;
import crossword.testkit.script.Step.Verb;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Reads a script. Its language is this table of forms; docs/testing.md explains each. */
public final class ScriptParser {
  private record Form(Verb verb, Pattern pattern) {
    Form(Verb verb, String pattern) {
      this(verb, Pattern.compile(pattern.replace(" ", "\\s+")));
    }
  }

  private static final String TEXT = "\\s*(?<text>.*)";
  private static final List<Form> FORMS =
      List.of(
          new Form(Verb.EVENTUALLY, "<\\s*\\.\\.\\." + TEXT),
          new Form(Verb.NEXT, "<" + TEXT),
          new Form(Verb.SEND, "(?:(?<count>\\d{1,5}) times\\s*)?>" + TEXT),
          new Form(Verb.PART, "part (?<count>\\d{1,7}) " + TEXT),
          new Form(Verb.REST, "rest"),
          new Form(Verb.RAW, "raw " + TEXT),
          new Form(Verb.QUIET, "quiet"),
          new Form(Verb.CONNECT, "connects"),
          new Form(Verb.USE, "uses (?<text>lines|length|websocket)"),
          new Form(Verb.CLOSE, "closes"),
          new Form(Verb.CLOSED, "closed"),
          new Form(Verb.EVENTUALLY_CLOSED, "\\.\\.\\.\\s*closed"),
          new Form(Verb.TYPE, "types\\b" + TEXT),
          new Form(Verb.SHOWS, "shows " + TEXT));
  private static final Pattern LINE = Pattern.compile("([\\p{L}\\p{N}_-]+)\\s*(.*)");
  private static final Pattern TIME = Pattern.compile("(\\d{1,4}(?:\\.\\d+)?)\\s*(ms|s|min)");

  private final Path file;
  private final List<Step> steps = new ArrayList<>();
  private final Map<String, String> options = new LinkedHashMap<>();
  private String game = Script.CROSSWORD;
  private @Nullable Path puzzle;
  private boolean noPuzzle;
  private boolean forClients;

  private ScriptParser(Path file) {
    this.file = file;
  }

  public static Script parse(Path file) throws ScriptFault {
    List<String> lines;
    try {
      lines = Files.readString(file).replace("\uFEFF", "").lines().map(String::strip).toList();
    } catch (IOException e) {
      throw new ScriptFault(0, "Cannot read the script: " + FileFaults.cause(e) + ".");
    }
    ScriptParser parser = new ScriptParser(file);
    for (int i = 0; i < lines.size(); i++) {
      if (!lines.get(i).isEmpty() && !lines.get(i).startsWith("#")) {
        parser.read(i + 1, lines.get(i));
      }
    }
    if (parser.steps.stream()
        .noneMatch(
            step ->
                step.verb().expects != parser.forClients
                    && (!parser.forClients || step.verb() == Verb.SEND))) {
      throw new ScriptFault(lines.size(), "The script expects nothing, so it could never fail.");
    }
    return new Script(
        parser.game,
        parser.puzzle,
        parser.noPuzzle,
        parser.options,
        parser.forClients,
        List.copyOf(parser.steps));
  }

  private void read(int line, String text) throws ScriptFault {
    Matcher parts = LINE.matcher(text);
    if (!parts.matches()) {
      throw unknown(line, text);
    }
    String word = parts.group(1);
    String rest = parts.group(2);
    switch (word) {
      case "wait" -> steps.add(new Step(line, "", Verb.WAIT, rest, milliseconds(line, rest)));
      case "host" -> steps.add(new Step(line, "", Verb.HOST, rest, 1));
      case "game", "puzzle", "option", "for" -> setting(line, word, rest);
      default -> steps.add(step(line, word, rest).orElseThrow(() -> unknown(line, text)));
    }
  }

  private static ScriptFault unknown(int line, String text) {
    return new ScriptFault(
        line, "Cannot read \"" + text + "\". A step looks like: ada > {\"type\":\"JOIN\"}");
  }

  private void setting(int line, String word, String rest) throws ScriptFault {
    List<String> pair = List.of(rest.split("\\s+", 2));
    if (!steps.isEmpty()) {
      throw new ScriptFault(line, "\"" + word + "\" must come before the conversation.");
    } else if (word.equals("game")) {
      game = rest;
    } else if (word.equals("for") && rest.equals("clients")) {
      forClients = true;
    } else if (word.equals("option") && pair.size() == 2) {
      options.put(pair.get(0).replaceFirst("^--", ""), pair.get(1));
    } else if (word.equals("puzzle")) {
      noPuzzle = rest.equals("none");
      puzzle = noPuzzle ? null : file.resolveSibling(rest);
      if (puzzle != null && !Files.isRegularFile(puzzle)) {
        throw new ScriptFault(line, "There is no file " + puzzle + ".");
      }
    } else {
      throw unknown(line, word + " " + rest);
    }
  }

  private Optional<Step> step(int line, String who, String rest) throws ScriptFault {
    for (Form form : FORMS) {
      Matcher parts = form.pattern().matcher(rest);
      if (parts.matches()) {
        String text = form.pattern().pattern().contains("<text>") ? parts.group("text") : "";
        String count = form.pattern().pattern().contains("<count>") ? parts.group("count") : null;
        Step step =
            new Step(line, who, form.verb(), text, count == null ? 1 : Integer.parseInt(count));
        check(step);
        return Optional.of(step);
      }
    }
    return Optional.empty();
  }

  private void check(Step step) throws ScriptFault {
    boolean hears = step.verb() == Verb.NEXT || step.verb() == Verb.EVENTUALLY;
    if (forClients ? step.verb() == Verb.SEND : hears) {
      Expectation.checkSyntax(step, game.equals(Script.CROSSWORD));
    }
    if (!forClients && (step.verb() == Verb.TYPE || step.verb() == Verb.SHOWS)) {
      throw new ScriptFault(
          step.line(), "Only a script \"for clients\" can type or read a screen.");
    }
    if (forClients && EnumSet.of(Verb.EVENTUALLY, Verb.USE).contains(step.verb())) {
      throw new ScriptFault(
          step.line(),
          "A script \"for clients\" spells out every frame that the server sends, in the client's framing.");
    }
  }

  private static int milliseconds(int line, String text) throws ScriptFault {
    Matcher time = TIME.matcher(text);
    if (!time.matches()) {
      throw new ScriptFault(
          line, "\"" + text + "\" is not a time. Write one such as 500ms, 10s or 2min.");
    }
    int unit = time.group(2).equals("ms") ? 1 : time.group(2).equals("s") ? 1_000 : 60_000;
    return (int) Math.round(Double.parseDouble(time.group(1)) * unit);
  }
}
