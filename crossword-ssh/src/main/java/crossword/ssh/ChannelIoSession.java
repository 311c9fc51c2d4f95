package crossword.ssh;

import static java.util.concurrent.TimeUnit.NANOSECONDS;

import crossword.runtime.net.Deadline;
import io.netty.buffer.Unpooled;
import io.netty.channel.Channel;
import io.netty.channel.ChannelHandlerContext;
import java.net.SocketAddress;
import java.time.Duration;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Executor;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.atomic.AtomicReference;
import org.apache.sshd.common.io.AbstractIoWriteFuture;
import org.apache.sshd.common.io.IoService;
import org.apache.sshd.common.io.IoSession;
import org.apache.sshd.common.io.IoWriteFuture;
import org.apache.sshd.common.util.buffer.Buffer;
import org.apache.sshd.common.util.closeable.AbstractCloseable;
import org.jspecify.annotations.Nullable;

/** A Netty channel, as MINA SSHD sees a socket. */
final class ChannelIoSession extends AbstractCloseable implements IoSession {
  private static final AtomicLong LAST_ID = new AtomicLong();
  private static final Duration TO_CLOSE = Duration.ofSeconds(5);

  private static final class Written extends AbstractIoWriteFuture {
    Written(Object id) {
      super(id, null);
    }
  }

  private final long id = LAST_ID.incrementAndGet();
  private final Map<Object, Object> attributes = new ConcurrentHashMap<>();
  private final ChannelHandlerContext context;
  private final Executor sshThread;
  private final Handshakes handshakes;
  private final AtomicReference<@Nullable GameCommand> game = new AtomicReference<>();

  ChannelIoSession(ChannelHandlerContext context, Executor sshThread, Handshakes handshakes) {
    this.context = context;
    this.sshThread = sshThread;
    this.handshakes = handshakes;
  }

  /** A connection has one game. Returns false if this one has had it. */
  boolean begin(GameCommand command) {
    handshakes.remove(context.channel());
    context.executor().execute(() -> Deadline.met(context.channel()));
    return game.compareAndSet(null, command);
  }

  /** The game is over, and the client has a moment to take its last lines. */
  void closeSoon() {
    try {
      context.executor().schedule(() -> context.close(), TO_CLOSE.toNanos(), NANOSECONDS);
    } catch (RejectedExecutionException stopped) {
      // The server has stopped, and has closed the connection.
    }
  }

  Optional<GameCommand> game() {
    return Optional.ofNullable(game.get());
  }

  Channel channel() {
    return context.channel();
  }

  @Override
  public IoWriteFuture writeBuffer(Buffer buffer) {
    Written written = new Written(id);
    // MINA's listeners may write or wait, so they must not run on the event loop.
    context
        .writeAndFlush(Unpooled.wrappedBuffer(buffer.getCompactData()))
        .addListener(
            done ->
                sshThread.execute(() -> written.setValue(done.isSuccess() ? true : done.cause())));
    return written;
  }

  @Override
  protected void doCloseImmediately() {
    context.close();
    super.doCloseImmediately();
  }

  @Override
  public long getId() {
    return id;
  }

  @Override
  public SocketAddress getRemoteAddress() {
    return context.channel().remoteAddress();
  }

  @Override
  public SocketAddress getLocalAddress() {
    return context.channel().localAddress();
  }

  @Override
  public SocketAddress getAcceptanceAddress() {
    return getLocalAddress();
  }

  @Override
  public @Nullable Object getAttribute(Object key) {
    return attributes.get(key);
  }

  @Override
  public @Nullable Object setAttribute(Object key, Object value) {
    return attributes.put(key, value);
  }

  @Override
  public @Nullable Object setAttributeIfAbsent(Object key, Object value) {
    return attributes.putIfAbsent(key, value);
  }

  @Override
  public @Nullable Object removeAttribute(Object key) {
    return attributes.remove(key);
  }

  // MINA needs the rest only to forward ports and to count a user's sessions, and both are off.

  @Override
  public IoService getService() {
    throw new UnsupportedOperationException();
  }

  @Override
  public void shutdownOutputStream() {
    throw new UnsupportedOperationException();
  }

  @Override
  public void suspendRead() {
    throw new UnsupportedOperationException();
  }

  @Override
  public void resumeRead() {
    throw new UnsupportedOperationException();
  }
}
