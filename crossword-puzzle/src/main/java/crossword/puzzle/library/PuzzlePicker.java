package crossword.puzzle.library;

import static java.util.stream.Collectors.joining;

import crossword.puzzle.BadPuzzleException;
import crossword.puzzle.Puzzle;
import crossword.puzzle.Remark;
import crossword.runtime.files.FileFaults;
import crossword.runtime.log.Log;
import crossword.runtime.text.Digests;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NoSuchElementException;
import java.util.Random;
import org.jspecify.annotations.Nullable;

/**
 * Tries a folder's files in random order until one is valid. The folder is read afresh each time.
 */
public final class PuzzlePicker {
  private static final int CACHED_BOARDS = 64;
  private static final int REASONS_TOLD = 3;

  private record Verdict(@Nullable Puzzle puzzle, List<Remark> remarks) {}

  private final PuzzleFolder folder;
  private final PuzzleLoader loader;
  private final Random random;
  private final Log log;

  /** By file content, least recently used first. */
  private final Map<String, Verdict> cache = new LinkedHashMap<>(16, 0.75f, true);

  public PuzzlePicker(PuzzleFolder folder, PuzzleLoader loader, Random random, Log log) {
    this.folder = folder;
    this.loader = loader;
    this.random = random;
    this.log = log;
  }

  /** Returns a puzzle, or throws {@link NoSuchElementException} with the reasons. */
  public synchronized Puzzle pick() {
    List<String> names;
    try {
      names = new ArrayList<>(folder.names());
    } catch (IOException e) {
      throw new NoSuchElementException(
          "The server cannot read its puzzle folder: " + FileFaults.cause(e) + ".", e);
    }
    Collections.shuffle(names, random);
    List<String> reasons = new ArrayList<>();
    for (String name : names) {
      Verdict verdict = judge(name);
      if (verdict.puzzle() != null) {
        return verdict.puzzle();
      }
      verdict.remarks().stream().limit(10).forEach(fault -> log.err("Skipped " + fault.in(name)));
      // Players hear the cause, but not the file's own words, which may be answers.
      Remark first = verdict.remarks().get(0);
      reasons.add(
          new Remark(first.line(), first.message().replaceAll("\".*\"", "\"...\"")).in(name));
    }
    throw new NoSuchElementException(
        reasons.isEmpty()
            ? "The server's puzzle folder has no files."
            : "The server has no valid puzzle file. "
                + reasons.stream().sorted().limit(REASONS_TOLD).collect(joining(" ")));
  }

  private Verdict judge(String name) {
    try {
      byte[] file = folder.bytesOf(name);
      Verdict verdict = cache.computeIfAbsent(Digests.sha256(file), content -> load(name, file));
      if (cache.size() > CACHED_BOARDS) {
        cache.remove(cache.keySet().iterator().next());
      }
      return verdict;
    } catch (BadPuzzleException unreadable) {
      return new Verdict(null, unreadable.faults());
    }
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
