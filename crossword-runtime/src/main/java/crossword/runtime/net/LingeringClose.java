package crossword.runtime.net;

import static java.util.concurrent.TimeUnit.SECONDS;

import io.netty.buffer.Unpooled;
import io.netty.channel.ChannelDuplexHandler;
import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.ChannelOption;
import io.netty.channel.ChannelPromise;
import io.netty.channel.socket.ChannelInputShutdownEvent;
import io.netty.channel.socket.DuplexChannel;
import io.netty.util.ReferenceCountUtil;
import java.util.concurrent.Future;

/**
 * Lets the last words arrive. Closing a socket that has unread input sends a reset, which can make
 * the peer discard the very message that says why. So a close first ends the output, then drops
 * input until the peer closes too or two seconds pass.
 */
public final class LingeringClose extends ChannelDuplexHandler {
  private final boolean takesEndOfInput;
  private boolean closing;

  public LingeringClose() {
    this(/* takesEndOfInput= */ false);
  }

  private LingeringClose(boolean takesEndOfInput) {
    this.takesEndOfInput = takesEndOfInput;
  }

  /**
   * A peer that ends its output first has as long to take what it is owed, which Netty would drop.
   */
  public static LingeringClose alsoAtTheEndOfInput() {
    return new LingeringClose(/* takesEndOfInput= */ true);
  }

  @Override
  public void handlerAdded(ChannelHandlerContext context) {
    allowHalfClosure(context, true);
  }

  @Override
  public void handlerRemoved(ChannelHandlerContext context) {
    allowHalfClosure(context, false);
  }

  private void allowHalfClosure(ChannelHandlerContext context, boolean allowed) {
    if (takesEndOfInput) {
      context.channel().config().setOption(ChannelOption.ALLOW_HALF_CLOSURE, allowed);
    }
  }

  @Override
  public void userEventTriggered(ChannelHandlerContext context, Object event) {
    if (takesEndOfInput && event instanceof ChannelInputShutdownEvent) {
      context.writeAndFlush(Unpooled.EMPTY_BUFFER).addListener(sent -> context.close());
      close(context, context.newPromise());
    } else {
      context.fireUserEventTriggered(event);
    }
  }

  @Override
  public void close(ChannelHandlerContext context, ChannelPromise promise) {
    if (!(context.channel() instanceof DuplexChannel socket) || !socket.isActive()) {
      context.flush().close(promise);
      return;
    }
    socket.closeFuture().addListener(closed -> promise.trySuccess());
    if (!closing) {
      closing = true;
      context.writeAndFlush(Unpooled.EMPTY_BUFFER).addListener(sent -> socket.shutdownOutput());
      Future<?> last = context.executor().schedule(() -> context.close(), 2, SECONDS);
      socket.closeFuture().addListener(closed -> last.cancel(false));
    }
  }

  @Override
  public void channelRead(ChannelHandlerContext context, Object bytes) {
    if (closing) {
      ReferenceCountUtil.release(bytes);
    } else {
      context.fireChannelRead(bytes);
    }
  }
}
