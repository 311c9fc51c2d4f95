package crossword.client.screen;

import static java.util.stream.Collectors.joining;

import crossword.client.console.TypedMove;
import crossword.protocol.ServerFrame;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.regex.Pattern;

/**
 * The keys that work on every full screen: moving, typing in squares, going to an entry by its
 * name, and the list of keys. It also keeps the screen's last two rows.
 *
 * <p>A digit opens a line for an entry's name. Nothing on that line ever reaches a square, so
 * {@code 99a camel} cannot become a guess.
 */
final class GridKeys {
  private static final int LONGEST_LINE = 40;

  /** These take no square. */
  private static final Pattern GAP =
      Pattern.compile("[\\s\\p{Z}\\p{Pd}'’‘.,:;()!?¡¿\"“”„«»…！？。，、：；（）「」،؛؟।_]");

  private static final List<String> TYPING =
      List.of(
          "Letters          Type in the squares. Known letters may be typed or skipped.",
          "Backspace        Erase a letter. Delete: this square. Ctrl-U: the entry.",
          "Insert or *      Put several letters, or any sign, in one square");

  private static final List<String> MOVING =
      List.of(
          "Arrows           Move, or turn where two entries cross",
          "Space            Turn where two entries cross",
          "Tab, Page Down   The next entry. Shift-Tab or Page Up: the one before.",
          "Home, End        The entry's first or last square",
          "3a Enter         Go to 3 across. If answers have digits, type /3a.",
          "Ctrl-L           Draw the screen again");

  private sealed interface Mode {}

  private record InGrid() implements Mode {}

  private record GoTo(String text) implements Mode {}

  /** Between an entry's name and its guess, where a further space must not turn the cursor. */
  private record AfterName() implements Mode {}

  private record SquareText(String text) implements Mode {}

  /** A question that the next key answers. It does nothing unless {@code answer} takes that key. */
  private record Asking(String question, Consumer<Key> answer) implements Mode {}

  private record ShowingKeys() implements Mode {}

  private final Pencil pencil;
  private final Consumer<Key> otherKeys;
  private Mode mode = new InGrid();
  private String notice = "";

  /** {@code otherKeys} gets Enter, "?", and the keys with Ctrl that have no use here. */
  GridKeys(Pencil pencil, Consumer<Key> otherKeys) {
    this.pencil = pencil;
    this.otherKeys = otherKeys;
  }

  /** Shows a line in place of the footer's help, until the next key. */
  void tell(String line) {
    notice = line;
  }

  void ask(String question, Consumer<Key> answer) {
    mode = new Asking(question, answer);
  }

  void showKeys() {
    mode = new ShowingKeys();
  }

  /** {@code mayType} is false for a watcher, who only looks around. */
  void press(Key key, boolean mayType) {
    Mode before = mode;
    mode = new InGrid();
    notice = "";
    if (before instanceof Asking asking) {
      asking.answer().accept(key);
    } else if (before instanceof GoTo line) {
      goTo(line.text(), key, mayType);
    } else if (before instanceof SquareText line && key.kind() == Key.Kind.ENTER) {
      Cursor at = pencil.caret();
      List<Square> squares = Square.of(pencil.clue());
      pencil.write(at.square(), line.text().strip());
      pencil.moveTo(
          Cursor.on(
              squares.get(Math.min(squares.indexOf(at.square()) + 1, squares.size() - 1)),
              at.direction()));
    } else if (before instanceof SquareText line) {
      edited(line.text(), key).ifPresent(text -> mode = new SquareText(text));
    } else if (before instanceof AfterName && isGap(key) && !key.types("?")) {
      mode = before;
    } else if (!(before instanceof ShowingKeys)) {
      inGrid(key, mayType);
    }
  }

  private static boolean isGap(Key key) {
    return key.kind() == Key.Kind.TEXT && GAP.matcher(key.text()).matches();
  }

  /** Returns a line after a key, or nothing if the key closes it. */
  private static Optional<String> edited(String line, Key key) {
    if (key.kind() == Key.Kind.TEXT) {
      return Optional.of(line.length() < LONGEST_LINE ? line + key.text() : line);
    }
    return key.kind() == Key.Kind.ERASE && line.codePointCount(0, line.length()) > 1
        ? Optional.of(line.substring(0, line.offsetByCodePoints(line.length(), -1)))
        : Optional.empty();
  }

