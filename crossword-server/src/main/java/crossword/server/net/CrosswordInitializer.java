package crossword.server.net;

import crossword.protocol.FrameCodec;
import crossword.runtime.http.ServerFraming;
import crossword.runtime.http.Site;
import crossword.runtime.net.BufferBudget;
import crossword.runtime.net.BufferGuard;
import crossword.runtime.net.Deadline;
import crossword.runtime.net.Limits;
import crossword.runtime.net.LingeringClose;
import crossword.runtime.net.OtherProtocol;
import crossword.runtime.net.RateLimit;
import crossword.server.room.RoomDirectory;
import io.netty.channel.Channel;
import io.netty.channel.ChannelInitializer;
import java.util.List;

/**
 * Builds the pipeline of each new connection. Input passes through the handlers from the top of the
 * list to the bottom, and output from the bottom to the top.
 *
 * <pre>
 *            in                                      out
 * socket     7B 22 74 79 ... 7D 0A                   7B 22 74 79 ... 7D 0A
 * framer     {"type":"GUESS",...}                    {"type":"RESULT",...}
 * codec      new ClientFrame.Guess(...)              new ServerFrame.Result(...)
 * session    hands the move to the game   -------&gt;   the room writes its answer
 * </pre>
 *
 * Three things change later. The framer is chosen by the client's first bytes. The first PING adds
 * a "silence" timer before the codec. JOIN removes the deadline and replaces the session's handler.
 */
public final class CrosswordInitializer extends ChannelInitializer<Channel> {
  private final RoomDirectory directory;
  private final Site pages;
  private final List<OtherProtocol> others;
  private final int maxRate;
  private final BufferBudget budget;

  /** {@code maxRate} is the frames a second that one client may send, or 0 for any number. */
  public CrosswordInitializer(
      RoomDirectory directory,
      Site pages,
      List<OtherProtocol> others,
      int maxRate,
      BufferBudget budget) {
    this.directory = directory;
    this.pages = pages;
    this.others = others;
    this.maxRate = maxRate;
    this.budget = budget;
  }

  @Override
  protected void initChannel(Channel channel) {
    BufferGuard buffers = new BufferGuard(budget, channel);
    channel
        .pipeline()
        .addLast("buffers", buffers)
        .addLast("linger", LingeringClose.alsoAtTheEndOfInput())
        .addLast("deadline", new Deadline(Limits.TO_JOIN, "JOIN"))
        .addLast("framer", ServerFraming.byFirstBytes(pages, others))
        .addLast("counter", buffers.messageCounter())
        .addLast("rate", new RateLimit(maxRate))
        .addLast("codec", FrameCodec.SERVER)
        .addLast("session", new JoiningHandler(directory));
  }
}
