package crossword.classroom.web;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElseGet;

import crossword.classroom.draft.DraftEdit;
import crossword.classroom.room.HostCommand;
import crossword.classroom.round.Mode;
import crossword.puzzle.Accents;
import crossword.puzzle.Language;
import crossword.puzzle.Puzzle;
import crossword.puzzle.Remarks;
import crossword.puzzle.Setting;
import crossword.puzzle.WordRow;
import crossword.puzzle.format.Columns;
import crossword.puzzle.layout.Layout;
import crossword.runtime.text.SafeText;
import java.nio.ByteBuffer;
import java.nio.charset.Charset;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.function.BiFunction;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Turns the name and the value of a host's request into a command or an edit. A value that is not
 * allowed throws {@link IllegalArgumentException} with words for the host.
 */
public final class HostRequests {
  private static final int NAME_CHARACTERS = 60;
  private static final int ROW_BYTES = 10_000;

  static final Map<String, Function<String, HostCommand>> COMMANDS =
      Map.ofEntries(
          Map.entry("mode", value -> new HostCommand.SetMode(Mode.parse(value))),
          Map.entry("teams", value -> new HostCommand.SetTeams(number(value, 2, 6))),
          Map.entry("timer", value -> new HostCommand.SetTurnSeconds(number(value, 0, 3_600))),
          Map.entry("group", value -> new HostCommand.SetGroup(number(value, 0, 200))),
          Map.entry("minutes", value -> new HostCommand.SetMinutes(number(value, 0, 600))),
          Map.entry("hints", value -> new HostCommand.AllowHints(isOn(value))),
          Map.entry("rotate", value -> new HostCommand.SetRotating(isOn(value))),
          Map.entry("lock", value -> new HostCommand.Lock(isOn(value))),
          Map.entry(
              "regroup",
              value ->
                  new HostCommand.Regroup(
                      requireNonNullElseGet(seed(value), new SplittableRandom()::nextLong))),
          Map.entry("move", HostRequests::move),
          Map.entry("class", value -> new HostCommand.NameClass(name(value.strip()))),
          Map.entry("start", value -> new HostCommand.Start()),
          Map.entry("pause", value -> new HostCommand.Pause()),
          Map.entry("resume", value -> new HostCommand.Resume()),
          Map.entry("skip", value -> new HostCommand.Skip(value.isEmpty() ? null : value)),
          Map.entry("end", value -> new HostCommand.End()),
          Map.entry("remove", HostCommand.Remove::new),
          Map.entry("restore", HostCommand.Restore::new),
          Map.entry("release", value -> new HostCommand.Release(value, true)),
          Map.entry("keep-seat", value -> new HostCommand.Release(value, false)),
          Map.entry("rename-class", HostRequests::renameClass),
          Map.entry("delete-class", value -> new HostCommand.DeleteClass(id(value))),
          Map.entry("clear", value -> new HostCommand.Clear()));

  static final Map<String, BiFunction<String, ByteBuffer, DraftEdit>> EDITS =
      Map.ofEntries(
          Map.entry("upload", DraftEdit.Upload::new),
          Map.entry("pick", (value, body) -> new DraftEdit.Pick(value)),
          Map.entry("open", (value, body) -> new DraftEdit.Open(id(value))),
          Map.entry("duplicate", (value, body) -> new DraftEdit.Duplicate(id(value))),
          Map.entry("delete", (value, body) -> new DraftEdit.Delete(id(value))),
          Map.entry("undelete", (value, body) -> new DraftEdit.Undelete()),
          Map.entry("rename", (value, body) -> new DraftEdit.Rename(name(value.strip()))),
          Map.entry("renumber", (value, body) -> new DraftEdit.Renumber(isOn(value))),
          Map.entry("row", HostRequests::row),
          Map.entry(
              "header",
              (value, body) ->
                  new DraftEdit.SetHeader(value.isEmpty() ? null : number(value, 0, 9_999))),
          Map.entry("settle", (value, body) -> settle(value)),
          Map.entry("ask-again", (value, body) -> new DraftEdit.AskAgain()),
          Map.entry("swap", (value, body) -> new DraftEdit.SwapColumns()),
          Map.entry("language", (value, body) -> new DraftEdit.SetLanguage(Language.of(value))),
          Map.entry("accents", (value, body) -> new DraftEdit.SetAccents(Accents.parse(value))),
          Map.entry(
              "encoding", (value, body) -> new DraftEdit.SetEncoding(encoding(value.strip()))),
          Map.entry("columns", (value, body) -> new DraftEdit.SetColumns(Columns.parse(value))),
          Map.entry(
              "draw",
              (value, body) ->
                  new DraftEdit.SetDrawn(
                      value.isBlank() ? 0 : number(value, 0, Puzzle.MAX_ENTRIES))),
          Map.entry("apart", (value, body) -> new DraftEdit.SetApart(isOn(value))),
          Map.entry("shuffle", (value, body) -> new DraftEdit.Shuffle(seed(value))),
          Map.entry(
              "effort",
              (value, body) -> new DraftEdit.SetEffort(number(value, 1, Layout.MAX_EFFORT))),
          Map.entry("without", (value, body) -> new DraftEdit.LeaveOutUnplaced()));

