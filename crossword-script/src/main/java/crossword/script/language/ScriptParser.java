package crossword.script.language;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import crossword.script.language.Step.Verb;
import java.io.IOException;
import java.nio.charset.CharacterCodingException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Reads a script. Its language is this table of forms; docs/scripts.md explains each. */
public final class ScriptParser {
  /**
   * Arrows and closes are written as the client sees them, so the runner's part in them depends on
   * the side that it plays. A null verb means that the form is not for that side.
   */
  private record Form(Pattern pattern, @Nullable Verb asClient, @Nullable Verb asServer) {
    Form(String pattern, @Nullable Verb asClient, @Nullable Verb asServer) {
      this(
          Pattern.compile(pattern.replace(" ", "\\s+"), Pattern.CASE_INSENSITIVE | Pattern.DOTALL),
          asClient,
          asServer);
    }

    Form(String pattern, Verb onEitherSide) {
      this(pattern, onEitherSide, onEitherSide);
    }

    @Nullable String group(Matcher parts, String name) {
      return pattern.pattern().contains("<" + name + ">") ? parts.group(name) : null;
    }
  }

  private static final String TEXT = "\\s*(?<text>.*)";
  private static final String TIMES = "(?:(?<count>\\d{1,5}) times\\s*)?";
  private static final List<Form> FORMS =
      List.of(
          new Form("<\\s*\\.\\.\\." + TEXT, Verb.EVENTUALLY, null),
          new Form("<hex " + TEXT, Verb.NEXT_HEX, Verb.SEND_HEX),
          new Form("<raw " + TEXT, Verb.NEXT_RAW, Verb.SEND_RAW),
          new Form(">hex " + TEXT, Verb.SEND_HEX, Verb.NEXT_HEX),
          new Form(">raw " + TEXT, Verb.SEND_RAW, Verb.NEXT_RAW),
          new Form(TIMES + "<" + TEXT, Verb.NEXT, Verb.SEND),
          new Form(TIMES + ">" + TEXT, Verb.SEND, Verb.NEXT),
          new Form("closes", Verb.CLOSE, Verb.CLOSED),
          new Form("closed", Verb.CLOSED, Verb.CLOSE),
          new Form("\\.\\.\\.\\s*closed", Verb.EVENTUALLY_CLOSED, Verb.CLOSE),
          new Form("hex " + TEXT, Verb.SEND_HEX),
          new Form("raw " + TEXT, Verb.SEND_RAW),
          new Form("part (?<count>\\d{1,7}) " + TEXT, Verb.PART),
          new Form("rest", Verb.REST),
          new Form("quiet", Verb.QUIET),
          new Form("never sees " + TEXT, Verb.NEVER_SEES),
          new Form("connects", Verb.CONNECT),
          new Form("uses (?<text>\\w+)", Verb.CONNECT, null),
          new Form("resets", Verb.RESET),
          new Form("half[-\\s]?closes", Verb.HALF_CLOSE),
          new Form("stops reading", Verb.STOP_READING),
          new Form("reads", Verb.READ),
          new Form("calls (?<text>.+)", Verb.CALL),
          new Form("types\\b" + TEXT, null, Verb.TYPE),
          new Form("shows " + TEXT, null, Verb.SHOWS));

  private static final Pattern LINE =
      Pattern.compile("([\\p{L}\\p{N}_-]+)\\s*(.*)", Pattern.DOTALL);
  private static final Pattern TIME = Pattern.compile("(\\d{1,4}(?:\\.\\d+)?)\\s*(ms|s|min)");

  private final List<Step> steps = new ArrayList<>();
  private final Map<String, String> options = new LinkedHashMap<>();
  private String game = "";
  private String puzzle = "";
  private int puzzleLine;
  private boolean forClients;

  private ScriptParser() {}

  public static Script parse(Path file) throws ScriptFault {
    return parse(file, textOf(file));
  }

  /** {@code file} only names the script in messages. */
  public static Script parse(Path file, String text) throws ScriptFault {
    List<String> lines = text.replace("\uFEFF", "").lines().map(String::strip).toList();
    ScriptParser parser = new ScriptParser();
    for (int i = 0; i < lines.size(); i++) {
      if (!lines.get(i).isEmpty() && !lines.get(i).startsWith("#")) {
        parser.read(i + 1, lines.get(i));
      }
    }
    if (parser.steps.stream().noneMatch(step -> step.verb().expects())) {
      throw new ScriptFault(lines.size(), "The script expects nothing, so it could never fail.");
    }
    String about =
        lines.stream()
            .dropWhile(String::isEmpty)
            .takeWhile(line -> line.startsWith("#"))
            .map(line -> line.substring(1).strip())
            .collect(joining("\n"));
    return new Script(
        file,
        about,
        parser.game,
        parser.puzzle,
        parser.puzzleLine,
        parser.options,
        parser.forClients,
        List.copyOf(parser.steps));
  }

