package crossword.client.connection;

import static java.util.concurrent.TimeUnit.NANOSECONDS;
import static java.util.concurrent.TimeUnit.SECONDS;

import crossword.protocol.ClientFrame;
import crossword.protocol.ErrorCode;
import crossword.protocol.FrameCodec;
import crossword.protocol.Framing;
import crossword.protocol.ServerFrame;
import crossword.runtime.net.Address;
import crossword.runtime.net.Limits;
import crossword.runtime.net.Transport;
import io.netty.channel.Channel;
import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.ChannelPipeline;
import io.netty.channel.EventLoopGroup;
import io.netty.channel.SimpleChannelInboundHandler;
import io.netty.handler.codec.DecoderException;
import io.netty.handler.timeout.IdleStateEvent;
import io.netty.handler.timeout.IdleStateHandler;
import java.io.IOException;
import java.util.concurrent.Future;
import java.util.function.Consumer;

/** One connection to the server. What arrives on it becomes {@link Event}s. */
public final class ServerConnection {
  private static final int PING_SECONDS = 4;
  private static final int SILENT_SECONDS = 10;

  /** Piped answers come without any delay. Spacing them keeps under the server's rate limit. */
  private static final long NANOS_BETWEEN_FRAMES =
      SECONDS.toNanos(1) * 5 / 4 / Limits.FRAMES_A_SECOND;

  private final Channel channel;
  private long earliestNextSend;

  private ServerConnection(Channel channel) {
    this.channel = channel;
    earliestNextSend = channel.eventLoop().ticker().nanoTime();
  }

  /** Connects, or throws with a cause that a player can read. */
  public static ServerConnection open(
      EventLoopGroup loops, Address server, Framing framing, Consumer<Event> events)
      throws IOException {
    return new ServerConnection(
        Transport.dial(loops, server, pipeline -> build(pipeline, server, framing, events)));
  }

  static void build(
      ChannelPipeline pipeline, Address server, Framing framing, Consumer<Event> events) {
    framing.addToClient(pipeline, server.toString());
    pipeline.addLast("codec", FrameCodec.CLIENT).addLast("events", new EventHandler(events));
  }

  /** Sends a frame. Only the console thread calls this. */
  public void send(ClientFrame frame) {
    long now = channel.eventLoop().ticker().nanoTime();
    long wait = Math.max(0, earliestNextSend - now);
    earliestNextSend = now + wait + NANOS_BETWEEN_FRAMES;
    channel.eventLoop().schedule(() -> channel.writeAndFlush(frame), wait, NANOSECONDS);
  }

  /** Sends a frame that ends the connection, and waits a moment for the server to take note. */
  public void sendLast(ClientFrame frame) {
    send(frame);
    channel.closeFuture().awaitUninterruptibly(1, SECONDS);
  }

  private static final class EventHandler extends SimpleChannelInboundHandler<ServerFrame> {
    private final Consumer<Event> events;

    EventHandler(Consumer<Event> events) {
      this.events = events;
    }

    @Override
    protected void channelRead0(ChannelHandlerContext context, ServerFrame frame) {
      if (frame instanceof ServerFrame.Lobby
          && context.pipeline().get(IdleStateHandler.class) == null) {
        // When wifi drops, no close arrives. Only a PING that gets no answer shows it.
        context.pipeline().addFirst("silence", new IdleStateHandler(SILENT_SECONDS, 0, 0));
        Future<?> pings =
            context
                .executor()
                .scheduleAtFixedRate(
                    () -> context.writeAndFlush(new ClientFrame.Ping()), 0, PING_SECONDS, SECONDS);
        context.channel().closeFuture().addListener(closed -> pings.cancel(false));
      }
      if (!(frame instanceof ServerFrame.Pong)) {
        events.accept(new Event.Received(frame));
      }
    }

    @Override
    public void userEventTriggered(ChannelHandlerContext context, Object event) {
      if (event instanceof IdleStateEvent) {
        // Closing from the first handler skips WebSocket's closing message, which could not be
        // sent.
        context.pipeline().firstContext().close();
      }
    }

    @Override
    public void exceptionCaught(ChannelHandlerContext context, Throwable fault) {
      if (fault instanceof DecoderException) {
        events.accept(
            new Event.Received(
                ErrorCode.SERVER_ERROR.frame(
                    "That is not a crossword server: what it sent is no frame.")));
      }
      context.close();
    }

    @Override
    public void channelInactive(ChannelHandlerContext context) {
      events.accept(new Event.Lost());
    }
  }
}