  private HostRequests() {}

  public static HostCommand command(String name, String value) {
    Function<String, HostCommand> parser = COMMANDS.get(name);
    if (parser == null) {
      throw new IllegalArgumentException("A host cannot " + Remarks.quote(name) + ".");
    }
    return parser.apply(value);
  }

  static long id(String value) {
    if (!value.matches("\\d{1,18}")) {
      throw new IllegalArgumentException(Remarks.quote(value) + " is not a number.");
    }
    return Long.parseLong(value);
  }

  private static DraftEdit row(String puzzle, ByteBuffer body) {
    if (body.remaining() > ROW_BYTES) {
      throw new IllegalArgumentException("A row may have " + ROW_BYTES + " bytes at most.");
    }
    String[] parts = UTF_8.decode(body).toString().split("\n", 3);
    if (parts.length < 3 || !parts[0].matches("[1-9]\\d{0,8}")) {
      throw new IllegalArgumentException(
          "Send a row as three lines: its line number, its answer and its question.");
    }
    return new DraftEdit.SetRow(
        id(puzzle), new WordRow(Integer.parseInt(parts[0]), parts[1], parts[2]));
  }

  private static DraftEdit settle(String reading) {
    String[] parts = reading.split(" ", 2);
    if (parts.length < 2) {
      throw new IllegalArgumentException("Give a reading's setting, a space and its value.");
    }
    Setting setting = Setting.named(parts[0]);
    return setting == Setting.ENCODING
        ? new DraftEdit.SetEncoding(encoding(parts[1]))
        : new DraftEdit.Settle(setting, parts[1]);
  }

  static int number(String value, int least, int most) {
    if (!value.matches("\\d{1,4}")
        || Integer.parseInt(value) < least
        || Integer.parseInt(value) > most) {
      throw new IllegalArgumentException("Choose a number from " + least + " to " + most + ".");
    }
    return Integer.parseInt(value);
  }

  private static @Nullable Long seed(String value) {
    return value.matches("-?\\d{1,18}") ? Long.valueOf(value) : null;
  }

  private static HostCommand move(String value) {
    String[] parts = value.split(" ", 2);
    if (parts.length < 2) {
      throw new IllegalArgumentException("Give a group's number, a space and a player's name.");
    }
    return new HostCommand.Move(parts[1], number(parts[0], 1, 200));
  }

  private static HostCommand renameClass(String value) {
    String[] parts = (value + " ").split(" ", 2);
    return new HostCommand.RenameClass(id(parts[0]), name(parts[1].strip()));
  }

  private static boolean isOn(String value) {
    if (!value.matches("on|off")) {
      throw new IllegalArgumentException("Choose on or off.");
    }
    return value.equals("on");
  }

  private static String name(String name) {
    if (name.codePointCount(0, name.length()) > NAME_CHARACTERS
        || !SafeText.of(name).equals(name)) {
      throw new IllegalArgumentException(
          "A name is one line of " + NAME_CHARACTERS + " characters at most.");
    }
    return name;
  }

  private static @Nullable String encoding(String name) {
    if (name.isEmpty()) {
      return null;
    }
    if (!name.matches("\\w[\\w.:+-]*") || !Charset.isSupported(name)) {
      throw new IllegalArgumentException(
          Remarks.quote(name) + " is not an encoding. Use one such as windows-1252 or GBK.");
    }
    return name;
  }
}
