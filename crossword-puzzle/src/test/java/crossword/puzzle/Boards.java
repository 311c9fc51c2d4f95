package crossword.puzzle;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import crossword.protocol.Direction;
import crossword.puzzle.format.Draft;
import crossword.puzzle.format.Formats;
import crossword.puzzle.format.ListChoices;
import crossword.puzzle.format.ReadOptions;
import crossword.puzzle.library.LoadedPuzzle;
import crossword.puzzle.library.PuzzleLoader;
import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Judges boards by the definition alone. It shares no code with the searches. */
public final class Boards {
  private Boards() {}

  /** Returns everything that makes a board illegal. */
  public static List<String> faults(Puzzle puzzle) {
    List<String> faults = new ArrayList<>();
    Map<List<Integer>, String> letters = new HashMap<>();
    Set<List<List<Integer>>> spans = new HashSet<>();
    for (Entry entry : puzzle.entries()) {
      List<List<Integer>> span = span(entry);
      for (int i = 0; i < span.size(); i++) {
        String before = letters.put(span.get(i), entry.answer().squares().get(i));
        if (before != null && !before.equals(entry.answer().squares().get(i))) {
          faults.add("clash at " + span.get(i));
        }
      }
      if (span.size() > 1 && !spans.add(span)) {
        faults.add("two entries on " + span);
      }
      for (Entry other : puzzle.entries()) {
        if ((entry.label().number() == other.label().number())
            != span.get(0).equals(span(other).get(0))) {
          faults.add("numbers of " + entry.label() + " and " + other.label());
        }
      }
    }
    Set<List<List<Integer>>> runs = runs(letters.keySet());
    runs.stream()
        .filter(run -> !spans.contains(run))
        .forEach(
            run -> faults.add("false word " + run.stream().map(letters::get).collect(joining())));
    spans.stream()
        .filter(span -> !runs.contains(span))
        .forEach(span -> faults.add("false word around " + span));
    if (!connected(puzzle.entries())) {
      faults.add("not connected");
    }
    if (letters.keySet().stream()
        .anyMatch(
            at ->
                at.get(0) < 0
                    || at.get(1) < 0
                    || at.get(0) >= puzzle.height()
                    || at.get(1) >= puzzle.width())) {
      faults.add("off the board");
    }
    return faults;
  }

  private static List<List<Integer>> span(Entry entry) {
    int down = entry.label().direction() == Direction.DOWN ? 1 : 0;
    return IntStream.range(0, entry.answer().squares().size())
        .mapToObj(i -> List.of(entry.row() + i * down, entry.column() + i * (1 - down)))
        .toList();
  }

  private static Set<List<List<Integer>>> runs(Set<List<Integer>> squares) {
    Set<List<List<Integer>>> runs = new HashSet<>();
    for (List<Integer> start : squares) {
      for (int down = 0; down < 2; down++) {
        List<List<Integer>> run = new ArrayList<>();
        for (List<Integer> at = start;
            squares.contains(at);
            at = List.of(at.get(0) + down, at.get(1) + 1 - down)) {
          run.add(at);
        }
        if (run.size() > 1
            && !squares.contains(List.of(start.get(0) - down, start.get(1) - 1 + down))) {
          runs.add(run);
        }
      }
    }
    return runs;
  }

  private static boolean connected(List<Entry> entries) {
    Set<List<Integer>> reached = new HashSet<>(span(entries.get(0)));
    List<Entry> left = new ArrayList<>(entries);
    boolean grew = true;
    while (grew) {
      grew =
          left.removeIf(
              entry -> {
                boolean touches = !Collections.disjoint(reached, span(entry));
                if (touches) {
                  reached.addAll(span(entry));
                }
                return touches;
              });
    }
    return left.isEmpty();
  }

  public static String picture(Puzzle puzzle) {
    return puzzle.cells(square -> true).stream()
        .map(row -> row.stream().map(cell -> cell == null ? "." : cell).collect(joining()) + "\n")
        .collect(joining());
  }

