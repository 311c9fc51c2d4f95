package crossword.puzzle.library;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import crossword.puzzle.BadPuzzleException;
import crossword.puzzle.Puzzle;
import crossword.puzzle.Remark;
import crossword.runtime.files.FileFaults;
import crossword.runtime.log.Log;
import crossword.runtime.text.Digests;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NoSuchElementException;
import java.util.Optional;
import java.util.Random;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.Executor;
import org.jspecify.annotations.Nullable;

/**
 * Tries a folder's files in random order until one is valid. The folder is read afresh each time.
 * Layout runs on other threads, so one slow file holds up only the game that drew it.
 */
public final class PuzzlePicker {
  private static final int CACHED_BOARDS = 64;
  private static final int REASONS_TOLD = 3;

  /** A puzzle, or the faults of its file. */
  private record Verdict(@Nullable Puzzle puzzle, List<Remark> faults) {}

  private record Candidate(String name, boolean putOff) {}

  /**
   * One pick, while it is under way.
   *
   * @param reasons why files were skipped
   * @param repeats valid puzzles that were passed over because they have been played
   */
  private record Search(
      Deque<Candidate> candidates,
      List<Integer> played,
      List<String> reasons,
      List<Puzzle> repeats) {}

  private final PuzzleFolder folder;
  private final PuzzleLoader loader;
  private final Random random;
  private final Log log;
  private final Executor files;
  private final Executor layouts;

  /** By file content, least recently used first. */
  private final Map<String, CompletableFuture<Verdict>> cache =
      new LinkedHashMap<>(16, 0.75f, true);

  /**
   * {@code files} reads the folder, and must run one task at a time. {@code layouts} may run many.
   */
  public PuzzlePicker(
      PuzzleFolder folder,
      PuzzleLoader loader,
      Random random,
      Log log,
      Executor files,
      Executor layouts) {
    this.folder = folder;
    this.loader = loader;
    this.random = random;
    this.log = log;
    this.files = files;
    this.layouts = layouts;
  }

  /**
   * Gives a puzzle that these players have not had or, if there is none, the one that they had
   * longest ago. If no file is valid, it fails with a {@link NoSuchElementException} that has the
   * reasons.
   *
   * @param played the {@link #fingerprint} of each, oldest first
   */
  public CompletableFuture<Puzzle> pickAfter(List<Integer> played) {
    return CompletableFuture.supplyAsync(this::shuffled, files)
        .thenComposeAsync(
            candidates ->
                tryNext(new Search(candidates, played, new ArrayList<>(), new ArrayList<>())),
            files);
  }

  /** Takes over the boards of a picker that had the same loader, and is no longer in use. */
  public void inheritBoards(PuzzlePicker earlier) {
    earlier.cache.forEach(
        (content, verdict) -> {
          if (verdict.isDone()) {
            cache.put(content, verdict);
          }
        });
  }

  /** Returns why {@link #pickAfter} has failed, in words for the players. */
  public static String reason(Throwable fault) {
    Throwable cause = fault instanceof CompletionException ? fault.getCause() : fault;
    return String.valueOf(requireNonNullElse(cause, fault).getMessage());
  }

  /** Returns a number that stands for a puzzle's answers, also after a restart. */
  public static int fingerprint(Puzzle puzzle) {
    return puzzle.entries().stream()
        .map(entry -> entry.answer().text())
        .sorted()
        .toList()
        .hashCode();
  }

  private Deque<Candidate> shuffled() {
    try {
      List<String> names = new ArrayList<>(folder.names());
      Collections.shuffle(names, random);
      return new ArrayDeque<>(names.stream().map(name -> new Candidate(name, false)).toList());
    } catch (IOException e) {
      throw new NoSuchElementException(
          "The server cannot read its puzzle folder: " + FileFaults.cause(e) + ".", e);
    }
  }

  private CompletableFuture<Puzzle> tryNext(Search search) {
    Deque<Candidate> candidates = search.candidates();
    List<String> reasons = search.reasons();
    while (!candidates.isEmpty()) {
      Candidate candidate = candidates.remove();
      Optional<CompletableFuture<Verdict>> verdict = judge(candidate);
      if (verdict.isEmpty()) {
        candidates.add(new Candidate(candidate.name(), true));
        continue;
      }
      return verdict
          .get()
          .thenComposeAsync(
              found -> {
                Puzzle puzzle = found.puzzle();
                if (puzzle == null) {
                  reasons.add(skip(candidate.name(), found.faults()));
                } else if (search.played().contains(fingerprint(puzzle))) {
                  search.repeats().add(puzzle);
                } else {
                  return CompletableFuture.completedFuture(puzzle);
                }
                return tryNext(search);
              },
              files);
    }
    if (!search.repeats().isEmpty()) {
      return CompletableFuture.completedFuture(
          Collections.min(
              search.repeats(),
              Comparator.comparingInt(puzzle -> search.played().lastIndexOf(fingerprint(puzzle)))));
    }
    throw new NoSuchElementException(
        reasons.isEmpty()
            ? "The server's puzzle folder has no files."
            : "The server has no valid puzzle file. "
                + reasons.stream().sorted().limit(REASONS_TOLD).collect(joining(" ")));
  }

  /** Logs a file's faults, and returns the first one as players may hear it. */
  private String skip(String name, List<Remark> faults) {
    faults.forEach(fault -> log.err("Skipped " + fault.in(name)));
    // Players hear the cause, but not the file's own words, which may be answers.
    Remark first = faults.get(0);
    return new Remark(first.line(), first.message().replaceAll("\".*\"", "\"...\"")).in(name);
  }

  /**
   * Returns nothing if another game is waiting for this file's layout, and the others should be
   * tried first.
   */
  private Optional<CompletableFuture<Verdict>> judge(Candidate candidate) {
    byte[] file;
    try {
      file = folder.bytesOf(candidate.name());
    } catch (BadPuzzleException unreadable) {
      return Optional.of(CompletableFuture.completedFuture(new Verdict(null, unreadable.faults())));
    }
    String content = Digests.sha256(file);
    CompletableFuture<Verdict> known = cache.get(content);
    if (known != null) {
      return known.isDone() || candidate.putOff() ? Optional.of(known) : Optional.empty();
    }
    CompletableFuture<Verdict> started =
        CompletableFuture.supplyAsync(() -> load(candidate.name(), file), layouts);
    cache.put(content, started);
    if (cache.size() > CACHED_BOARDS) {
      cache.remove(cache.keySet().iterator().next());
    }
    return Optional.of(started);
  }

  private Verdict load(String name, byte[] file) {
    try {
      LoadedPuzzle loaded = loader.load(file);
      loaded.warnings().forEach(warning -> log.err("Warning: " + warning.in(name)));
      return new Verdict(loaded.puzzle(), List.of());
    } catch (BadPuzzleException bad) {
      return new Verdict(null, bad.faults());
    }
  }
}
