package crossword.arcade.lines;

import crossword.runtime.net.Address;
import crossword.runtime.net.Deadline;
import io.netty.channel.Channel;

/** Someone at the other end of a line. */
public record Caller(Channel channel) {
  public void say(String line) {
    channel.writeAndFlush(line);
  }

  /** Lifts the time limit on introducing oneself. */
  public void admit() {
    channel.eventLoop().execute(() -> Deadline.met(channel));
  }

  public void hangUp() {
    channel.close();
  }

  public String address() {
    return Address.peerOf(channel);
  }
}
