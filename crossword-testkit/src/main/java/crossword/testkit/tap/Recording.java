package crossword.testkit.tap;

import static java.util.concurrent.TimeUnit.MILLISECONDS;

import crossword.puzzle.Puzzle;
import crossword.puzzle.export.IpuzExport;
import crossword.runtime.files.FileFaults;
import crossword.runtime.log.Log;
import io.netty.util.concurrent.DefaultThreadFactory;
import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;

/**
 * Keeps what the tap sees, and keeps a script of it on disk. The file is never written on an event
 * loop.
 */
final class Recording implements Closeable {
  private static final int MOST_BYTES = 8 << 20;
  private static final int BYTES_A_HAPPENING = 64;

  private final ScheduledExecutorService writer =
      Executors.newSingleThreadScheduledExecutor(new DefaultThreadFactory("recording", true));
  private final List<Happening> happenings = new ArrayList<>();
  private final Path file;
  private final Log log;
  private long size;
  private boolean writeIsDue;
  private boolean stopped;

  /**
   * Finds out at once whether the file can be written, and leaves an earlier recording until there
   * is a new one.
   */
  Recording(Path file, Log log) throws IOException {
    this.file = file;
    this.log = log;
    try {
      Files.write(file, new byte[0], StandardOpenOption.CREATE, StandardOpenOption.APPEND);
    } catch (IOException e) {
      throw FileFaults.cannot("write", file, e);
    }
  }

  synchronized void add(Happening happening) {
    if (stopped) {
      return;
    }
    happenings.add(happening);
    size += happening.bytes().length + BYTES_A_HAPPENING;
    if (size > MOST_BYTES) {
      stopped = true;
      log.err(
          "The recording is full at " + (MOST_BYTES >> 20) + " MiB. The tap goes on without it.");
    }
    if (!writeIsDue) {
      writeIsDue = true;
      writer.schedule(this::writeOrComplain, 200, MILLISECONDS);
    }
  }

  synchronized void stop() {
    stopped = true;
  }

  private synchronized List<Happening> takeSnapshot() {
    writeIsDue = false;
    return List.copyOf(happenings);
  }

  private void writeOrComplain() {
    try {
      write();
    } catch (IOException fault) {
      log.err(String.valueOf(fault.getMessage()));
    }
  }

  private void write() throws IOException {
    // Not this object's own lock, for which the event loop would then wait.
    synchronized (writer) {
      List<Happening> seen = takeSnapshot();
      if (seen.isEmpty()) {
        return;
      }
      Messages messages = new Messages(seen);
      Path puzzleFile = file.resolveSibling(file.getFileName() + ".ipuz");
      Optional<Puzzle> puzzle = SeenPuzzle.in(messages.all());
      if (puzzle.isPresent()) {
        FileFaults.write(puzzleFile, IpuzExport.json(puzzle.get()));
      }
      FileFaults.write(
          file,
          RecordedScript.of(
              messages, puzzle.map(seenPuzzle -> String.valueOf(puzzleFile.getFileName()))));
    }
  }

  @Override
  public void close() throws IOException {
    stop();
    writer.shutdown();
    write();
  }
}
