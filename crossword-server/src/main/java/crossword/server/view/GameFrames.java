package crossword.server.view;

import crossword.protocol.ServerFrame;
import crossword.puzzle.Label;
import crossword.puzzle.export.BoardFrame;
import crossword.server.game.Game;
import crossword.server.game.Move;
import crossword.server.game.Outcome;
import java.util.List;
import java.util.stream.IntStream;

/** Shows a game as frames. Every letter that a player is sent passes {@link Game#shows} here. */
public final class GameFrames {
  private GameFrames() {}

  public static ServerFrame.Board board(Game game) {
    return BoardFrame.of(game.puzzle(), game::shows, game::solvedBy, game::closedByHint);
  }

  /** Returns the RESULT of a guess or the REVEAL of a hint. */
  public static ServerFrame outcome(int seat, int turn, Move move, Outcome.Played played) {
    Label label = move.label();
    if (move instanceof Move.Guess guess) {
      return new ServerFrame.Result(
          seat,
          turn,
          label.direction(),
          label.number(),
          guess.text(),
          played.finished(),
          played.finished() ? played.next().letters(label) : null);
    }
    return new ServerFrame.Reveal(
        seat,
        turn,
        label.direction(),
        label.number(),
        played.next().letters(label),
        played.finished());
  }

  public static ServerFrame.Score score(Game game, List<String> names, boolean more) {
    List<ServerFrame.Score.Line> lines =
        IntStream.rangeClosed(1, names.size())
            .mapToObj(
                seat -> new ServerFrame.Score.Line(seat, names.get(seat - 1), game.points(seat)))
            .toList();
    return new ServerFrame.Score(lines, game.withSeats(names.size()).winners(), more ? true : null);
  }
}
