package crossword.script.live;

import static java.util.concurrent.TimeUnit.SECONDS;

import crossword.script.stage.Receiver;
import crossword.script.stage.Wire;
import io.netty.buffer.ByteBuf;
import io.netty.buffer.ByteBufUtil;
import io.netty.buffer.Unpooled;
import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.SimpleChannelInboundHandler;
import io.netty.channel.socket.ChannelInputShutdownEvent;
import io.netty.channel.socket.SocketChannel;

/** The runner's end of a real connection. The channel must not read until this has been made. */
final class SocketWire extends SimpleChannelInboundHandler<ByteBuf> implements Wire {
  private final SocketChannel socket;
  private final Receiver inbox;
  private final Runnable changed;
  private volatile boolean endedHere;

  SocketWire(SocketChannel socket, Receiver inbox, Runnable changed) {
    this.socket = socket;
    this.inbox = inbox;
    this.changed = changed;
    socket.config().setAllowHalfClosure(true).setTcpNoDelay(true);
    socket.pipeline().addLast(this);
    setReading(true);
  }

  @Override
  protected void channelRead0(ChannelHandlerContext context, ByteBuf bytes) {
    if (!inbox.add(ByteBufUtil.getBytes(bytes))) {
      context.close();
    }
    changed.run();
  }

  @Override
  public void userEventTriggered(ChannelHandlerContext context, Object event) {
    if (event instanceof ChannelInputShutdownEvent) {
      ended("closed");
    }
  }

  @Override
  public void exceptionCaught(ChannelHandlerContext context, Throwable fault) {
    ended("reset");
    context.close();
  }

  @Override
  public void channelInactive(ChannelHandlerContext context) {
    ended("closed");
  }

  private void ended(String how) {
    if (!endedHere) {
      inbox.end(how);
    }
    changed.run();
  }

  @Override
  public void write(byte[] bytes) {
    socket.writeAndFlush(Unpooled.wrappedBuffer(bytes));
  }

  @Override
  public void close() {
    endedHere = true;
    socket.close().awaitUninterruptibly(1, SECONDS);
  }

  @Override
  public void reset() {
    socket
        .eventLoop()
        .execute(
            () -> {
              if (socket.isOpen()) {
                socket.config().setSoLinger(0);
              }
            });
    close();
  }

  @Override
  public void halfClose() {
    socket.writeAndFlush(Unpooled.EMPTY_BUFFER).addListener(sent -> socket.shutdownOutput());
  }

  @Override
  public void setReading(boolean reading) {
    socket
        .eventLoop()
        .submit(() -> socket.config().setAutoRead(reading))
        .awaitUninterruptibly(1, SECONDS);
  }
}
