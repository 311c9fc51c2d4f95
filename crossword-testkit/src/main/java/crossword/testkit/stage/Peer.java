package crossword.testkit.stage;

import static java.nio.charset.StandardCharsets.UTF_8;

import crossword.protocol.wire.WebSocketFramer;
import io.netty.buffer.ByteBuf;
import io.netty.buffer.ByteBufUtil;
import io.netty.buffer.Unpooled;
import io.netty.channel.Channel;
import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.ChannelOutboundHandlerAdapter;
import io.netty.channel.ChannelPromise;
import io.netty.channel.SimpleChannelInboundHandler;
import io.netty.handler.codec.DecoderException;
import io.netty.handler.codec.http.websocketx.WebSocketClientProtocolHandler;
import java.io.ByteArrayOutputStream;
import java.util.Queue;
import java.util.concurrent.LinkedBlockingQueue;
import org.jspecify.annotations.Nullable;

/** The runner's end of one connection, on a socket or an {@code EmbeddedChannel}. */
final class Peer extends SimpleChannelInboundHandler<ByteBuf> {
  private static final int MOST_UNREAD = 10_000;

  private final Queue<String> unread = new LinkedBlockingQueue<>(MOST_UNREAD);
  private final Valve valve = new Valve();
  private final Channel channel;
  private final Runnable changed;
  private volatile boolean closed;
  private volatile boolean shaken;

  /**
   * {@code changed} runs whenever something arrives. Call {@link #attach} once the framing is in
   * place.
   */
  Peer(Channel channel, Runnable changed) {
    this.channel = channel;
    this.changed = changed;
    channel.pipeline().addFirst("valve", valve);
  }

  void attach() {
    channel.pipeline().addLast("peer", this);
  }

  boolean ready() {
    return closed || shaken || channel.pipeline().get(WebSocketFramer.class) == null;
  }

  @Override
  public void userEventTriggered(ChannelHandlerContext context, Object event) {
    shaken |= event == WebSocketClientProtocolHandler.ClientHandshakeStateEvent.HANDSHAKE_COMPLETE;
    changed.run();
  }

  @Override
  protected void channelRead0(ChannelHandlerContext context, ByteBuf message) {
    arrived(context, message.toString(UTF_8));
  }

  private void arrived(ChannelHandlerContext context, String message) {
    if (!unread.offer(message)) {
      context.close();
    }
    changed.run();
  }

  @Override
  public void exceptionCaught(ChannelHandlerContext context, Throwable fault) {
    if (fault instanceof DecoderException) {
      arrived(context, "(bytes that break the framing: " + fault.getMessage() + ")");
    }
    context.close();
  }

  @Override
  public void channelInactive(ChannelHandlerContext context) {
    closed = true;
    changed.run();
  }

  /** Returns whether there is something to report: a message or the close. */
  boolean hasNews() {
    return closed || !unread.isEmpty();
  }

  boolean closed() {
    return closed;
  }

  @Nullable String take() {
    return unread.poll();
  }

  void send(String message) {
    channel.writeAndFlush(Unpooled.copiedBuffer(message, UTF_8));
  }

  /** Frames a message, but lets only its first bytes out until {@link #rest}. */
  void part(int bytes, String message) {
    channel
        .eventLoop()
        .execute(
            () -> {
              valve.allowed = bytes;
              send(message);
            });
  }

  void rest() {
    channel
        .eventLoop()
        .execute(
            () -> {
              valve.allowed = Integer.MAX_VALUE;
              raw(valve.held.toByteArray());
              valve.held.reset();
            });
  }

  void raw(byte[] bytes) {
    ChannelHandlerContext head = channel.pipeline().context(valve);
    if (head != null) {
      head.writeAndFlush(Unpooled.wrappedBuffer(bytes));
    }
  }

  /** Drops the connection, with no WebSocket goodbye. */
  void close() {
    ChannelHandlerContext head = channel.pipeline().context(valve);
    if (head != null) {
      head.close();
    }
  }

  /** The last handler before the wire, which can hold bytes back. */
  private static final class Valve extends ChannelOutboundHandlerAdapter {
    private final ByteArrayOutputStream held = new ByteArrayOutputStream();
    private int allowed = Integer.MAX_VALUE;

    @Override
    public void write(ChannelHandlerContext context, Object message, ChannelPromise promise) {
      ByteBuf bytes = (ByteBuf) message;
      int passing = Math.min(allowed, bytes.readableBytes());
      allowed -= passing;
      held.writeBytes(
          ByteBufUtil.getBytes(
              bytes, bytes.readerIndex() + passing, bytes.readableBytes() - passing));
      context.write(bytes.writerIndex(bytes.readerIndex() + passing), promise);
    }
  }
}
