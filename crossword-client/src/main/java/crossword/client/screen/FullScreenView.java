package crossword.client.screen;

import static java.util.Objects.requireNonNullElse;
import static java.util.concurrent.TimeUnit.NANOSECONDS;
import static java.util.stream.Collectors.joining;

import crossword.client.connection.Event;
import crossword.client.console.BoardPicture;
import crossword.client.console.Console;
import crossword.client.console.GameView;
import crossword.client.console.Narrator;
import crossword.client.console.TerminalConsole;
import crossword.protocol.ClientFrame;
import crossword.protocol.Direction;
import crossword.protocol.ServerFrame;
import crossword.runtime.net.Limits;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Plays a game on the whole terminal. Before the first board and from the score on, it leaves the
 * lines to the console.
 */
public final class FullScreenView implements GameView {
  private final TerminalConsole console;
  private final Consumer<ClientFrame> server;
  private final Consumer<Event> events;
  private final Narrator narrator = new Narrator(this::showNews);
  private final Map<Integer, Integer> points = new HashMap<>();
  private @Nullable AlternateScreen screen;
  private ServerFrame.@Nullable Board board;
  private ServerFrame.@Nullable Prompt turn;
  private Cursor cursor = new Cursor(0, 0, Direction.ACROSS);
  private long turnBegan;
  private String news = "";
  private String typed = "";

  public FullScreenView(
      TerminalConsole console, Consumer<ClientFrame> server, Consumer<Event> events) {
    this.console = console;
    this.server = server;
    this.events = events;
  }

  private void showNews(String line, Console.Tone tone) {
    if (screen == null) {
      console.print(line, tone);
    }
    news = line.startsWith("That is") ? news + " " + line : line;
  }

  @Override
  public void show(ServerFrame frame) {
    if (frame instanceof ServerFrame.Board next) {
      showBoard(next);
    } else if (frame instanceof ServerFrame.Prompt prompt && prompt.ask().equals("guess")) {
      turn = prompt;
      turnBegan = System.nanoTime();
    } else if (frame instanceof ServerFrame.Problem problem) {
      showNews(problem.message(), Console.Tone.BAD);
    } else if (frame instanceof ServerFrame.Score && board != null) {
      close();
      Stream.of(BoardPicture.grid(board), BoardPicture.questions(board))
          .flatMap(List::stream)
          .forEach(console::print);
    } else if (frame instanceof ServerFrame.Pause) {
      turn = null;
    } else if (frame instanceof ServerFrame.Lobby lobby
        && !Objects.equals(lobby.round(), narrator.round())) {
      typed = "";
    }
    narrator.tell(frame, false);
    draw();
  }

  private void showBoard(ServerFrame.Board next) {
    board = next;
    points.clear();
    next.entries().stream()
        .map(ServerFrame.Board.Clue::solvedBy)
        .filter(Objects::nonNull)
        .forEach(seat -> points.merge(seat, 1, Integer::sum));
    if (screen == null) {
      narrator.tell(next, false);
      console.discardTyping();
      cursor = Cursor.on(next.entries().get(0));
      screen =
          new AlternateScreen(
              console.terminal(),
              (key, text) ->
                  events.accept(
                      key == AlternateScreen.Key.QUIT
                          ? new Event.Quit()
                          : new Event.Input(() -> press(key, text))));
    }
    cursor = cursor.clue(next).open() ? cursor : cursor.next(next, 1);
  }

  private void press(AlternateScreen.@Nullable Key key, String text) {
    if (key != null && board != null && screen != null) {
      switch (key) {
        case UP, DOWN -> cursor = cursor.move(board, key == AlternateScreen.Key.UP ? -1 : 1, 0);
        case LEFT, RIGHT ->
            cursor =
                cursor.move(
                    board, 0, (key == AlternateScreen.Key.LEFT) == board.mirrored() ? 1 : -1);
        case NEXT, PREVIOUS ->
            cursor = cursor.next(board, key == AlternateScreen.Key.NEXT ? 1 : -1);
        case ERASE ->
            typed =
                typed.isEmpty()
                    ? ""
                    : typed.substring(0, typed.offsetByCodePoints(typed.length(), -1));
        case ENTER -> submit(board);
        default -> typed += typed.length() < Limits.GUESS_CHARACTERS ? text : "";
      }
    }
    draw();
  }

  private void submit(ServerFrame.Board shown) {
    if (turn == null || !Objects.equals(turn.player(), narrator.you())) {
      news = "It is not your turn.";
    } else if (!typed.isBlank()) {
      server.accept(
          GameView.move(cursor.clue(shown), typed.strip(), turn.turn(), narrator.round()));
      typed = "";
    }
  }

  private void draw() {
    if (screen != null && board != null) {
      int player = turn == null ? 0 : requireNonNullElse(turn.player(), 0);
      Integer seconds = turn == null ? null : turn.seconds();
      String status =
          (player == 0
                  ? "Waiting"
                  : player == narrator.you() ? "Your turn" : narrator.name(player) + "'s turn")
              + (seconds == null
                  ? ""
                  : ", "
                      + Math.max(0, seconds - NANOSECONDS.toSeconds(System.nanoTime() - turnBegan))
                      + " s left");
      screen.draw(
          new ScreenLayout(
              board,
              cursor,
              status,
              narrator.roster().stream()
                  .map(seat -> seat.name() + " " + points.getOrDefault(seat.player(), 0))
                  .collect(joining("   ")),
              news,
              typed));
    }
  }

  @Override
  public void expectReturn() {
    turn = null;
    narrator.expectReturn();
  }

  @Override
  public void connectionLost(String why) {
    expectReturn();
    showNews(why, Console.Tone.BAD);
  }

  @Override
  public void close() {
    if (screen != null) {
      screen.close();
      screen = null;
    }
  }
}
