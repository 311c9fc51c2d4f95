package crossword.script.virtual;

import crossword.script.stage.Receiver;
import crossword.script.stage.Watchdog;
import crossword.script.virtual.VirtualLink.Arrival;
import io.netty.buffer.ByteBuf;
import io.netty.buffer.ByteBufUtil;
import io.netty.channel.ChannelFuture;
import io.netty.channel.ChannelInitializer;
import io.netty.channel.ChannelOutboundBuffer;
import io.netty.channel.ChannelPromise;
import io.netty.channel.DefaultChannelId;
import io.netty.channel.EventLoop;
import io.netty.channel.FileRegion;
import io.netty.channel.embedded.EmbeddedChannel;
import io.netty.channel.socket.ChannelInputShutdownEvent;
import io.netty.channel.socket.ChannelInputShutdownReadComplete;
import io.netty.channel.socket.ChannelOutputShutdownEvent;
import io.netty.channel.socket.ServerSocketChannel;
import io.netty.channel.socket.SocketChannel;
import io.netty.util.ReferenceCountUtil;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.SocketException;
import java.nio.channels.Channels;
import java.nio.channels.ClosedChannelException;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * An {@code EmbeddedChannel} that behaves as a TCP socket does. It is a {@link SocketChannel},
 * reads only when it is asked to, can be half closed or reset, and takes only bytes. Its output
 * backs up when the far end does not read.
 */
class VirtualSocket extends EmbeddedChannel implements SocketChannel {
  private static final int FRAMES_TO_THE_CLOSER = 64;

  /** Where a socket is. A client's has no {@code parent}. */
  record Place(int localPort, int remotePort, Supplier<@Nullable ServerSocketChannel> parent) {}

  /** Takes what reaches the end of the pipeline. A message is released afterwards. */
  interface Tail {
    void message(Object message);

    void exception(Throwable cause);
  }

  final WriteWatch writes = new WriteWatch();
  final VirtualLink link;
  private final VirtualTime time;
  private final CountingAllocator allocator;
  private final Place place;
  private final Tail tail;
  private @Nullable VirtualConfig config;
  private boolean readWanted;
  private boolean inputShutdown;
  private boolean outputShutdown;
  private boolean initializerThrew;

  private VirtualSocket(
      VirtualTime time, CountingAllocator allocator, Place place, Receiver farEnd, Tail tail) {
    super(DefaultChannelId.newInstance());
    this.time = time;
    this.allocator = allocator;
    this.place = place;
    this.tail = tail;
    link = new VirtualLink(farEnd);
    readWanted = false;
    config().setAllocator(allocator);
  }

  /**
   * Returns a socket with an empty pipeline, on the loop that all sockets share. An {@code
   * EmbeddedChannel}'s own loop runs its tasks in the middle of a write and cancels its timers at a
   * close, which no real loop does.
   */
  static VirtualSocket open(
      VirtualTime time, CountingAllocator allocator, Place place, Receiver farEnd, Tail tail) {
    // EmbeddedChannel's constructor asks for the loop, before any field of this class is set.
    return new VirtualSocket(time, allocator, place, farEnd, tail) {
      @Override
      public EventLoop eventLoop() {
        return time.loop();
      }
    };
  }

  /** Tells the handlers that have been added that the connection has begun. */
  void begin() {
    if (isOpen()) {
      writes.placeWatchers(pipeline());
      pipeline().fireChannelRegistered().fireChannelActive();
    }
  }

  /** Moves whatever can move, in both directions. Returns whether anything did. */
  boolean carry() {
    boolean moved = false;
    if (link.takeReset() && !isInputShutdown()) {
      moved = true;
      pipeline().fireExceptionCaught(new SocketException("Connection reset"));
      // Netty treats a failed read as the end of input, so ALLOW_HALF_CLOSURE keeps it open.
      if (isOpen()) {
        endOfInput();
      }
    }
    while (readWanted && !isInputShutdown() && !link.arrivals.isEmpty()) {
      moved = true;
      read(link.arrivals.remove());
      // What was sent before a close is still read, even if an answer to it is refused.
      if (!link.isGone()) {
        deliver();
      }
    }
    return deliver() || moved;
  }

  private void read(Arrival arrival) {
    Watchdog.progress();
    readWanted = false;
    if (arrival instanceof Arrival.Bytes read) {
      pipeline().fireChannelRead(allocator.read(read.bytes())).fireChannelReadComplete();
    } else {
      endOfInput();
    }
    time.runDueTasks();
    passOnException();
    if (isOpen()) {
      writes.placeWatchers(pipeline());
    }
  }

  private boolean deliver() {
    if (!link.canDeliver()) {
      if (isOutputShutdown()) {
        link.deliverEnd();
      }
      return false;
    }
    if (!link.deliver()) {
      drop();
    }
    unsafe().flush();
    return true;
  }

  private void endOfInput() {
    inputShutdown = true;
    if (config().isAllowHalfClosure()) {
      pipeline()
          .fireUserEventTriggered(ChannelInputShutdownEvent.INSTANCE)
          .fireUserEventTriggered(ChannelInputShutdownReadComplete.INSTANCE);
    } else {
      drop();
    }
  }

