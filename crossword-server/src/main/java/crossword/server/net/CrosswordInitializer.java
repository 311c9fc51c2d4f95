package crossword.server.net;

import crossword.protocol.FrameCodec;
import crossword.runtime.http.ServerFraming;
import crossword.runtime.http.Site;
import crossword.runtime.net.Deadline;
import crossword.runtime.net.Limits;
import crossword.runtime.net.LingeringClose;
import crossword.runtime.net.RateLimit;
import crossword.runtime.net.SlowReaderGuard;
import io.netty.channel.Channel;
import io.netty.channel.ChannelInitializer;

/** Builds a connection's pipeline, in wire order. */
public final class CrosswordInitializer extends ChannelInitializer<Channel> {
  private final Sessions sessions;
  private final Site site;

  public CrosswordInitializer(Sessions sessions, Site site) {
    this.sessions = sessions;
    this.site = site;
  }

  @Override
  protected void initChannel(Channel channel) {
    channel
        .pipeline()
        .addLast("slow-reader", new SlowReaderGuard())
        .addLast("linger", new LingeringClose())
        .addLast("deadline", new Deadline(Limits.TO_JOIN, "JOIN"))
        .addLast("framer", ServerFraming.byFirstBytes(site))
        .addLast("rate", new RateLimit(sessions.maxRate()))
        .addLast("codec", FrameCodec.SERVER)
        .addLast("session", new JoiningHandler(sessions));
  }
}
