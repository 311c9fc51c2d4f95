package crossword.server.play;

import static java.util.Objects.requireNonNull;

import crossword.protocol.ServerFrame;
import crossword.protocol.wire.SharedFrame;
import crossword.runtime.log.Log;
import crossword.server.game.Move;
import crossword.server.game.PassReason;
import crossword.server.game.Progress;
import crossword.server.game.Verdict;
import crossword.server.seat.Connection;
import crossword.server.seat.Outbox;
import crossword.server.seat.Table;
import java.lang.ref.WeakReference;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Tells everyone at a table what happens in their game, and prints it in the server's log. */
public class Announcer {
  private final Table table;
  private final Outbox outbox;
  private final Log log;

  /**
   * The latest BOARD, which is sent again after a wrong guess. The reference is weak, so that the
   * garbage collector may drop it: copying thousands of games' boards would pause the whole server.
   */
  private WeakReference<@Nullable SharedFrame> latestBoard = new WeakReference<>(null);

  private @Nullable Progress boardShows;

  public Announcer(Table table, Outbox outbox, Log log) {
    this.table = table;
    this.outbox = outbox;
    this.log = log;
  }

  void start(Progress progress) {
    log.out("Sending game board.");
    board(table.audience(), progress);
  }

  void board(List<Connection> to, Progress progress) {
    SharedFrame board = latestBoard.get();
    if (board == null || !progress.equals(boardShows)) {
      board = GameFrames.sharedBoard(progress);
      latestBoard = new WeakReference<>(board);
      boardShows = progress;
    }
    outbox.broadcast(to, board);
  }

  public void prompt(ServerFrame.Prompt prompt) {
    log.out(table.name(requireNonNull(prompt.player())) + "'s turn.");
    toEveryone(prompt);
  }

  void move(int seat, int turn, Move move, Verdict verdict, Progress after) {
    if (move instanceof Move.Guess guess) {
      log.out(table.name(seat) + " guessed \"" + guess.text() + "\" for " + move.label() + ".");
      log.out(verdict == Verdict.CORRECT ? "That is correct." : "That is incorrect.");
    } else {
      log.out(table.name(seat) + " took a hint for " + move.label() + ".");
    }
    toEveryone(GameFrames.move(seat, turn, move, verdict, after));
    log.out("Sending game board.");
    List<Connection> wantBoard = table.audience();
    wantBoard.removeIf(Connection::wantsDeltas);
    if (!wantBoard.isEmpty()) {
      board(wantBoard, after);
    }
  }

  void pass(int seat, int turn, PassReason reason) {
    log.out(table.name(seat) + "'s turn passes (" + reason + ").");
    toEveryone(new ServerFrame.Pass(seat, turn, reason.toString()));
  }

  public void toEveryone(ServerFrame frame) {
    outbox.broadcast(table.audience(), new SharedFrame(frame));
  }
}
