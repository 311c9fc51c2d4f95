package crossword.puzzle.library;

import crossword.protocol.FrameJson;
import crossword.protocol.wire.FrameSizes;
import crossword.puzzle.BadPuzzleException;
import crossword.puzzle.Clue;
import crossword.puzzle.Entry;
import crossword.puzzle.Puzzle;
import crossword.puzzle.Remarks;
import crossword.puzzle.export.BoardFrame;
import crossword.puzzle.format.Draft;
import crossword.puzzle.format.Formats;
import crossword.puzzle.format.ReadOptions;
import crossword.puzzle.layout.Draw;
import crossword.puzzle.layout.Layout;
import crossword.runtime.files.FileFaults;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.function.DoubleConsumer;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Takes a file all the way to a puzzle. It blocks, so it is for worker threads and commands. */
public record PuzzleLoader(ReadOptions reading, long seed, int effort, DoubleConsumer progress) {
  /**
   * The same everywhere, so that the board that is checked or printed is the one that is played.
   */
  public static final long DEFAULT_SEED = 1;

  public PuzzleLoader(ReadOptions reading, long seed) {
    this(reading, seed, 1, share -> {});
  }

  /** Reads a file, but never more of it than it takes to see that it is too long. */
  public static byte[] bytesOf(Path file) throws BadPuzzleException {
    if (Files.isDirectory(file)) {
      throw new BadPuzzleException(0, "This is a folder, not a file.");
    }
    try (InputStream in = Files.newInputStream(file)) {
      return in.readNBytes(Formats.MAX_FILE_BYTES + 1);
    } catch (IOException e) {
      throw new BadPuzzleException(0, "Cannot read the file: " + FileFaults.cause(e) + ".");
    }
  }

  public LoadedPuzzle load(byte[] file) throws BadPuzzleException {
    return load(file, Set.of(), null, new Remarks(reading.advice()));
  }

  /**
   * Loads a puzzle without the answers on the given lines. {@code remarks} keeps what was read,
   * even after a fault.
   *
   * @param earlier a board to keep if the answers are still the same, with the warnings about their
   *     places
   */
  public LoadedPuzzle load(
      byte[] file, Set<Integer> without, @Nullable LoadedPuzzle earlier, Remarks remarks)
      throws BadPuzzleException {
    try {
      return readAndLayOut(file, without, earlier, remarks);
    } catch (OutOfMemoryError | StackOverflowError tooBig) {
      // The readers have limits, but the libraries behind them may not. All that they made is
      // garbage now.
      throw new BadPuzzleException(
          0, "This file needs more memory than Java has. Make it smaller, or save it as CSV.");
    } catch (CancellationException cancelled) {
      throw cancelled;
    } catch (RuntimeException fault) {
      // A file that trips up a reader must cost only that file, and never a running server.
      throw new BadPuzzleException(0, "Crossword had a fault while reading this file: " + fault);
    }
  }

  /**
   * Returns false for a file that is no puzzle at all: it has no rows to mend, and no reading to
   * choose.
   */
  public boolean findsWordsIn(byte[] file) {
    Remarks remarks = new Remarks(reading.advice());
    try {
      Formats.read(file, reading, remarks);
      return true;
    } catch (BadPuzzleException bad) {
      return !remarks.table().rows().isEmpty() || !bad.faults().get(0).readings().isEmpty();
    } catch (RuntimeException | OutOfMemoryError | StackOverflowError toldByLoad) {
      return false;
    }
  }

  private LoadedPuzzle readAndLayOut(
      byte[] file, Set<Integer> without, @Nullable LoadedPuzzle earlier, Remarks remarks)
      throws BadPuzzleException {
    Draft draft = Formats.read(file, reading, remarks);
    Puzzle puzzle =
        draft instanceof Draft.Words words
            ? layOut(words, without, earlier, remarks)
            : ((Draft.Grid) draft).puzzle();
    if (reading.list().pick() > 0 && !isList(draft)) {
      remarks.warn(0, "This is no word list, so it is played whole.");
    }
    if (FrameJson.write(BoardFrame.empty(puzzle)).length > FrameSizes.EMPTY_BOARD) {
      throw new BadPuzzleException(
          0,
          "The grid and its questions may have 1 MiB at most. Shorten the questions, or use fewer long answers.");
    }
    return new LoadedPuzzle(puzzle, remarks.warnings());
  }

  private Puzzle layOut(
      Draft.Words words, Set<Integer> without, @Nullable LoadedPuzzle earlier, Remarks remarks)
      throws BadPuzzleException {
    List<Clue> kept = new ArrayList<>();
    for (Clue clue : words.clues()) {
      if (without.contains(clue.line())) {
        remarks.warn(clue.line(), "Playing without " + clue + ".");
      } else {
        kept.add(clue);
      }
    }
    if (kept.isEmpty()) {
      throw new BadPuzzleException(0, "No answers are left.");
    }
    Draw draw = reading.list().pick() > 0 && isList(words) ? drawn(kept, remarks) : Draw.all(kept);
    if (draw.clues().size() > Puzzle.MAX_ENTRIES) {
      throw new BadPuzzleException(
          kept.get(Puzzle.MAX_ENTRIES).line(),
          "A puzzle may have "
              + Puzzle.MAX_ENTRIES
              + " entries at most, and this has "
              + kept.size()
              + (isList(words) ? ". Take some out, or " + reading.advice().pick() + "." : "."));
    }
    if (earlier != null) {
      Puzzle board = earlier.puzzle();
      List<Entry> placed = inTheirPlaces(draw.clues(), board);
      if (!placed.isEmpty()) {
        earlier
            .warnings()
            .forEach(warning -> remarks.warnOfBoard(warning.line(), warning.message()));
        return new Puzzle(
            words.heading(), reading.language(), board.width(), board.height(), placed);
      }
    }
    return new Layout(draw, seed, effort, progress)
        .toPuzzle(words.heading(), reading.language(), reading.list().apart(), remarks);
  }

  /**
   * Gives each clue the place that its answer has on a board. Returns none if the answers differ.
   */
  private static List<Entry> inTheirPlaces(List<Clue> clues, Puzzle board) {
    List<Entry> free = new ArrayList<>(board.entries());
    List<Entry> placed = new ArrayList<>();
    for (Clue clue : clues) {
      free.stream()
          .filter(
              entry ->
                  entry.answer().squares().equals(clue.answer().squares())
                      && (clue.label() == null || clue.label().equals(entry.label())))
          // An answer that is there twice is told by its question.
          .min(Comparator.comparing(entry -> !entry.question().equals(clue.question())))
          .ifPresent(
              entry -> {
                free.remove(entry);
                placed.add(
                    new Entry(
                        entry.label(),
                        entry.row(),
                        entry.column(),
                        clue.answer(),
                        clue.question()));
              });
    }
    return free.isEmpty() && placed.size() == clues.size() ? placed : List.of();
  }

  private static boolean isList(Draft draft) {
    return draft instanceof Draft.Words words
        && words.clues().stream().allMatch(clue -> clue.label() == null);
  }

  private Draw drawn(List<Clue> list, Remarks remarks) {
    Draw draw = Draw.of(reading.list().pick(), list, seed);
    if (draw.clues().size() < reading.list().pick()) {
      remarks.warn(
          0,
          "The list has only "
              + draw.clues().size()
              + " different answers, so all of them are played.");
    }
    remarks.keepEntriesOn(draw.clues().stream().map(Clue::line).collect(Collectors.toSet()));
    return draw;
  }
}
