package crossword.arcade.tictactoe;

import static java.util.Objects.requireNonNullElse;

import crossword.runtime.text.Terminals;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * One player's side of a game: what they type becomes commands, and the replies become a board. A
 * row and a column wait for the player's turn, and for an opponent; raw commands go as they are.
 */
final class Seat {
  private static final Pattern HELLO = Pattern.compile("Hello .* you are player ([12])");
  private static final Pattern CHOSEN = Pattern.compile("Player ([12]) has chosen ([0-2]) ([0-2])");
  private static final Pattern SQUARE = Pattern.compile("(-?\\d+)[\\s,]+(-?\\d+)");
  private static final Pattern COMMAND = Pattern.compile("(?i)(join|choose|quit)\\b.*");

  private final Consumer<String> server;
  private final Consumer<String> screen;
  private final Deque<String> typed = new ArrayDeque<>();
  private Grid grid = Grid.EMPTY;
  private int player;
  private @Nullable String unanswered;
  private boolean waiting;
  private boolean toldToWait;
  private boolean inputEnded;
  private boolean over;

  Seat(Consumer<String> server, Consumer<String> screen) {
    this.server = server;
    this.screen = screen;
  }

  boolean over() {
    return over;
  }

  void type(String line) {
    if (!line.isBlank()) {
      typed.add(line.strip());
    }
    next();
  }

  /** Plays what has been typed, and quits when a move is next needed. */
  void endInput() {
    inputEnded = true;
    next();
  }

  /**
   * The protocol does not announce the second player, so a move that came too early is tried again.
   */
  void retry() {
    waiting = false;
    next();
  }

  private void next() {
    boolean mayMove = player == 0 || player == grid.turn();
    String line = typed.isEmpty() && inputEnded && mayMove ? "quit" : typed.peek();
    if (line == null || unanswered != null || over) {
      return;
    }
    Matcher square = SQUARE.matcher(line);
    if (COMMAND.matcher(line).matches()) {
      send(line, line);
    } else if (player == 0) {
      send(line, "join " + line);
    } else if (!square.matches()) {
      typed.remove();
      screen.accept("Type a row and a column, such as 1 1, or quit.");
      next();
    } else if (mayMove && !waiting) {
      send(line, "choose " + player + " " + square.group(1) + " " + square.group(2));
    } else if (!inputEnded && "quit".equalsIgnoreCase(typed.peekLast()) && Terminals.present()) {
      send(line, "quit");
    }
  }

  private void send(String line, String command) {
    typed.poll();
    unanswered = line;
    server.accept(command);
  }

  void hear(String line) {
    Matcher hello = HELLO.matcher(line);
    Matcher chosen = CHOSEN.matcher(line);
    String asked = requireNonNullElse(unanswered, "");
    boolean opponentMoved = chosen.matches() && !chosen.group(1).equals("" + player);
    unanswered = opponentMoved ? unanswered : null;
    if (line.equals(TicTacToe.NO_OPPONENT) && SQUARE.matcher(asked).matches()) {
      typed.push(asked);
      waiting = true;
      if (!toldToWait) {
        screen.accept(line + ". Your move will be played when we do.");
      }
      toldToWait = true;
      return;
    }
    over =
        line.endsWith("WINS!!!")
            || line.equals(TicTacToe.DRAW)
            || line.matches("Player [12] has quit");
    if (over && !line.endsWith("quit")) {
      showLastMove(asked, !line.equals(TicTacToe.DRAW));
    }
    screen.accept(line);
    if (hello.matches()) {
      player = Integer.parseInt(hello.group(1));
      showBoard();
    } else if (chosen.matches()) {
      grid = grid.choose(Integer.parseInt(chosen.group(2)), Integer.parseInt(chosen.group(3)));
      showBoard();
    }
    next();
  }

  /**
   * The last move is never announced. Draw it if it was this player's, or if only one square fits.
   */
  private void showLastMove(String asked, boolean win) {
    String own = player == grid.turn() ? asked.replaceAll("\\D+", " ") : "";
    List<Grid> endings =
        IntStream.range(0, 9)
            .filter(
                i ->
                    grid.squares().charAt(i) == ' '
                        && (own.isEmpty() || own.endsWith(i / 3 + " " + i % 3)))
            .mapToObj(i -> grid.choose(i / 3, i % 3))
            .filter(ending -> ending.won() == win)
            .toList();
    if (endings.size() == 1) {
      endings.get(0).picture().forEach(screen);
    }
  }

  private void showBoard() {
    grid.picture().forEach(screen);
    screen.accept(
        player == grid.turn()
            ? "Your move as " + (player == 1 ? "X" : "O") + ". Type a row and a column."
            : "Waiting for player " + grid.turn() + ".");
  }
}
