package crossword.arcade.lines;

import static java.util.concurrent.TimeUnit.MILLISECONDS;

import crossword.runtime.net.Address;
import crossword.runtime.net.Deadline;
import io.netty.channel.Channel;
import io.netty.util.concurrent.EventExecutor;
import org.jspecify.annotations.Nullable;

/**
 * Someone at the other end of a line. Only the game's event loop uses it.
 *
 * <p>Lines are gathered and written together. In a game where everyone hears of everyone, a write
 * for each line would be all that the server did.
 */
public final class Caller {
  private static final int WRITE_AT_CHARACTERS = 8192;

  private final Channel channel;
  private final EventExecutor loop;
  private final String lineEnd;
  private @Nullable StringBuilder unwritten;
  private boolean writeQueued;
  private boolean writeScheduled;

  Caller(Channel channel, EventExecutor loop, String lineEnd) {
    this.channel = channel;
    this.loop = loop;
    this.lineEnd = lineEnd;
  }

  /** Sends a line, and any before it, as soon as the loop has dealt with the waiting input. */
  public void say(String line) {
    add(line);
    if (!writeQueued) {
      writeQueued = true;
      loop.execute(
          () -> {
            writeQueued = false;
            write();
          });
    }
  }

  /** Sends a line after a delay at most, together with whatever else is said until then. */
  public void sayWithin(long millis, String line) {
    add(line);
    if (!writeScheduled) {
      writeScheduled = true;
      loop.schedule(
          () -> {
            writeScheduled = false;
            write();
          },
          millis,
          MILLISECONDS);
    }
  }

  private void add(String line) {
    if (channel.isActive()) {
      // The framer ends the last line.
      unwritten =
          unwritten == null ? new StringBuilder(line) : unwritten.append(lineEnd).append(line);
      if (unwritten.length() >= WRITE_AT_CHARACTERS) {
        write();
      }
    }
  }

  private void write() {
    if (unwritten != null) {
      String lines = unwritten.toString();
      unwritten = null;
      channel.writeAndFlush(lines);
    }
  }

  /** Lifts the time limit on introducing oneself. */
  public void admit() {
    channel.eventLoop().execute(() -> Deadline.met(channel));
  }

  public void hangUp() {
    write();
    channel.close();
  }

  public String address() {
    return Address.peerOf(channel);
  }
}
