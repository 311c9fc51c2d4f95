package crossword.server.view;

import crossword.protocol.ServerFrame;
import crossword.server.game.Game;
import crossword.server.game.Move;
import crossword.server.game.Outcome;
import crossword.server.puzzle.Entry;
import crossword.server.puzzle.Heading;
import crossword.server.puzzle.Label;
import crossword.server.puzzle.Puzzle;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** Shows a game as frames. Every letter that a player is sent passes {@link Game#shows} here. */
public final class GameFrames {
  private GameFrames() {}

  public static ServerFrame.Board board(Game game) {
    Puzzle puzzle = game.puzzle();
    List<ServerFrame.Board.Clue> clues = new ArrayList<>(puzzle.entries().size());
    for (Entry entry : puzzle.entries()) {
      int index = clues.size();
      clues.add(
          new ServerFrame.Board.Clue(
              entry.label().number(),
              entry.label().direction(),
              entry.row(),
              entry.column(),
              entry.length(),
              entry.question(),
              entry.answer().pattern(),
              game.solvedBy(index),
              game.closedByHint(index) ? true : null));
    }
    Heading heading = puzzle.heading();
    return new ServerFrame.Board(
        heading.title(),
        heading.credit(),
        heading.note(),
        puzzle.width(),
        puzzle.height(),
        puzzle.cells(game::shows),
        clues);
  }

  /** Returns the board with every answer on it, for the puzzle's author. */
  public static ServerFrame.Board solved(Puzzle puzzle) {
    ServerFrame.Board empty = board(Game.start(puzzle, 1));
    return new ServerFrame.Board(
        empty.title(),
        empty.credit(),
        empty.note(),
        empty.width(),
        empty.height(),
        puzzle.cells(square -> true),
        empty.entries());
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
