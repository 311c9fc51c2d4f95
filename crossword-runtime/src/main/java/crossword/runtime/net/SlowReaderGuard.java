package crossword.runtime.net;

import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.ChannelInboundHandlerAdapter;
import io.netty.channel.WriteBufferWaterMark;

/**
 * Drops a client that leaves too much output unread. Netty's watermark only flips {@code
 * isWritable()}; writes would go on queueing until memory ran out.
 */
public final class SlowReaderGuard extends ChannelInboundHandlerAdapter {
  @Override
  public void handlerAdded(ChannelHandlerContext context) {
    context
        .channel()
        .config()
        .setWriteBufferWaterMark(
            new WriteBufferWaterMark(Limits.UNREAD_BYTES, Limits.UNREAD_BYTES));
  }

  @Override
  public void channelWritabilityChanged(ChannelHandlerContext context) {
    if (!context.channel().isWritable()) {
      context.close();
    }
  }
}
