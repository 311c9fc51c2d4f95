package crossword.classroom.draft;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.toSet;

import crossword.puzzle.Puzzle;
import crossword.server.store.Archive;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;

/**
 * The host's puzzles, each a document of the data file, and which of them is open. Any thread may
 * call this.
 */
public final class Library {
  private static final String PUZZLE = "puzzle/";
  private static final String OPEN = "open-puzzle";

  /** The one puzzle that a format 1 file kept. */
  private static final String ONLY_DRAFT = "puzzle-draft";

  private final Documents documents;
  private final TreeMap<Long, LibraryPuzzle> puzzles = new TreeMap<>();

  /** Those that can be brought back, latest first. They last until the server stops. */
  private final Deque<LibraryPuzzle> deleted = new ArrayDeque<>();

  private long lastId;
  private @Nullable Long openId;
  private CompletableFuture<?> stored = CompletableFuture.completedFuture(null);

  public Library(Documents documents) throws IOException {
    this.documents = documents;
    for (String name : documents.names()) {
      if (name.startsWith(PUZZLE)) {
        documents
            .read(name, LibraryPuzzle.class)
            .ifPresent(puzzle -> puzzles.put(puzzle.id(), puzzle));
      }
    }
    lastId = puzzles.isEmpty() ? 0 : puzzles.lastKey();
    openId = documents.read(OPEN, Long.class).orElse(null);
  }

  /** Gives a data file that has no library yet one, made of its boards and its draft. */
  public synchronized void fillIfNew(Path data) throws IOException {
    if (openId != null) {
      return;
    }
    for (Puzzle board : Archive.boards(data)) {
      String name = freeName(requireNonNullElse(board.heading().title(), "Earlier board"), 0);
      puzzles.put(
          ++lastId,
          new LibraryPuzzle(
              lastId, name, board.entries().size(), false, PuzzleDraft.of(board), null));
    }
    openId = 0L;
    PuzzleDraft draft = documents.read(ONLY_DRAFT, PuzzleDraft.class).orElse(PuzzleDraft.NONE);
    if (!draft.name().isEmpty()) {
      openId = ++lastId;
      puzzles.put(openId, new LibraryPuzzle(openId, "", null, false, draft, null));
    }
    Map<String, Object> all = new HashMap<>(Map.of(OPEN, openId));
    puzzles.forEach((id, puzzle) -> all.put(PUZZLE + id, puzzle));
    stored = documents.write(all, List.of(ONLY_DRAFT));
  }

  /** Returns the newest first. */
  public synchronized List<LibraryPuzzle> all() {
    return List.copyOf(puzzles.descendingMap().values());
  }

  synchronized LibraryPuzzle get(long id) {
    LibraryPuzzle puzzle = puzzles.get(id);
    if (puzzle == null) {
      throw new IllegalArgumentException("That puzzle is no longer in the library.");
    }
    return puzzle;
  }

  synchronized LibraryPuzzle open() {
    return puzzles.getOrDefault(requireNonNullElse(openId, 0L), LibraryPuzzle.NONE);
  }

  synchronized long newId() {
    return ++lastId;
  }

  /** Keeps a puzzle, as the open one. */
  synchronized void keepOpen(LibraryPuzzle puzzle) {
    Map<String, Object> changed = new HashMap<>();
    if (puzzle.id() != LibraryPuzzle.NONE.id()
        && !puzzle.equals(puzzles.put(puzzle.id(), puzzle))) {
      changed.put(PUZZLE + puzzle.id(), puzzle);
    }
    if (!Objects.equals(openId, puzzle.id())) {
      openId = puzzle.id();
      changed.put(OPEN, openId);
    }
    if (!changed.isEmpty()) {
      stored = documents.write(changed, List.of());
    }
  }

  synchronized void delete(long id) {
    deleted.push(get(id));
    puzzles.remove(id);
    stored = documents.write(Map.of(), List.of(PUZZLE + id));
  }

  public synchronized Optional<LibraryPuzzle> lastDeleted() {
    return Optional.ofNullable(deleted.peek());
  }

  /** Returns the puzzle that was deleted last, for the caller to keep again. */
  synchronized LibraryPuzzle takeDeleted() {
    if (deleted.isEmpty()) {
      throw new IllegalArgumentException("No puzzle has been deleted.");
    }
    LibraryPuzzle puzzle = deleted.pop();
    return puzzle.withName(freeName(puzzle.name(), puzzle.id()));
  }

  /** Adds a number to a name that a puzzle other than {@code ownId} has. */
  synchronized String freeName(String wanted, long ownId) {
    Set<String> taken =
        puzzles.values().stream()
            .filter(other -> other.id() != ownId)
            .map(LibraryPuzzle::name)
            .collect(toSet());
    String name = wanted;
    for (int number = 2; !name.isEmpty() && taken.contains(name); number++) {
      name = wanted + " " + number;
    }
    return name;
  }

  /** Returns a future that completes when every change so far is in the data file. */
  synchronized CompletableFuture<?> stored() {
    return stored;
  }
}