  private static String textOf(Path file) throws ScriptFault {
    try {
      return Files.readString(file);
    } catch (CharacterCodingException e) {
      throw new ScriptFault(0, "Cannot read the script: it is not text in UTF-8.");
    } catch (IOException e) {
      throw new ScriptFault(
          0,
          "Cannot read the script: "
              + (Files.exists(file) ? e : "there is no such file or folder")
              + ".");
    }
  }

  private void read(int line, String source) throws ScriptFault {
    Matcher parts = LINE.matcher(source);
    if (!parts.matches()) {
      throw unknown(line, source);
    }
    String word = parts.group(1);
    String rest = parts.group(2);
    switch (word) {
      case "wait" ->
          steps.add(new Step(line, source, "", Verb.WAIT, rest, milliseconds(line, rest)));
      case "host" -> steps.add(new Step(line, source, "", Verb.HOST, rest, 1));
      case "game", "puzzle", "option", "for" -> setting(line, word, rest);
      default -> steps.add(step(line, source, word, rest));
    }
  }

  private static ScriptFault unknown(int line, String source) {
    return new ScriptFault(
        line, "Cannot read \"" + Shown.text(source) + "\". A step looks like: ada > hello");
  }

  private void setting(int line, String word, String rest) throws ScriptFault {
    List<String> pair = List.of(rest.split("\\s+", 2));
    if (!steps.isEmpty()) {
      throw new ScriptFault(line, "\"" + word + "\" must come before the conversation.");
    } else if (word.equals("game")) {
      game = rest;
    } else if (word.equals("for") && rest.equalsIgnoreCase("clients")) {
      forClients = true;
    } else if (word.equals("option") && pair.size() == 2) {
      options.put(pair.get(0).replaceFirst("^--", ""), pair.get(1));
    } else if (word.equals("puzzle")) {
      puzzle = rest;
      puzzleLine = line;
    } else {
      throw unknown(line, word + " " + rest);
    }
  }

  private Step step(int line, String source, String who, String rest) throws ScriptFault {
    for (Form form : FORMS) {
      Matcher parts = form.pattern().matcher(rest);
      if (parts.matches()) {
        Verb verb = forClients ? form.asServer() : form.asClient();
        if (verb == null) {
          throw new ScriptFault(
              line,
              forClients
                  ? "A script \"for clients\" spells out every frame that the server sends, in the client's framing."
                  : "Only a script \"for clients\" can type or read a screen.");
        }
        int count = Integer.parseInt(requireNonNullElse(form.group(parts, "count"), "1"));
        return checked(
            new Step(
                line, source, who, verb, requireNonNullElse(form.group(parts, "text"), ""), count));
      }
    }
    throw unknown(line, source);
  }

  /** Finds a step's mistakes now, before any program is started. */
  private static Step checked(Step step) throws ScriptFault {
    if (step.verb() == Verb.NEXT && step.count() == 0) {
      throw new ScriptFault(
          step.line(), "\"0 times\" expects nothing. For silence, write \"quiet\".");
    } else if (step.verb() == Verb.NEXT || step.verb() == Verb.EVENTUALLY) {
      Expectation.checkSyntax(step);
    } else if ((step.verb() == Verb.SEND_HEX || step.verb() == Verb.NEXT_HEX)
        && !step.text().contains("${")) {
      ExactBytes.of(step, step.text());
    }
    return step;
  }

  private static int milliseconds(int line, String text) throws ScriptFault {
    Matcher time = TIME.matcher(text.toLowerCase(Locale.ROOT));
    if (!time.matches()) {
      throw new ScriptFault(
          line, "\"" + text + "\" is not a time. Write one such as 500ms, 10s or 2min.");
    }
    int unit = time.group(2).equals("ms") ? 1 : time.group(2).equals("s") ? 1_000 : 60_000;
    return (int) Math.round(Double.parseDouble(time.group(1)) * unit);
  }
}