  /** Gives the tail an exception that {@code EmbeddedChannel} is keeping, if there is one. */
  void passOnException() {
    try {
      checkException();
    } catch (Throwable cause) {
      tail.exception(cause);
    }
  }

  boolean initializerThrew() {
    return initializerThrew;
  }

  /** Closes as the transport does, without asking the handlers. */
  void drop() {
    unsafe().close(newPromise());
  }

  @Override
  protected void doBeginRead() {
    readWanted = true;
  }

  @Override
  public ChannelFuture write(Object message) {
    return write(message, newPromise());
  }

  @Override
  public ChannelFuture write(Object message, ChannelPromise promise) {
    writes.watch(promise);
    return pipeline().write(message, promise);
  }

  @Override
  public ChannelFuture writeAndFlush(Object message) {
    return writeAndFlush(message, newPromise());
  }

  @Override
  public ChannelFuture writeAndFlush(Object message, ChannelPromise promise) {
    writes.watch(promise);
    return pipeline().writeAndFlush(message, promise);
  }

  @Override
  protected Object filterOutboundMessage(Object message) {
    if (message instanceof ByteBuf bytes && bytes.refCnt() == 0) {
      throw refused(new IllegalStateException("a buffer was written after it had been released"));
    } else if (message instanceof ByteBuf || message instanceof FileRegion) {
      return message;
    }
    throw refused(
        new UnsupportedOperationException(
            "a "
                + message.getClass().getSimpleName()
                + " was written, and no encoder turned it into bytes"));
  }

  private RuntimeException refused(RuntimeException cause) {
    writes.failed(cause);
    return cause;
  }

  @Override
  protected void doWrite(ChannelOutboundBuffer queue) throws IOException {
    for (Object message = queue.current(); message != null; message = queue.current()) {
      if (outputShutdown) {
        queue.remove(new ClosedChannelException());
      } else if (message instanceof ByteBuf bytes && !bytes.isReadable()) {
        queue.remove();
      } else if (link.roomForOutput() <= 0) {
        return;
      } else if (message instanceof ByteBuf bytes) {
        int size = Math.min(link.roomForOutput(), bytes.readableBytes());
        link.output.writeBytes(ByteBufUtil.getBytes(bytes, bytes.readerIndex(), size));
        queue.removeBytes(size);
      } else {
        FileRegion file = (FileRegion) message;
        queue.progress(file.transferTo(Channels.newChannel(link.output), file.transferred()));
        if (file.transferred() >= file.count()) {
          queue.remove();
        }
      }
    }
  }

  @Override
  protected void handleInboundMessage(Object message) {
    passOnException();
    tail.message(message);
    ReferenceCountUtil.release(message);
  }

  @Override
  protected void doClose() throws Exception {
    // An initializer keeps its exception to itself, and only closes the channel.
    initializerThrew =
        !inputShutdown
            && StackWalker.getInstance()
                .walk(
                    frames ->
                        frames
                            .limit(FRAMES_TO_THE_CLOSER)
                            .anyMatch(
                                frame ->
                                    frame.getClassName().equals(ChannelInitializer.class.getName())
                                        && frame.getMethodName().equals("exceptionCaught")));
    super.doClose();
    config().close();
  }

  @Override
  public boolean isInputShutdown() {
    return inputShutdown || !isOpen();
  }

  @Override
  public boolean isOutputShutdown() {
    return outputShutdown || !isOpen();
  }

  @Override
  public boolean isShutdown() {
    return isInputShutdown() && isOutputShutdown();
  }

  @Override
  public ChannelFuture shutdownInput() {
    return shutdownInput(newPromise());
  }

  @Override
  public ChannelFuture shutdownInput(ChannelPromise promise) {
    link.arrivals.clear();
    link.arrivals.add(new Arrival.End());
    return promise.setSuccess();
  }

  @Override
  public ChannelFuture shutdownOutput() {
    return shutdownOutput(newPromise());
  }

  @Override
  public ChannelFuture shutdownOutput(ChannelPromise promise) {
    if (!isOutputShutdown()) {
      outputShutdown = true;
      unsafe().flush();
      pipeline().fireUserEventTriggered(ChannelOutputShutdownEvent.INSTANCE);
    }
    return promise.setSuccess();
  }

  @Override
  public ChannelFuture shutdown() {
    return shutdown(newPromise());
  }

  @Override
  public ChannelFuture shutdown(ChannelPromise promise) {
    shutdownOutput();
    return shutdownInput(promise);
  }

  /** {@code EmbeddedChannel}'s constructor is the first to ask for it. */
  @Override
  public VirtualConfig config() {
    if (config == null) {
      config = new VirtualConfig(this, () -> readWanted = false);
    }
    return config;
  }

  @Override
  public @Nullable ServerSocketChannel parent() {
    return place.parent().get();
  }

  @Override
  public InetSocketAddress localAddress() {
    return new InetSocketAddress(InetAddress.getLoopbackAddress(), place.localPort());
  }

  @Override
  public InetSocketAddress remoteAddress() {
    return new InetSocketAddress(InetAddress.getLoopbackAddress(), place.remotePort());
  }
}
