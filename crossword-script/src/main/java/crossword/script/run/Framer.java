package crossword.script.run;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import crossword.script.framing.HttpFraming;
import crossword.script.stage.Written;
import crossword.script.virtual.VirtualTime;
import io.netty.buffer.ByteBuf;
import io.netty.buffer.ByteBufHolder;
import io.netty.buffer.ByteBufUtil;
import io.netty.buffer.Unpooled;
import io.netty.buffer.UnpooledByteBufAllocator;
import io.netty.channel.ChannelFuture;
import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.EventLoop;
import io.netty.channel.SimpleChannelInboundHandler;
import io.netty.channel.embedded.EmbeddedChannel;
import io.netty.channel.socket.ChannelInputShutdownEvent;
import io.netty.handler.codec.DecoderResultProvider;
import io.netty.util.ReferenceCountUtil;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.Queue;
import java.util.function.BooleanSupplier;

/**
 * The runner's own pipeline for one connection. It turns messages into bytes, and bytes into
 * messages.
 */
final class Framer implements AutoCloseable {
  /** Netty's leak detector is for the code under test. Here it would slow down every byte. */
  private final UnpooledByteBufAllocator allocator = new UnpooledByteBufAllocator(false, true);

  /** It never moves, so no timer of the framer's rings. */
  private final VirtualTime time = new VirtualTime();

  private final EmbeddedChannel channel =
      new EmbeddedChannel() {
        @Override
        public EventLoop eventLoop() {
          return time.loop();
        }
      };
  private final Queue<byte[]> messages = new ArrayDeque<>();

  /** The bytes that have gone in since anything came out. */
  private final ByteArrayOutputStream unfinished = new ByteArrayOutputStream();

  private final BooleanSupplier ready;
  private ByteBuf feeding = Unpooled.EMPTY_BUFFER;

  /** Where in the bytes that are being fed the last message ended, or -1 if none has. */
  private int endOfLastMessage;

  private boolean speaksHttp;
  private String fault = "";

  Framer(Dialect dialect, String framing, String address) {
    channel.config().setAllocator(allocator);
    ready = dialect.addFramer(channel.pipeline(), framing, address);
    channel.pipeline().addLast(new Collector()).fireChannelRegistered().fireChannelActive();
  }

  boolean isReady() {
    return ready.getAsBoolean();
  }

  /** Returns false once the framing itself has said goodbye, as WebSocket can. */
  boolean isOpen() {
    return channel.isOpen();
  }

  /** Returns whether its messages are HTTP's, as {@link HttpFraming#text} writes them. */
  boolean speaksHttp() {
    return speaksHttp;
  }

  /** Returns how the bytes broke the framing, or nothing. */
  String fault() {
    return fault;
  }

  byte[] frame(String message) throws IOException {
    ChannelFuture written =
        channel.pipeline().writeAndFlush(Unpooled.wrappedBuffer(message.getBytes(UTF_8)));
    byte[] bytes = takeOutput();
    if (written.cause() != null && channel.isOpen()) {
      throw new IOException("The framer cannot frame that: " + written.cause().getMessage());
    }
    return bytes;
  }

  /** Returns what the framer wants to send, such as its part in a handshake. */
  byte[] takeOutput() {
    time.runDueTasks();
    return Written.takeFrom(channel);
  }

  /**
   * Returns how many bytes can be fed at once, if {@link #unfinished} is to stay exact. A decoder
   * that holds nothing reads in the buffer that it is given, which shows where each message ends.
   * The last byte goes alone: if no message comes of it, one is unfinished.
   */
  int mostToFeed(int unread) {
    return unfinished.size() > 0 || !isReady() ? 1 : Math.max(1, unread - 1);
  }

  /** Takes bytes from the wire, and returns any that the framer answers with. */
  byte[] feed(byte[] bytes) {
    boolean wasReady = isReady();
    endOfLastMessage = -1;
    feeding = allocator.heapBuffer(bytes.length + 1).writeBytes(bytes);
    channel.pipeline().fireChannelRead(feeding).fireChannelReadComplete();
    byte[] answer = takeOutput();
    // A framer that is ready after one byte has only peeked at the start of a message.
    boolean handshakeEnded = !wasReady && isReady() && unfinished.size() > 0;
    int done =
        handshakeEnded
                || !isOpen()
                || (bytes.length == 1 && (answer.length > 0 || endOfLastMessage >= 0))
            ? bytes.length
            : Math.min(bytes.length, endOfLastMessage);
    if (done >= 0) {
      unfinished.reset();
    }
    unfinished.write(bytes, Math.max(0, done), bytes.length - Math.max(0, done));
    return answer;
  }

  /** Tells the decoder that no more will come. */
  void endInput() {
    int before = messages.size();
    channel.pipeline().fireUserEventTriggered(ChannelInputShutdownEvent.INSTANCE);
    if (messages.size() > before) {
      unfinished.reset();
    }
  }

  /** Returns the messages that have not been taken. */
  Queue<byte[]> messages() {
    return messages;
  }

  /**
   * Returns the start of a message that has not ended. White space is none if the framer has
   * dropped it, as one does between JSON objects.
   */
  byte[] unfinished() {
    boolean holdsBytes =
        allocator.metric().usedHeapMemory() + allocator.metric().usedDirectMemory() > 0;
    return !holdsBytes && unfinished.toString(UTF_8).isBlank()
        ? new byte[0]
        : unfinished.toByteArray();
  }

  @Override
  public void close() {
    channel.unsafe().close(channel.newPromise());
    time.runDueTasks();
    channel.outboundMessages().forEach(ReferenceCountUtil::release);
  }

  private final class Collector extends SimpleChannelInboundHandler<Object> {
    @Override
    protected void channelRead0(ChannelHandlerContext context, Object message) {
      // Once the bytes have broken the framing, what the decoder makes of the rest means nothing.
      if (!fault.isEmpty()) {
        return;
      } else if (message instanceof DecoderResultProvider decoded
          && decoded.decoderResult().isFailure()) {
        exceptionCaught(context, decoded.decoderResult().cause());
        return;
      }
      endOfLastMessage = feeding.readerIndex();
      // Asking for the name leaves HTTP's classes alone, which the caller may not have.
      if (message.getClass().getName().contains("FullHttp")) {
        speaksHttp = true;
        messages.add(HttpFraming.text(message));
        return;
      }
      Object content = message instanceof ByteBufHolder holder ? holder.content() : message;
      messages.add(
          content instanceof ByteBuf bytes
              ? ByteBufUtil.getBytes(bytes)
              : content.toString().getBytes(UTF_8));
    }

    @Override
    public void exceptionCaught(ChannelHandlerContext context, Throwable cause) {
      if (fault.isEmpty()) {
        fault = requireNonNullElse(cause.getMessage(), cause.toString());
      }
    }
  }
}
