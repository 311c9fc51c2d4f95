package crossword.server.play;

import crossword.protocol.ServerFrame;
import crossword.protocol.wire.SharedFrame;
import crossword.puzzle.Label;
import crossword.puzzle.export.BoardFrame;
import crossword.server.game.Move;
import crossword.server.game.Progress;
import crossword.server.game.Verdict;

/** Makes the frames that show a game. They hold only letters that have been earned or hinted. */
public final class GameFrames {
  private GameFrames() {}

  public static ServerFrame.Board board(Progress progress) {
    return BoardFrame.of(
        progress.puzzle(), progress::isShown, progress::solvedBy, progress::isClosedByHint);
  }

  /** Returns the same BOARD for sending, at a small part of the cost. */
  public static SharedFrame sharedBoard(Progress progress) {
    return BoardFrame.template(progress.puzzle())
        .board(progress::isShown, progress::solvedBy, progress::isClosedByHint);
  }

  /** Returns the RESULT of a guess or the REVEAL of a hint. */
  public static ServerFrame move(int seat, int turn, Move move, Verdict verdict, Progress after) {
    Label label = move.label();
    if (move instanceof Move.Guess guess) {
      boolean correct = verdict == Verdict.CORRECT;
      return new ServerFrame.Result(
          seat,
          turn,
          label.direction(),
          label.number(),
          guess.text(),
          correct,
          correct ? after.letters(label) : null,
          null,
          null);
    }
    return new ServerFrame.Reveal(
        seat,
        turn,
        label.direction(),
        label.number(),
        after.letters(label),
        verdict.finishesEntry());
  }
}
