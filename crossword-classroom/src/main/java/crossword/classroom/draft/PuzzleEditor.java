package crossword.classroom.draft;

import crossword.classroom.room.Host;
import crossword.classroom.room.HostCommand;
import crossword.puzzle.library.PuzzleFolder;
import java.util.List;
import java.util.UUID;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import org.jspecify.annotations.Nullable;

/**
 * Applies the host's edits to their library, lays the open puzzle out, and hands it to the room
 * unless it has faults. Layout runs on threads of its own, and a newer edit cancels it. Any thread
 * may call this.
 */
public final class PuzzleEditor {
  private final Library library;
  private final EditRules rules;
  private final Host host;
  private final Executor layouts;
  private LibraryPuzzle open;
  private UUID revision = UUID.randomUUID();
  private CheckedDraft latest;

  /** Null unless a draft is being laid out. */
  private @Nullable Job running;

  /** Completes when the newest draft is stored and the room has its puzzle. */
  private CompletableFuture<Void> ready = CompletableFuture.completedFuture(null);

  private boolean everChecked;

  public PuzzleEditor(Library library, PuzzleFolder folder, Host host, Executor layouts) {
    this.library = library;
    this.host = host;
    this.layouts = layouts;
    rules = new EditRules(library, folder);
    open = library.open();
    latest = CheckedDraft.unchecked(open);
  }

  /** The future completes when this edit's board is ready, or that of an edit that replaced it. */
  public synchronized CompletableFuture<?> edit(List<DraftEdit> edits) {
    LibraryPuzzle next = open;
    for (DraftEdit edit : edits) {
      next = rules.apply(edit, next, latest);
      if (edit instanceof DraftEdit.Delete delete && library.isPlayedNext(delete.id())) {
        host.run(new HostCommand.UsePuzzle(null));
      }
    }
    // Kept before its layout, which opening another puzzle would cancel.
    library.keepOpen(next, open);
    revision = UUID.randomUUID();
    if (everChecked && next.equals(open)) {
      return CompletableFuture.allOf(ready, library.stored());
    }
    everChecked = true;
    LibraryPuzzle earlier = open;
    open = next;
    if (running == null) {
      ready = new CompletableFuture<>();
    }
    running = new Job(next, !library.has(next.id()), earlier, ready);
    layouts.execute(running);
    return ready;
  }

  private final class Job implements Runnable {
    private final LibraryPuzzle toCheck;
    private final boolean isNew;
    private final LibraryPuzzle earlier;
    private final CompletableFuture<Void> done;
    private volatile double progress;

    Job(LibraryPuzzle toCheck, boolean isNew, LibraryPuzzle earlier, CompletableFuture<Void> done) {
      this.toCheck = toCheck;
      this.isNew = isNew;
      this.earlier = earlier;
      this.done = done;
    }

    @Override
    public void run() {
      try {
        // Even if this layout has been cancelled, so that the upload is not lost.
        if (isNew && toCheck.draft().holdsWords()) {
          library.add(toCheck, earlier);
        }
        report(0);
        finish(
            this,
            CheckedDraft.of(toCheck, name -> library.freeName(name, toCheck.id()), this::report));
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
      open = checked.kept();
      revision = UUID.randomUUID();
      library.keepOpen(open, job.toCheck);
      boolean faulty = checked.puzzle() == null && checked.report() != null;
      if (!faulty) {
        library.setPlayedNext(open.id());
      }
      CompletableFuture.allOf(
              library.stored(),
              faulty ? host.view() : host.run(new HostCommand.UsePuzzle(checked.puzzle())))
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

  public Library library() {
    return library;
  }

  /** Returns a text that changes whenever the library or the latest board may have. */
  public synchronized String revision() {
    return revision.toString();
  }
}
