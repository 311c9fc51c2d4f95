package crossword.arcade.match3;

import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * A game at rest. This is the plain engine: it follows the rules cell by cell, and the server
 * judges by it.
 */
public record Position(
    Definition definition,
    Cells candies,
    Cells counters,
    List<Integer> offsets,
    int moves,
    int score) {
  public static final int MOST_ROUNDS = 1_000;
  static final int GAP = -1;

  /** Returns the opening position. Its settling scores, but is not a move. */
  public static Position start(Definition definition) {
    Cells empty =
        new Cells(
            definition.rows(),
            definition.columns(),
            Collections.nCopies(definition.rows() * definition.columns(), GAP));
    return new Position(
            definition,
            empty,
            definition.counters(),
            Collections.nCopies(definition.columns(), 0),
            0,
            0)
        .settled();
  }

  Position settled() {
    return new Settling(this).finish(moves);
  }

  /** Returns the position after a move, or nothing if the move is not legal. */
  public Optional<Position> play(Swap swap) {
    Settling settling = new Settling(this);
    return settling.swap(swap) ? Optional.of(settling.finish(moves + 1)) : Optional.empty();
  }

  /** Lists each legal pair once. */
  public Stream<Swap> legalMoves() {
    int columns = definition.columns();
    return IntStream.range(0, 2 * candies.data().size())
        .mapToObj(i -> new Swap(i / 2 / columns, i / 2 % columns, 1 + i % 2))
        .filter(swap -> new Settling(this).swap(swap));
  }

  public int remaining() {
    return counters.data().stream().mapToInt(Integer::intValue).sum();
  }

  public boolean won() {
    return remaining() == 0;
  }
}
