package crossword.script.framing;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import crossword.script.language.Shown;
import crossword.script.stage.Inbox;
import crossword.script.stage.Receiver;
import crossword.script.stage.Wire;
import crossword.script.stage.Written;
import io.netty.buffer.ByteBuf;
import io.netty.buffer.ByteBufAllocator;
import io.netty.buffer.ByteBufUtil;
import io.netty.buffer.Unpooled;
import io.netty.buffer.UnpooledByteBufAllocator;
import io.netty.channel.ChannelHandler;
import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.SimpleChannelInboundHandler;
import io.netty.channel.embedded.EmbeddedChannel;
import io.netty.handler.ssl.SslCloseCompletionEvent;
import io.netty.handler.ssl.SslContext;
import io.netty.handler.ssl.SslContextBuilder;
import io.netty.handler.ssl.SslHandler;
import io.netty.handler.ssl.util.InsecureTrustManagerFactory;
import io.netty.util.ReferenceCountUtil;
import java.io.UncheckedIOException;
import java.util.function.Supplier;
import javax.net.ssl.SSLException;
import org.jspecify.annotations.Nullable;

/**
 * TLS between the runner and a connection. It lies under everything else, so steps, cuts and the
 * transcript all deal in plain bytes. Each write becomes a record of its own, and so a read of its
 * own behind the other side's {@code SslHandler}.
 */
public final class TlsWire implements Wire, Receiver {
  private final EmbeddedChannel channel = new EmbeddedChannel();
  private final SslHandler tls;
  private final Inbox inbox;
  private @Nullable Wire wire;
  private boolean hasRoom = true;
  private volatile boolean ready;

  public TlsWire(ChannelHandler sslHandler, Inbox inbox) {
    this.inbox = inbox;
    tls = (SslHandler) sslHandler;
    tls.setHandshakeTimeoutMillis(0);
    channel.config().setAllocator(new UnpooledByteBufAllocator(false, true));
    channel.pipeline().addLast(tls, new PlainEnd()).flush();
  }

  /** Returns the context of a client that takes any certificate, as a test's is self-signed. */
  public static SslContext trustingClient() {
    try {
      return SslContextBuilder.forClient()
          .trustManager(InsecureTrustManagerFactory.INSTANCE)
          .build();
    } catch (SSLException e) {
      throw new UncheckedIOException(e);
    }
  }

  public static Supplier<ChannelHandler> handlersOf(SslContext context) {
    return () -> context.newHandler(ByteBufAllocator.DEFAULT);
  }

  /** Starts to use the connection, which gives what it brings to this. */
  public synchronized Wire over(Wire connection) {
    wire = connection;
    sendRecords();
    return this;
  }

  public boolean isReady() {
    return ready;
  }

  private void sendRecords() {
    channel.runPendingTasks();
    byte[] records = wire == null ? new byte[0] : Written.takeFrom(channel);
    if (records.length > 0) {
      requireNonNull(wire).write(records);
    }
  }

  @Override
  public synchronized boolean add(byte[] records) {
    if (channel.isOpen()) {
      channel
          .pipeline()
          .fireChannelRead(channel.alloc().heapBuffer().writeBytes(records))
          .fireChannelReadComplete();
      sendRecords();
      ready = tls.handshakeFuture().isSuccess();
    }
    return hasRoom;
  }

  @Override
  public void end(String how) {
    inbox.end(how);
  }

  @Override
  public synchronized void write(byte[] bytes) {
    channel.writeAndFlush(Unpooled.wrappedBuffer(bytes));
    sendRecords();
  }

  /** Sends close_notify first, as a real peer does. */
  @Override
  public void close() {
    synchronized (this) {
      channel.pipeline().close();
      sendRecords();
    }
    requireNonNull(wire).close();
  }

  @Override
  public void reset() {
    requireNonNull(wire).reset();
  }

  @Override
  public void halfClose() {
    requireNonNull(wire).halfClose();
  }

  @Override
  public void setReading(boolean reading) {
    requireNonNull(wire).setReading(reading);
  }

  public synchronized void release() {
    channel.unsafe().close(channel.newPromise());
    channel.runPendingTasks();
    channel.outboundMessages().forEach(ReferenceCountUtil::release);
    channel.outboundMessages().clear();
  }

  private final class PlainEnd extends SimpleChannelInboundHandler<ByteBuf> {
    @Override
    protected void channelRead0(ChannelHandlerContext context, ByteBuf bytes) {
      hasRoom &= inbox.add(ByteBufUtil.getBytes(bytes));
    }

    @Override
    public void userEventTriggered(ChannelHandlerContext context, Object event) {
      if (event instanceof SslCloseCompletionEvent goodbye && goodbye.isSuccess()) {
        inbox.end("closed");
      }
    }

    @Override
    public void exceptionCaught(ChannelHandlerContext context, Throwable fault) {
      inbox.end("broken, by " + Shown.text(requireNonNullElse(fault.getCause(), fault).toString()));
    }
  }
}
