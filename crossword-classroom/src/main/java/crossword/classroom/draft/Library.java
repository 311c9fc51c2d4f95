package crossword.classroom.draft;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.toSet;

import com.fasterxml.jackson.databind.JsonNode;
import crossword.puzzle.Puzzle;
import crossword.server.store.Archive;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/**
 * The host's puzzles, each a document of the data file, and which of them is open. Only their list
 * is in memory, so a method that returns a puzzle reads the disk. Any thread but an event loop may
 * call this.
 */
public final class Library {

  static final int MOST_PUZZLES = 1_000;
  static final long MOST_BYTES = 256L << 20;
  private static final int DELETIONS_KEPT = 10;

  private static final String PUZZLE = "puzzle/";
  private static final String DELETED = "deleted-puzzle/";
  private static final String OPEN = "open-puzzle";
  private static final String PLAYED_NEXT = "next-puzzle";

  /** The one puzzle that a format 1 file kept. */
  private static final String ONLY_DRAFT = "puzzle-draft";

  /** A puzzle in the list, without its file. {@code bytes} is about what it takes on the disk. */
  public record Listed(long id, String name, String file, @Nullable Integer words, long bytes) {
    public String shownName() {
      return name.isEmpty() ? file : name;
    }
  }

  private final Documents documents;
  private final TreeMap<Long, Listed> puzzles = new TreeMap<>();

  /** Those that can be brought back, by the order of their deletion. */
  private final TreeMap<Long, Listed> deleted = new TreeMap<>();

  /** By document, the puzzles that are on their way to the disk. */
  private final Map<String, LibraryPuzzle> unwritten = new ConcurrentHashMap<>();

  private long lastId;
  private @Nullable Long openId;
  private long playedNextId;
  private CompletableFuture<?> stored = CompletableFuture.completedFuture(null);

  public Library(Documents documents) throws IOException {
    this.documents = documents;
    list(PUZZLE, puzzles);
    list(DELETED, deleted);
    openId = documents.read(OPEN, Long.class).orElse(null);
    playedNextId = documents.read(PLAYED_NEXT, Long.class).orElse(requireNonNullElse(openId, 0L));
  }

  private void list(String prefix, Map<Long, Listed> into) throws IOException {
    for (Documents.Outline outline :
        documents.outlines(prefix, "$.id", "$.name", "$.draft.name", "$.words")) {
      List<JsonNode> fields = outline.fields();
      Integer words = fields.get(3).isNull() ? null : fields.get(3).asInt();
      Listed listed =
          new Listed(
              fields.get(0).asLong(),
              fields.get(1).asText(),
              fields.get(2).asText(),
              words,
              outline.length());
      into.put(Long.valueOf(outline.name().substring(prefix.length())), listed);
      lastId = Math.max(lastId, listed.id());
    }
  }

  private static Listed listed(LibraryPuzzle puzzle) {
    return new Listed(
        puzzle.id(), puzzle.name(), puzzle.draft().name(), puzzle.words(), bytesOf(puzzle));
  }

  /** Its file is stored in Base64. */
  private static long bytesOf(LibraryPuzzle puzzle) {
    return puzzle.draft().file().remaining() * 4L / 3
        + (puzzle.board() == null ? 0 : puzzle.board().json().length());
  }

  /** Gives a data file that has no library yet one, made of its boards and its draft. */
  public synchronized void fillIfNew(Path data) throws IOException {
    if (openId != null) {
      return;
    }
    Map<String, Object> all = new HashMap<>();
    for (Puzzle board : Archive.boards(data)) {
      String name = freeName(requireNonNullElse(board.heading().title(), "Earlier board"), 0);
      put(
          new LibraryPuzzle(
              ++lastId, name, board.entries().size(), false, PuzzleDraft.of(board), null),
          all);
    }
    openId = 0L;
    PuzzleDraft draft = documents.read(ONLY_DRAFT, PuzzleDraft.class).orElse(PuzzleDraft.NONE);
    if (!draft.name().isEmpty()) {
      openId = ++lastId;
      put(new LibraryPuzzle(openId, "", null, false, draft, null), all);
    }
    all.put(OPEN, openId);
    write(all, List.of(ONLY_DRAFT));
  }

  private void put(LibraryPuzzle puzzle, Map<String, Object> changes) {
    puzzles.put(puzzle.id(), listed(puzzle));
    changes.put(PUZZLE + puzzle.id(), puzzle);
  }

  private void write(Map<String, Object> values, List<String> gone) {
    values.forEach(
        (name, value) -> {
          if (value instanceof LibraryPuzzle puzzle) {
            unwritten.put(name, puzzle);
          }
        });
    stored = documents.write(values, gone).thenRun(() -> values.forEach(unwritten::remove));
  }

  private LibraryPuzzle read(String document) {
    LibraryPuzzle puzzle = unwritten.get(document);
    try {
      return puzzle != null ? puzzle : documents.read(document, LibraryPuzzle.class).orElseThrow();
    } catch (IOException unreadable) {
      throw new UncheckedIOException(unreadable);
    }
  }