  /** Makes a puzzle of a drawing, in which {@code .} is no square. */
  public static Puzzle drawn(String picture) {
    List<String> rows = picture.lines().toList();
    Set<List<Integer>> squares = new HashSet<>();
    for (int row = 0; row < rows.size(); row++) {
      for (int column = 0; column < rows.get(row).length(); column++) {
        if (rows.get(row).charAt(column) != '.') {
          squares.add(List.of(row, column));
        }
      }
    }
    Set<List<List<Integer>>> runs = runs(squares);
    List<Integer> starts =
        runs.stream()
            .map(run -> run.get(0).get(0) * 1000 + run.get(0).get(1))
            .distinct()
            .sorted()
            .toList();
    List<Entry> entries =
        runs.stream()
            .map(
                run -> {
                  int row = run.get(0).get(0);
                  int column = run.get(0).get(1);
                  Label label =
                      new Label(
                          starts.indexOf(row * 1000 + column) + 1,
                          run.get(1).get(0) == row ? Direction.ACROSS : Direction.DOWN);
                  return new Entry(
                      label,
                      row,
                      column,
                      new Answer(
                          run.stream()
                              .map(at -> "" + rows.get(at.get(0)).charAt(at.get(1)))
                              .toList(),
                          null),
                      "Clue " + label);
                })
            .toList();
    return new Puzzle(Heading.NONE, Language.NONE, rows.get(0).length(), rows.size(), entries);
  }

  public static LoadedPuzzle load(String file) throws BadPuzzleException {
    return load(file.getBytes(UTF_8));
  }

  public static LoadedPuzzle load(byte[] file) throws BadPuzzleException {
    return new PuzzleLoader(ReadOptions.DEFAULT, 1).load(file);
  }

  public static LoadedPuzzle load(String file, ListChoices list, long seed)
      throws BadPuzzleException {
    return new PuzzleLoader(new ReadOptions(null, Language.NONE, false, list, Advice.FLAGS), seed)
        .load(file.getBytes(UTF_8));
  }

  /**
   * Returns each answer's question. Answers that do not cross are allowed, to keep examples short.
   */
  public static Map<String, String> pairs(byte[] file) throws BadPuzzleException {
    ReadOptions apart =
        new ReadOptions(null, Language.NONE, false, ListChoices.NONE.withApart(true), Advice.FLAGS);
    return pairs(new PuzzleLoader(apart, 1).load(file));
  }

  public static Map<String, String> pairs(LoadedPuzzle loaded) {
    return loaded.puzzle().entries().stream()
        .collect(Collectors.toMap(entry -> entry.answer().text(), Entry::question));
  }

  /** Returns the answers and questions that a file has with these choices, and lays nothing out. */
  public static Map<String, String> read(byte[] file, ListChoices choices)
      throws BadPuzzleException {
    return read(file, null, choices);
  }

  public static Map<String, String> read(byte[] file, Charset encoding, ListChoices choices)
      throws BadPuzzleException {
    Draft draft =
        Formats.read(
            file,
            new ReadOptions(encoding, Language.NONE, false, choices, Advice.FLAGS),
            new Remarks(Advice.FLAGS));
    return ((Draft.Words) draft)
        .clues().stream()
            .collect(
                Collectors.toMap(
                    clue -> clue.answer().text(), Clue::question, (a, b) -> a + " and " + b));
  }

  /** Returns a file's faults as "line: message". */
  public static List<String> refusal(byte[] file) {
    BadPuzzleException bad = catchThrowableOfType(BadPuzzleException.class, () -> load(file));
    assertThat(bad).as("a refusal").isNotNull();
    return bad.faults().stream().map(fault -> fault.line() + ": " + fault.message()).toList();
  }

  public static List<String> refusal(String file) {
    return refusal(file.getBytes(UTF_8));
  }
}
