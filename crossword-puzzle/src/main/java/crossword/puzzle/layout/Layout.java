package crossword.puzzle.layout;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import crossword.puzzle.Advice;
import crossword.puzzle.Answer;
import crossword.puzzle.BadPuzzleException;
import crossword.puzzle.Clue;
import crossword.puzzle.Entry;
import crossword.puzzle.Heading;
import crossword.puzzle.Language;
import crossword.puzzle.Puzzle;
import crossword.puzzle.Remark;
import crossword.puzzle.Remarks;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.DoubleConsumer;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Lays answers out as a legal board. Budgets count steps, not seconds, so the same clues and seed
 * give the same board on any machine.
 *
 * <p>A word list is annealed. A numbered file goes through the searches until one places every
 * word: the reading-order scan for dense published grids, annealing, the exhaustive backtracker,
 * the scan for sparse grids, and last the backtracker with words allowed side by side.
 */
public final class Layout {
  public static final int MAX_EFFORT = 100;

  private final List<Clue> clues;
  private final @Nullable Placement sketched;
  private final Words words;
  private final long seed;
  private final int effort;
  private final DoubleConsumer progress;

  /**
   * {@code effort} is 1, or more for a longer search. {@code progress} hears the share that is
   * done, from 0 to 1, and may cancel the search by throwing.
   */
  public Layout(Draw draw, long seed, int effort, DoubleConsumer progress) {
    this.effort = effort;
    this.clues = draw.clues;
    this.sketched = draw.sketched;
    this.words = new Words(clues);
    this.seed = seed;
    this.progress = progress;
  }

  /** With {@code apart}, answers that cannot cross the others stand by themselves. */
  public Puzzle toPuzzle(Heading heading, Language language, boolean apart, Remarks remarks)
      throws BadPuzzleException {
    Placement placement = apart ? inIslands(remarks) : inOnePiece(remarks.advice());
    Puzzle puzzle = Numbering.toPuzzle(clues, placement, heading, language);
    if (words.numbered) {
      warnOfTouching(puzzle, remarks);
    }
    return puzzle;
  }

  private Placement inOnePiece(Advice advice) throws BadPuzzleException {
    refuse(
        LetterGroups.of(words).stream().skip(1).flatMap(List::stream).sorted().toList(),
        "shares no letter with "
            + (words.numbered ? "any answer that it could cross" : "the other answers"),
        advice);
    Placement placement = search();
    refuse(
        IntStream.range(0, words.count).filter(word -> !placement.has(word)).boxed().toList(),
        "found no free letter to cross",
        advice);
    return placement;
  }

  private Placement inIslands(Remarks remarks) {
    Islands islands = new Islands(words);
    for (List<Integer> group : LetterGroups.of(words)) {
      Layout ofGroup =
          group.size() == words.count
              ? this
              : new Layout(
                  Draw.all(group.stream().map(clues::get).toList()), seed, effort, progress);
      islands.add(group, group.size() == 1 ? new Placement(1) : ofGroup.search());
    }
    for (int word : islands.strays()) {
      remarks.warnOfBoard(
          clues.get(word).line(), clues.get(word) + " stands apart from the rest of the board.");
    }
    return islands.packed();
  }

  private Placement search() {
    Placement found = words.numbered ? numbered() : list();
    return sketched != null && sketched.placed() > found.placed() ? sketched : found;
  }

  private Placement list() {
    int steps = Math.min(words.count * words.count * 200, words.count <= 500 ? 40_000 : 20_000);
    return anneal(steps, mostWork(), seed);
  }

  /**
   * Steps alone are no bound, because one step with long words can cost a thousand times another.
   * This limit is about four seconds; work on a huge board is slower. Lists of real words stay well
   * under it.
   */
  private long mostWork() {
    return words.squares <= 10_000 ? 3_200_000_000L : 1_500_000_000L;
  }

  private Placement anneal(int steps, long work, long chosenSeed) {
    Annealing annealing =
        effort == 1
            ? new Annealing(words, Tuning.STANDARD, steps, work)
            : new Annealing(words, Tuning.DENSE, steps * 5 / 2 * (effort - 1), work * (effort - 1));
    return annealing.run(chosenSeed, progress);
  }

  private Placement numbered() {
    boolean inOrder =
        Arrays.stream(words.number).distinct().count()
            == Arrays.stream(words.number).max().orElse(0);
    ReadingOrderScan scan = new ReadingOrderScan(words);
    int steps = Math.min(words.count * words.count * 50, 10_000);
    List<Supplier<Optional<Placement>>> searches =
        List.of(
            () -> inOrder ? scan.find(List.of(0, 1, 2, 3), 1_500_000) : Optional.empty(),
            () -> Optional.of(anneal(steps, mostWork() / 4, seed)),
            () -> Optional.of(new Backtracker(words, false).find(8_000_000)),
            () -> Optional.of(anneal(6 * steps, mostWork() / 2, seed + 1)),
            () ->
                inOrder
                    ? scan.find(List.of(1, 2, 3, Answer.MAX_SQUARES), 10_000_000)
                    : Optional.empty(),
            () ->
                Optional.of(
                    new Backtracker(words, true)
                        .find(8_000_000 + 50L * words.squares * words.count)));
    Placement fullest = new Placement(words.count);
    for (int i = 0; i < searches.size() && !fullest.complete(); i++) {
      progress.accept(0);
      Placement found = searches.get(i).get().orElse(fullest);
      fullest = found.placed() > fullest.placed() ? found : fullest;
    }
    progress.accept(1);
    return fullest;
  }

  private void refuse(List<Integer> stuck, String cause, Advice advice) throws BadPuzzleException {
    if (!stuck.isEmpty()) {
      List<Clue> unplaced = stuck.stream().map(clues::get).toList();
      throw new BadPuzzleException(
          unplaced.stream()
              .map(
                  clue ->
                      new Remark(
                          clue.line(),
                          "No board was found: "
                              + clue
                              + " "
                              + cause
                              + ". Take it out, add an answer that crosses it, or "
                              + advice.apart()
                              + "."))
              .toList(),
          List.of(),
          unplaced);
    }
  }

  private void warnOfTouching(Puzzle puzzle, Remarks remarks) {
    List<Clue> touching =
        clues.stream()
            .filter(
                clue -> {
                  Entry entry = puzzle.entries().get(puzzle.indexOf(requireNonNull(clue.label())));
                  return IntStream.range(0, entry.length())
                      .anyMatch(i -> puzzle.touchesAnother(entry.rowOf(i), entry.columnOf(i)));
                })
            .toList();
    if (!touching.isEmpty()) {
      remarks.warnOfBoard(
          touching.get(0).line(),
          "No board keeps every word apart, so these lie side by side: "
              + touching.stream().map(Clue::toString).collect(joining(", "))
              + ".");
    }
  }
}
