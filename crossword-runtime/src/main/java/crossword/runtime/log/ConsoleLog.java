package crossword.runtime.log;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.concurrent.TimeUnit.MILLISECONDS;
import static java.util.concurrent.TimeUnit.SECONDS;

import crossword.runtime.text.SafeText;
import io.netty.util.concurrent.DefaultThreadFactory;
import java.io.OutputStream;
import java.io.PrintStream;
import java.util.concurrent.Executors;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.ScheduledExecutorService;

/**
 * Prints from a thread of its own, so that a paused terminal or a full pipe never stalls a game.
 * When the backlog is full, lines are left out, and the log says how many.
 */
public final class ConsoleLog implements Log, AutoCloseable {
  private static final int BACKLOG_CHARACTERS = 4 << 20;

  /** More than this in one write means that nobody is reading along. */
  private static final int BUSY_CHARACTERS = 2_000;

  private final ScheduledExecutorService printer =
      Executors.newSingleThreadScheduledExecutor(new DefaultThreadFactory("log", true));
  private final Backlog out;
  private final Backlog err;

  public ConsoleLog(OutputStream out, OutputStream err) {
    this.out = new Backlog(out);
    this.err = new Backlog(err);
  }

  /** Returns a log on standard output and error. Closing it leaves them open. */
  public static ConsoleLog standard() {
    return new ConsoleLog(System.out, System.err);
  }

  @Override
  public void out(String line) {
    out.add(SafeText.of(line));
  }

  /** Prints a line in black on white, whatever colours the terminal has. */
  public void outBlackOnWhite(String line) {
    out.add("\033[38;5;16;48;5;231m" + SafeText.of(line) + "\033[0m");
  }

  @Override
  public void err(String line) {
    err.add(SafeText.of(line));
  }

  /** Prints what is left. */
  @Override
  public void close() {
    printer.shutdown();
    try {
      printer.awaitTermination(2, SECONDS);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
  }

  private final class Backlog {
    private final PrintStream stream;
    private final StringBuilder lines = new StringBuilder();
    private long dropped;
    private boolean busy;

    Backlog(OutputStream stream) {
      this.stream = new PrintStream(stream, false, UTF_8);
    }

    synchronized void add(String line) {
      if (lines.length() > BACKLOG_CHARACTERS) {
        dropped++;
        return;
      }
      if (lines.isEmpty()) {
        try {
          // The wait gathers many lines into one write.
          printer.schedule(this::print, busy ? 50 : 5, MILLISECONDS);
        } catch (RejectedExecutionException closed) {
          return;
        }
      }
      lines.append(line).append(System.lineSeparator());
    }

    private synchronized String take() {
      String text =
          lines
              + (dropped == 0
                  ? ""
                  : "("
                      + dropped
                      + " lines left out: the output was not being read.)"
                      + System.lineSeparator());
      busy = lines.length() > BUSY_CHARACTERS;
      lines.setLength(0);
      dropped = 0;
      return text;
    }

    private void print() {
      try {
        stream.writeBytes(take().getBytes(UTF_8));
        stream.flush();
      } catch (RuntimeException | Error fault) {
        // The executor would hide this, and the log would fall silent for good.
        Thread.currentThread()
            .getUncaughtExceptionHandler()
            .uncaughtException(Thread.currentThread(), fault);
      }
    }
  }
}
