package crossword.runtime.net;

import io.netty.buffer.ByteBuf;
import io.netty.channel.Channel;
import io.netty.channel.ChannelDuplexHandler;
import io.netty.channel.ChannelHandler;
import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.ChannelInboundHandlerAdapter;
import io.netty.channel.ChannelPipeline;
import io.netty.channel.WriteBufferWaterMark;
import io.netty.handler.codec.http.websocketx.WebSocketServerProtocolHandler;

/**
 * The first handler of a pipeline. It counts the bytes that its connection holds in memory, for the
 * server's {@link BufferBudget}, and drops a client that leaves too much output unread.
 *
 * <p>A write in Netty never waits: if the client does not read, the bytes are queued. The watermark
 * only turns {@code isWritable()} off, so the queue would grow until memory ran out.
 */
public final class BufferGuard extends ChannelDuplexHandler {
  private static final WriteBufferWaterMark WATERMARK =
      new WriteBufferWaterMark(Limits.UNREAD_BYTES, Limits.UNREAD_BYTES);

  /** The most that any framing adds to a message: a WebSocket header with its mask. */
  private static final int FRAMING_BYTES = 14;

  private final BufferBudget budget;
  private final Channel channel;

  /** The bytes that have come in and have not left the framer as part of a message. */
  private long unframed;

  private long framedInThisRead;
  private long reported;
  private volatile long inputHeld;
  private volatile boolean dropped;

  public BufferGuard(BufferBudget budget, Channel channel) {
    this.budget = budget;
    this.channel = channel;
    channel.config().setWriteBufferWaterMark(WATERMARK);
  }

  /** Returns the handler that goes behind the framer, and tells this one of each whole message. */
  public ChannelHandler messageCounter() {
    return new ChannelInboundHandlerAdapter() {
      @Override
      public void channelRead(ChannelHandlerContext context, Object message) {
        framedInThisRead += ((ByteBuf) message).readableBytes() + FRAMING_BYTES;
        context.fireChannelRead(message);
      }

      @Override
      public void userEventTriggered(ChannelHandlerContext context, Object event) {
        if (event instanceof WebSocketServerProtocolHandler.HandshakeComplete) {
          unframed = 0;
          inputHeld = 0;
        }
        context.fireUserEventTriggered(event);
      }
    };
  }

  /** The same, for a pipeline that {@link Initializers#guarded} began. */
  public static ChannelHandler messageCounterFor(ChannelPipeline pipeline) {
    return pipeline.get(BufferGuard.class).messageCounter();
  }

  @Override
  public void channelRead(ChannelHandlerContext context, Object message) {
    ByteBuf bytes = (ByteBuf) message;
    if (unframed > 0 && budget.isSwamped()) {
      budget.drop(this);
    }
    if (dropped) {
      bytes.release();
      return;
    }
    int size = bytes.readableBytes();
    int capacity = bytes.capacity();
    unframed += size;
    framedInThisRead = 0;
    context.fireChannelRead(bytes);
    if (framedInThisRead > 0) {
      // A message ended in this read, so whatever is left over came with it.
      unframed = Math.min(size, Math.max(0, unframed - framedInThisRead));
    }
    // Even one byte that waits keeps the whole buffer that it came in.
    inputHeld = unframed == 0 ? 0 : Math.max(unframed, capacity);
    report();
  }

  @Override
  public void flush(ChannelHandlerContext context) {
    context.flush();
    report();
  }

  private void report() {
    long held = bytesHeld();
    if (held != reported) {
      reported = held;
      budget.update(this, held);
    }
  }

  @Override
  public void channelWritabilityChanged(ChannelHandlerContext context) {
    if (!channel.isWritable() && channel.isActive() && !dropped) {
      budget
          .log()
          .err(
              "Dropped "
                  + address()
                  + ": it left more than "
                  + (Limits.UNREAD_BYTES >> 20)
                  + " MiB of output unread.");
      budget.drop(this);
    }
  }

  @Override
  public void channelInactive(ChannelHandlerContext context) {
    report();
    context.fireChannelInactive();
  }

  /** Any thread may call this. */
  long bytesHeld() {
    if (!channel.isActive()) {
      return 0;
    }
    return inputHeld + Math.max(0, Limits.UNREAD_BYTES - channel.bytesBeforeUnwritable());
  }

  boolean isDropped() {
    return dropped;
  }

  String address() {
    return Address.peerOf(channel);
  }

  /**
   * Closes with no last message, which could only wait behind the rest. Any thread may call this.
   */
  void close(long bytesCounted) {
    dropped = true;
    channel
        .eventLoop()
        .execute(
            () -> {
              ChannelHandlerContext first = channel.pipeline().context(this);
              if (first != null) {
                first.close();
              }
              budget.freed(bytesCounted);
            });
  }
}
