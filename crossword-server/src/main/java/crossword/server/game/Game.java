package crossword.server.game;

import crossword.protocol.ErrorCode;
import crossword.puzzle.Entry;
import crossword.puzzle.Label;
import crossword.puzzle.Puzzle;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * A game at one moment. A right answer scores 1 and keeps the turn; a wrong one or a hint passes it
 * to the next seat. Seats count from 1.
 */
public final class Game {
  private static final byte OPEN = 0;
  private static final byte CLOSED_BY_HINT = -1;

  private final Puzzle puzzle;
  private final int seats;
  private final int seat;
  private final Progress progress;

  /** What has been found. Games that differ only in whose turn it is share one. */
  private static final class Progress {
    /** For each entry: open, closed by a hint, or the seat that solved it. */
    final byte[] outcomes;

    final BitSet shown;
    final int finished;

    Progress(byte[] outcomes, BitSet shown, int finished) {
      this.outcomes = outcomes;
      this.shown = shown;
      this.finished = finished;
    }
  }

  private Game(Puzzle puzzle, int seats, int seat, Progress progress) {
    this.puzzle = puzzle;
    this.seats = seats;
    this.seat = seat;
    this.progress = progress;
  }

  public static Game start(Puzzle puzzle, int seats) {
    return new Game(
        puzzle, seats, 1, new Progress(new byte[puzzle.entries().size()], new BitSet(), 0));
  }

  /** Returns why this seat may not move on this entry, if it may not. */
  public Optional<Outcome.Refused> refusal(int mover, Label label) {
    int index = puzzle.indexOf(label);
    if (mover != seat) {
      return Optional.of(new Outcome.Refused(ErrorCode.NOT_YOUR_TURN, "It is not your turn."));
    }
    if (index < 0) {
      return Optional.of(new Outcome.Refused(ErrorCode.NO_SUCH_CLUE, "There is no " + label + "."));
    }
    if (progress.outcomes[index] != OPEN) {
      return Optional.of(
          new Outcome.Refused(ErrorCode.ALREADY_SOLVED, label + " has been answered."));
    }
    return Optional.empty();
  }

  public Outcome play(int mover, Move move) {
    Optional<Outcome.Refused> refusal = refusal(mover, move.label());
    if (refusal.isPresent()) {
      return refusal.get();
    }
    int index = puzzle.indexOf(move.label());
    if (!(move instanceof Move.Guess guess)) {
      return hint(index);
    }
    boolean right =
        puzzle.language().matches(guess.text(), puzzle.entries().get(index).answer().text());
    return new Outcome.Played(right ? finish(index, (byte) seat) : pass(), right);
  }

  /** A hint never shows an entry's last hidden square while a point can still be had for it. */
  private Outcome hint(int index) {
    Entry entry = puzzle.entries().get(index);
    int[] hidden =
        IntStream.range(0, entry.length())
            .map(i -> puzzle.square(entry, i))
            .filter(square -> !shows(square))
            .toArray();
    if (hidden.length <= 1) {
      return new Outcome.Played(finish(index, CLOSED_BY_HINT).pass(), true);
    }
    BitSet shown = (BitSet) progress.shown.clone();
    shown.set(hidden[0]);
    return new Outcome.Played(
        new Game(puzzle, seats, seat, new Progress(progress.outcomes, shown, progress.finished))
            .pass(),
        false);
  }

  private Game finish(int index, byte outcome) {
    Entry entry = puzzle.entries().get(index);
    byte[] outcomes = progress.outcomes.clone();
    outcomes[index] = outcome;
    BitSet shown = (BitSet) progress.shown.clone();
    for (int i = 0; i < entry.length(); i++) {
      shown.set(puzzle.square(entry, i));
    }
    return new Game(puzzle, seats, seat, new Progress(outcomes, shown, progress.finished + 1));
  }

  /** Gives the turn to the next seat in joining order. */
  public Game pass() {
    return turnOf(seat % seats + 1);
  }

  public Game turnOf(int next) {
    return new Game(puzzle, seats, next, progress);
  }

  /** Moves the turn on to the first seat that is present. If none is, it stays. */
  public Game skipAbsent(IntPredicate present) {
    for (int i = 0; i < seats; i++) {
      int candidate = (seat - 1 + i) % seats + 1;
      if (present.test(candidate)) {
        return i == 0 ? this : turnOf(candidate);
      }
    }
    return this;
  }

  /** Makes room for latecomers. */
  public Game withSeats(int count) {
    return count == seats ? this : new Game(puzzle, count, seat, progress);
  }

  public Puzzle puzzle() {
    return puzzle;
  }

  /** Returns the seat whose turn it is. */
  public int seat() {
    return seat;
  }

  public boolean over() {
    return progress.finished == progress.outcomes.length;
  }

  public boolean shows(int square) {
    return progress.shown.get(square);
  }

  /** Returns an entry's squares, empty where they are still hidden. */
  public List<String> letters(Label label) {
    Entry entry = puzzle.entries().get(puzzle.indexOf(label));
    List<String> letters = new ArrayList<>(entry.answer().squares());
    for (int i = 0; i < letters.size(); i++) {
      if (!shows(puzzle.square(entry, i))) {
        letters.set(i, "");
      }
    }
    return letters;
  }

  /** Returns the seat that solved the entry with this index, or null. */
  public @Nullable Integer solvedBy(int index) {
    return progress.outcomes[index] > 0 ? Integer.valueOf(progress.outcomes[index]) : null;
  }

  public boolean closedByHint(int index) {
    return progress.outcomes[index] == CLOSED_BY_HINT;
  }

  public int points(int of) {
    int points = 0;
    for (byte outcome : progress.outcomes) {
      points += outcome == of ? 1 : 0;
    }
    return points;
  }

  /** Returns the seats with most points. Several are a tie. */
  public List<Integer> winners() {
    int most = IntStream.rangeClosed(1, seats).map(this::points).max().orElse(0);
    return IntStream.rangeClosed(1, seats).filter(each -> points(each) == most).boxed().toList();
  }
}