  private void goTo(String line, Key key, boolean mayType) {
    Optional<TypedMove> named =
        TypedMove.parse(line, pencil.board().entries()).filter(move -> move.guess().isEmpty());
    boolean enter = key.kind() == Key.Kind.ENTER;
    if (named.isPresent() && (enter || isGap(key))) {
      pencil.moveTo(Cursor.on(named.get().clue()));
      if (key.types("?")) {
        otherKeys.accept(key);
      } else if (!enter) {
        mode = new AfterName();
      }
    } else if (enter) {
      tell(
          "There is no entry \""
              + line.strip()
              + "\". Name one like this: "
              + pencil.clue().number()
              + pencil.clue().direction().toString().charAt(0));
    } else {
      edited(line, key).ifPresent(text -> mode = new GoTo(text));
      if (key.kind() != Key.Kind.TEXT && key.kind() != Key.Kind.ERASE) {
        inGrid(key, mayType);
      }
    }
  }

  private void inGrid(Key key, boolean mayType) {
    ServerFrame.Board board = pencil.board();
    Cursor at = pencil.caret();
    List<Square> squares = Square.of(pencil.clue());
    switch (key.kind()) {
      case UP, DOWN -> pencil.moveTo(at.move(board, key.kind() == Key.Kind.UP ? -1 : 1, 0));
      case LEFT, RIGHT ->
          pencil.moveTo(
              at.move(board, 0, (key.kind() == Key.Kind.LEFT) == board.mirrored() ? 1 : -1));
      case HOME -> pencil.moveTo(Cursor.on(pencil.clue()));
      case END -> pencil.moveTo(Cursor.on(squares.get(squares.size() - 1), at.direction()));
      case NEXT, PREVIOUS ->
          pencil.moveTo(
              at.next(board, key.kind() == Key.Kind.NEXT ? 1 : -1, ServerFrame.Board.Clue::open));
      case ERASE -> pencil.erase();
      case DELETE -> pencil.write(at.square(), "");
      case INSERT -> mode = mayType ? new SquareText("") : mode;
      case HELP -> showKeys();
      case TEXT -> typed(key, mayType);
      case ENTER, CONTROL, OTHER -> {
        if (key.isControl('K')) {
          showKeys();
        } else if (key.isControl('U')) {
          pencil.clear(pencil.clue());
        } else {
          otherKeys.accept(key);
        }
      }
    }
  }

  private void typed(Key key, boolean mayType) {
    if (key.types("/")) {
      mode = new GoTo("");
    } else if (key.text().matches("[0-9]")
        && !(mayType && Boolean.TRUE.equals(pencil.board().digits()))) {
      mode = new GoTo(key.text());
    } else if (key.types(" ") && !pencil.hasRun()) {
      // Within a run it is the gap of a phrase, such as New York.
      Cursor at = pencil.caret();
      at.crossing(pencil.board())
          .ifPresent(other -> pencil.moveTo(Cursor.on(at.square(), other.direction())));
    } else if (key.types("?") || !mayType) {
      otherKeys.accept(key);
    } else if (key.types("*")) {
      mode = new SquareText("");
    } else if (!isGap(key)) {
      pencil.type(key.text());
    }
  }

  /** Returns the list of keys with the view's own, if it is being shown. */
  Optional<List<String>> keyList(List<String> own, boolean mayType, boolean maySuspend) {
    if (!(mode instanceof ShowingKeys)) {
      return Optional.empty();
    }
    List<String> lines = new ArrayList<>(own);
    lines.addAll(mayType ? TYPING : List.of());
    lines.addAll(MOVING);
    lines.addAll(maySuspend ? List.of("Ctrl-Z           Suspend") : List.of());
    lines.addAll(List.of("", "Press any key to go on."));
    return Optional.of(lines);
  }

  /** Returns what stands in place of the footer's help, or "". */
  String notice() {
    return mode instanceof Asking asking ? asking.question() : notice;
  }

  /** Returns the screen's last row. In the grid, that is the entry as it would be guessed. */
  String line() {
    if (mode instanceof GoTo line) {
      return "Go to: " + line.text();
    }
    if (mode instanceof SquareText line) {
      return "In this square: " + line.text();
    }
    return "> "
        + pencil.spelling().stream()
            .map(letter -> letter.isEmpty() ? "_" : letter)
            .collect(joining());
  }
}
