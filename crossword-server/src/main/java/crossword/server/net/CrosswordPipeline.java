package crossword.server.net;

import crossword.protocol.FrameCodec;
import crossword.runtime.http.SharedPort;
import crossword.runtime.http.Site;
import crossword.runtime.net.Deadline;
import crossword.runtime.net.Limits;
import crossword.runtime.net.RateLimit;
import io.netty.channel.ChannelPipeline;
import java.util.function.Consumer;

/**
 * Builds a connection's pipeline, in wire order. The first bytes pick the framer; the rest is the
 * same.
 */
public final class CrosswordPipeline implements Consumer<ChannelPipeline> {
  private final Sessions sessions;
  private final Site site;

  public CrosswordPipeline(Sessions sessions, Site site) {
    this.sessions = sessions;
    this.site = site;
  }

  @Override
  public void accept(ChannelPipeline pipeline) {
    pipeline
        .addLast("deadline", new Deadline(Limits.TO_JOIN, "JOIN"))
        .addLast("switch", SharedPort.framings(site, this::addSession));
  }

  private void addSession(ChannelPipeline pipeline) {
    pipeline
        .addLast("rate", new RateLimit(sessions.maxRate()))
        .addLast("codec", FrameCodec.SERVER)
        .addLast("session", new JoiningHandler(sessions));
  }
}
