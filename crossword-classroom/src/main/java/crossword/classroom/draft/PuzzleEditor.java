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
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import org.jspecify.annotations.Nullable;

/**
 * Applies the host's edits to their draft, lays it out, stores it, and hands the puzzle to the
 * room. Layout runs on threads of its own, and a newer edit cancels it. Any thread may call this.
 */
public final class PuzzleEditor {
  private static final String DOCUMENT = "puzzle-draft";

  private final Documents documents;
  private final PuzzleFolder folder;
  private final Host host;
  private final Executor layouts;
  private PuzzleDraft draft;
  private CheckedDraft latest;

  /** Null unless a draft is being laid out. */
  private @Nullable Job running;

  /** Completes when the newest draft is stored and the room has its puzzle. */
  private CompletableFuture<Void> ready = CompletableFuture.completedFuture(null);

  private boolean everChecked;

  public PuzzleEditor(Documents documents, PuzzleFolder folder, Host host, Executor layouts)
      throws IOException {
    this.documents = documents;
    this.folder = folder;
    this.host = host;
    this.layouts = layouts;
    draft = documents.read(DOCUMENT, PuzzleDraft.class).orElse(PuzzleDraft.NONE);
    latest = CheckedDraft.unchecked(draft);
  }

  /** The future completes when this edit's board is ready, or that of an edit that replaced it. */
  public synchronized CompletableFuture<?> edit(List<DraftEdit> edits) {
    PuzzleDraft next = draft;
    for (DraftEdit edit : edits) {
      next = apply(edit, next);
    }
    if (everChecked && next.equals(draft)) {
      return ready;
    }
    everChecked = true;
    draft = next;
    if (running == null) {
      ready = new CompletableFuture<>();
    }
    running = new Job(next, ready);
    layouts.execute(running);
    return ready;
  }

  private final class Job implements Runnable {
    private final PuzzleDraft toCheck;
    private final CompletableFuture<Void> done;
    private volatile double progress;

    Job(PuzzleDraft toCheck, CompletableFuture<Void> done) {
      this.toCheck = toCheck;
      this.done = done;
    }

    @Override
    public void run() {
      try {
        report(0);
        finish(this, CheckedDraft.of(toCheck, this::report));
      } catch (CancellationException replaced) {
        // The job that replaced this one completes the same future.
      }
    }

    private void report(double share) {
      if (!isRunning(this)) {
        throw new CancellationException();
      }
      progress = share;
    }
  }

  private synchronized boolean isRunning(Job job) {
    return job.equals(running);
  }

  private synchronized void finish(Job job, CheckedDraft checked) {
    if (isRunning(job)) {
      running = null;
      latest = checked;
      CompletableFuture.allOf(
              documents.write(DOCUMENT, checked.draft()),
              host.run(new HostCommand.UsePuzzle(checked.puzzle())))
          .whenComplete(
              (stored, fault) -> {
                if (fault == null) {
                  job.done.complete(null);
                } else {
                  job.done.completeExceptionally(fault);
                }
              });
    }
  }

  /** Returns a future that completes when every edit so far has reached the room. */
  public synchronized CompletableFuture<?> ready() {
    return ready;
  }

  /** Returns how much of the running layout is done, from 0 to 1, or null if none is running. */
  public synchronized @Nullable Double progress() {
    return running == null ? null : running.progress;
  }

  /** Returns the last draft whose layout finished. */
  public synchronized CheckedDraft latest() {
    return latest;
  }

  private PuzzleDraft apply(DraftEdit edit, PuzzleDraft before) {
    if (edit instanceof DraftEdit.Upload upload) {
      return before.withFile(upload.name(), upload.file());
    } else if (edit instanceof DraftEdit.Pick pick) {
      return before.withFile(pick.name(), readFromFolder(pick.name()));
    } else if (edit instanceof DraftEdit.SwapColumns) {
      return before.withColumnsSwapped();
    } else if (edit instanceof DraftEdit.SetLanguage set) {
      return before.withLanguage(requireNonNullElse(set.language().tag(), ""));
    } else if (edit instanceof DraftEdit.SetEncoding set) {
      return before.withEncoding(requireNonNullElse(set.encoding(), ""));
    } else if (edit instanceof DraftEdit.SetAccents set) {
      return before.withAccents(set.accents());
    } else if (edit instanceof DraftEdit.SetColumns set) {
      return before.withColumns(set.columns());
    } else if (edit instanceof DraftEdit.SetDrawn set) {
      return before.withList(before.list().withPick(set.count()));
    } else if (edit instanceof DraftEdit.SetApart set) {
      return before.withList(before.list().withApart(set.apart()));
    } else if (edit instanceof DraftEdit.Shuffle shuffle) {
      return before.withSeed(requireNonNullElse(shuffle.seed(), before.seed() + 1));
    } else if (edit instanceof DraftEdit.SetEffort set) {
      return before.withEffort(set.effort());
    } else if (edit instanceof DraftEdit.LeaveOutUnplaced) {
      // The lines of an older file mean nothing in this one.
      return before.equals(latest.draft()) ? before.leavingOut(latest.unplaced()) : before;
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