  /** Returns the newest first. */
  public synchronized List<Listed> all() {
    return List.copyOf(puzzles.descendingMap().values());
  }

  synchronized boolean has(long id) {
    return puzzles.containsKey(id);
  }

  synchronized LibraryPuzzle get(long id) {
    if (!has(id)) {
      throw new IllegalArgumentException("That puzzle is no longer in the library.");
    }
    return read(PUZZLE + id);
  }

  synchronized LibraryPuzzle open() {
    return openId != null && has(openId) ? get(openId) : LibraryPuzzle.NONE;
  }

  /** Returns the puzzle that was made of this very file, if there is one. */
  synchronized Optional<LibraryPuzzle> madeOf(String name, ByteBuffer file) {
    return all().stream()
        .filter(each -> each.file().equals(name) && each.bytes() >= file.remaining())
        .map(each -> get(each.id()))
        .filter(kept -> kept.draft().file().equals(file))
        .findFirst();
  }

  /**
   * Returns the id for a new puzzle with a file of this size, or refuses it if there is no room.
   */
  synchronized long newId(int fileBytes) {
    if (puzzles.size() >= MOST_PUZZLES
        || puzzles.values().stream().mapToLong(Listed::bytes).sum() + fileBytes > MOST_BYTES) {
      throw new IllegalArgumentException(
          "The library is full: it holds "
              + MOST_PUZZLES
              + " puzzles, or "
              + (MOST_BYTES >> 20)
              + " MiB. Delete some first.");
    }
    try {
      // A write that fails stops the server. This one goes into the log and the file, twice.
      if (documents.freeBytes() < 6L * fileBytes + (1 << 20)) {
        throw new IOException(
            "The disk is too full to keep this puzzle. Free some space, and try again.");
      }
    } catch (IOException full) {
      throw new UncheckedIOException(full);
    }
    return ++lastId;
  }

  /**
   * Adds a puzzle, unless a later form of it is here already. It replaces a failed try at the same
   * file.
   */
  synchronized void add(LibraryPuzzle puzzle, LibraryPuzzle earlier) {
    if (!has(puzzle.id())) {
      Map<String, Object> changed = new HashMap<>();
      put(puzzle, changed);
      boolean replaces = earlier.isFailedTryAt(puzzle) && puzzles.remove(earlier.id()) != null;
      write(changed, replaces ? List.of(PUZZLE + earlier.id()) : List.of());
    }
  }

  /** Makes a puzzle the open one, and keeps it if it is not as it was {@code before}. */
  synchronized void keepOpen(LibraryPuzzle puzzle, LibraryPuzzle before) {
    Map<String, Object> changed = new HashMap<>();
    if (has(puzzle.id()) && !puzzle.equals(before)) {
      put(puzzle, changed);
    }
    if (!Objects.equals(openId, puzzle.id())
        && (has(puzzle.id()) || puzzle.id() == LibraryPuzzle.NONE.id())) {
      openId = puzzle.id();
      changed.put(OPEN, openId);
    }
    if (!changed.isEmpty()) {
      write(changed, List.of());
    }
  }

  synchronized boolean isPlayedNext(long id) {
    return id == playedNextId;
  }

  /** Notes which puzzle the room has been given. */
  synchronized void setPlayedNext(long id) {
    if (id != playedNextId) {
      playedNextId = id;
      write(Map.of(PLAYED_NEXT, id), List.of());
    }
  }

  synchronized void delete(long id) {
    LibraryPuzzle puzzle = get(id);
    long place = deleted.isEmpty() ? 1 : deleted.lastKey() + 1;
    deleted.put(place, requireNonNull(puzzles.remove(id)));
    List<String> gone = new ArrayList<>(List.of(PUZZLE + id));
    if (deleted.size() > DELETIONS_KEPT) {
      gone.add(DELETED + deleted.pollFirstEntry().getKey());
    }
    write(Map.of(DELETED + place, puzzle), gone);
  }

  public synchronized Optional<Listed> lastDeleted() {
    return Optional.ofNullable(deleted.lastEntry()).map(Map.Entry::getValue);
  }

  /** Brings back the puzzle that was deleted last. */
  synchronized LibraryPuzzle undelete() {
    if (deleted.isEmpty()) {
      throw new IllegalArgumentException("No puzzle has been deleted.");
    }
    String document = DELETED + deleted.lastKey();
    LibraryPuzzle gone = read(document);
    LibraryPuzzle back = gone.withName(freeName(gone.name(), gone.id()));
    deleted.pollLastEntry();
    Map<String, Object> changed = new HashMap<>();
    put(back, changed);
    write(changed, List.of(document));
    return back;
  }

  /** Adds a number to a name that a puzzle other than {@code ownId} has. */
  synchronized String freeName(String wanted, long ownId) {
    Set<String> taken =
        puzzles.values().stream()
            .filter(other -> other.id() != ownId)
            .map(Listed::name)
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
