package crossword.classroom.draft;

import static java.util.Objects.requireNonNullElse;

import crossword.classroom.room.Host;
import crossword.classroom.room.HostCommand;
import crossword.puzzle.BadPuzzleException;
import crossword.puzzle.Remarks;
import crossword.puzzle.library.PuzzleFolder;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;

/**
 * Applies the host's edits to their draft, lays it out, stores it, and hands the puzzle to the
 * room.
 */
public final class PuzzleEditor {
  private static final String DOCUMENT = "puzzle-draft";

  private final Documents documents;
  private final PuzzleFolder folder;
  private final Host host;
  private final Executor worker;
  private volatile CheckedDraft latest;

  /** {@code worker} must run one task at a time. */
  public PuzzleEditor(Documents documents, PuzzleFolder folder, Host host, Executor worker)
      throws IOException {
    this.documents = documents;
    this.folder = folder;
    this.host = host;
    this.worker = worker;
    latest =
        CheckedDraft.unchecked(
            documents.read(DOCUMENT, PuzzleDraft.class).orElse(PuzzleDraft.NONE));
  }

  /** The future completes once the draft is stored and the room has its puzzle. */
  public CompletableFuture<?> edit(List<DraftEdit> edits) {
    return CompletableFuture.supplyAsync(
            () -> {
              PuzzleDraft draft = latest.draft();
              for (DraftEdit edit : edits) {
                draft = apply(edit, draft);
              }
              latest = CheckedDraft.of(draft);
              return CompletableFuture.allOf(
                  documents.write(DOCUMENT, draft),
                  host.run(new HostCommand.UsePuzzle(latest.puzzle())));
            },
            worker)
        .thenCompose(stored -> stored);
  }

  /** Returns a future that completes when every edit so far has reached the room. */
  public CompletableFuture<?> ready() {
    return CompletableFuture.runAsync(() -> {}, worker);
  }

  public CheckedDraft latest() {
    return latest;
  }

  private PuzzleDraft apply(DraftEdit edit, PuzzleDraft draft) {
    if (edit instanceof DraftEdit.Upload upload) {
      return draft.withFile(upload.name(), upload.file());
    } else if (edit instanceof DraftEdit.Pick pick) {
      return draft.withFile(pick.name(), readFromFolder(pick.name()));
    } else if (edit instanceof DraftEdit.SwapColumns) {
      return draft.withColumnsSwapped();
    } else if (edit instanceof DraftEdit.SetLanguage set) {
      return draft.withLanguage(requireNonNullElse(set.language().tag(), ""));
    } else if (edit instanceof DraftEdit.SetEncoding set) {
      return draft.withEncoding(requireNonNullElse(set.encoding(), ""));
    } else if (edit instanceof DraftEdit.Shuffle shuffle) {
      return draft.withSeed(requireNonNullElse(shuffle.seed(), draft.seed() + 1));
    } else if (edit instanceof DraftEdit.LeaveOutUnplaced) {
      return draft.leavingOut(latest.unplaced());
    }
    throw new IllegalStateException("No case for " + edit);
  }

  private ByteBuffer readFromFolder(String name) {
    try {
      if (!folder.names().contains(name)) {
        throw new IllegalArgumentException("There is no puzzle " + Remarks.quote(name) + ".");
      }
      return ByteBuffer.wrap(folder.bytesOf(name));
    } catch (IOException | BadPuzzleException unreadable) {
      throw new IllegalArgumentException(unreadable.getMessage(), unreadable);
    }
  }
}
