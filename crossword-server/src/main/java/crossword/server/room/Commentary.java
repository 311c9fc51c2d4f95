package crossword.server.room;

import crossword.protocol.ServerFrame;
import crossword.runtime.log.Log;
import crossword.server.game.Game;
import crossword.server.game.Move;
import crossword.server.game.Outcome;
import crossword.server.view.BoardBytes;
import crossword.server.view.GameFrames;
import org.jspecify.annotations.Nullable;

/** Tells a table and the log what happens in their game. */
final class Commentary {
  private final Table table;
  private final Outbox outbox;
  private final Log log;

  /** The BOARD as last encoded; null once the board has changed. */
  private byte @Nullable [] board;

  Commentary(Table table, Outbox outbox, Log log) {
    this.table = table;
    this.outbox = outbox;
    this.log = log;
  }

  void start(Game game) {
    log.out("Sending game board.");
    table.forEachVisitor(visitor -> showBoard(visitor, game));
  }

  void showBoard(Visitor visitor, Game game) {
    if (board == null) {
      board = BoardBytes.of(game.puzzle()).encode(game);
    }
    outbox.send(visitor, board);
  }

  void prompt(ServerFrame.Prompt prompt, int seat) {
    log.out(table.name(seat) + "'s turn.");
    table.tell(prompt);
  }

  void move(Turn turn, Move move, Outcome.Played played) {
    String who = table.name(turn.seat());
    if (move instanceof Move.Guess guess) {
      log.out(who + " guessed \"" + guess.text() + "\" for " + move.label() + ".");
      log.out(played.finished() ? "That is correct." : "That is incorrect.");
    } else {
      log.out(who + " took a hint for " + move.label() + ".");
    }
    if (played.finished() || move instanceof Move.Hint) {
      board = null;
    }
    table.tell(GameFrames.outcome(turn.seat(), turn.number(), move, played));
    log.out("Sending game board.");
    table.forEachVisitor(
        visitor -> {
          if (!visitor.wantsDeltas()) {
            showBoard(visitor, played.next());
          }
        });
  }

  void pass(Turn turn, String reason) {
    log.out(table.name(turn.seat()) + "'s turn passes (" + reason + ").");
    table.tell(new ServerFrame.Pass(turn.seat(), turn.number(), reason));
  }
}
