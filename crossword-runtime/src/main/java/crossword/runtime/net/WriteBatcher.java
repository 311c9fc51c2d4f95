package crossword.runtime.net;

import io.netty.buffer.ByteBuf;
import io.netty.channel.ChannelDuplexHandler;
import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.ChannelPromise;
import java.util.ArrayList;
import java.util.List;

/**
 * Copies all that is written before a flush into one buffer. That costs the socket much less than
 * several small ones.
 *
 * <pre>
 * RESULT, 0A, BOARD, 0A, PROMPT, 0A, flush  ->  one write
 * </pre>
 *
 * The flush goes to the back of the event loop's queue. A busy loop then plays all the moves that
 * have come and sends for them all afterwards, which costs less than going to and fro.
 */
public final class WriteBatcher extends ChannelDuplexHandler {
  /** A larger batch is flushed at once, so that {@link BufferGuard} can count it. */
  static final int MOST_BYTES_HELD = 64 * 1024;

  private final List<ByteBuf> pieces = new ArrayList<>(0);
  private int size;
  private boolean flushQueued;

  @Override
  public void write(ChannelHandlerContext context, Object message, ChannelPromise promise) {
    ByteBuf piece = (ByteBuf) message;
    pieces.add(piece);
    size += piece.readableBytes();
    if (!promise.isVoid()) {
      // The writer wants to know when this one has been sent, so it cannot wait for others.
      writeBatch(context, promise);
    }
  }

  @Override
  public void flush(ChannelHandlerContext context) {
    if (pieces.isEmpty() || size > MOST_BYTES_HELD) {
      flushNow(context);
    } else if (!flushQueued) {
      flushQueued = true;
      context.executor().execute(() -> flushNow(context));
    }
  }

  /** The read may have found the end of the input, after which the socket is soon closed. */
  @Override
  public void channelReadComplete(ChannelHandlerContext context) {
    if (flushQueued) {
      flushNow(context);
    }
    context.fireChannelReadComplete();
  }

  private void flushNow(ChannelHandlerContext context) {
    flushQueued = false;
    if (!pieces.isEmpty()) {
      writeBatch(context, context.voidPromise());
    }
    context.flush();
  }

  private void writeBatch(ChannelHandlerContext context, ChannelPromise promise) {
    ByteBuf batch = context.alloc().ioBuffer(size);
    pieces.forEach(batch::writeBytes);
    releasePieces();
    context.write(batch, promise);
  }

  private void releasePieces() {
    pieces.forEach(ByteBuf::release);
    pieces.clear();
    size = 0;
  }

  @Override
  public void close(ChannelHandlerContext context, ChannelPromise promise) {
    flushNow(context);
    context.close(promise);
  }

  @Override
  public void handlerRemoved(ChannelHandlerContext context) {
    releasePieces();
  }
}
