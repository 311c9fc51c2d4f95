package crossword.arcade.lines;

import crossword.runtime.net.Address;
import crossword.runtime.net.Deadline;
import io.netty.channel.Channel;
import java.util.concurrent.Executor;
import org.jspecify.annotations.Nullable;

/**
 * Someone at the other end of a line. Only the game's event loop uses it.
 *
 * <p>Lines are gathered, and written once the loop has dealt with all the input that is waiting. In
 * a game where everyone hears of everyone, a write for each line would be all that the server did.
 */
public final class Caller {
  private static final int WRITE_AT_CHARACTERS = 4096;

  private final Channel channel;
  private final Executor loop;
  private final String lineEnd;
  private @Nullable StringBuilder unwritten;
  private boolean writeQueued;

  Caller(Channel channel, Executor loop, String lineEnd) {
    this.channel = channel;
    this.loop = loop;
    this.lineEnd = lineEnd;
  }

  public void say(String line) {
    if (!channel.isActive()) {
      return;
    }
    // The framer ends the last line.
    unwritten =
        unwritten == null ? new StringBuilder(line) : unwritten.append(lineEnd).append(line);
    if (unwritten.length() >= WRITE_AT_CHARACTERS) {
      write();
    } else if (!writeQueued) {
      writeQueued = true;
      loop.execute(
          () -> {
            writeQueued = false;
            write();
          });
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
