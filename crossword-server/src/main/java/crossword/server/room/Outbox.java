package crossword.server.room;

import crossword.protocol.FrameJson;
import crossword.protocol.ServerFrame;
import crossword.server.journal.Change;
import crossword.server.journal.Journal;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.concurrent.Executor;
import org.jspecify.annotations.Nullable;

/**
 * The one ordered way out of a room. Whatever is sent after a commit waits until that commit is
 * safe, so nobody is told of anything that a crash could take back.
 *
 * <pre>
 * commit(move)  RESULT  BOARD  then(open the next turn)  ERROR
 *      ^ the rest waits here until the journal answers
 * </pre>
 */
final class Outbox {
  private static final Runnable COMMIT = () -> {};

  private final Journal journal;
  private final Executor loop;
  private final Runnable lost;
  private final Deque<Runnable> held = new ArrayDeque<>(4);
  private final List<Visitor> unflushed = new ArrayList<>();
  private boolean broken;

  /** {@code lost} runs if a commit fails, after everything that waited for it has been dropped. */
  Outbox(Journal journal, Executor loop, Runnable lost) {
    this.journal = journal;
    this.loop = loop;
    this.lost = lost;
  }

  void send(Visitor to, ServerFrame frame) {
    send(to, FrameJson.write(frame));
  }

  void send(Visitor to, byte[] frame) {
    enqueue(to, frame);
  }

  void close(Visitor to) {
    enqueue(to, null);
  }

  private void enqueue(Visitor to, byte @Nullable [] frame) {
    if (held.isEmpty()) {
      stage(to, frame);
    } else {
      held.add(() -> stage(to, frame));
    }
  }

  private void stage(Visitor to, byte @Nullable [] frame) {
    if (to.stage(frame)) {
      unflushed.add(to);
    }
  }

  /** Runs a step once every commit so far is safe. */
  void then(Runnable step) {
    if (held.isEmpty()) {
      step.run();
    } else {
      held.add(step);
    }
  }

  void commit(List<Change> changes) {
    if (!Journal.NONE.equals(journal) && !broken) {
      held.add(COMMIT);
      journal.write(changes, safe -> loop.execute(safe ? this::release : this::abandon));
    }
  }

  private void release() {
    held.poll();
    while (!held.isEmpty() && !COMMIT.equals(held.peek())) {
      held.remove().run();
    }
  }

  private void abandon() {
    if (!broken) {
      broken = true;
      held.clear();
      lost.run();
    }
  }

  boolean broken() {
    return broken;
  }

  void flush() {
    for (int i = 0; i < unflushed.size(); i++) {
      unflushed.get(i).flush();
    }
    unflushed.clear();
  }
}
