package course;

import static java.util.concurrent.TimeUnit.SECONDS;

import com.fasterxml.jackson.databind.JsonNode;
import io.netty.buffer.Unpooled;
import io.netty.channel.socket.SocketChannel;

/** The sending side of one client's connection. Any thread may use it, and none ever waits. */
final class Connection {
  private final SocketChannel channel;
  private volatile boolean closed;

  Connection(SocketChannel channel) {
    this.channel = channel;
  }

  void send(JsonNode frame) {
    if (!closed) {
      channel.writeAndFlush(frame.toString());
    }
  }

  void refuse(String code, String message) {
    send(Frames.of("ERROR").put("code", code).put("message", message));
  }

  void refuseAndClose(String code, String message) {
    send(Frames.of("ERROR").put("code", code).put("message", message).put("fatal", true));
    close();
  }

  /**
   * Ends the output once all of it has been sent. To close with input unread would send a reset,
   * which can destroy the last frame, so the client gets two seconds to close first.
   */
  void close() {
    closed = true;
    channel
        .writeAndFlush(Unpooled.EMPTY_BUFFER)
        .addListener(
            sent -> {
              channel.shutdownOutput();
              channel
                  .eventLoop()
                  .schedule(() -> channel.close(), channel.isInputShutdown() ? 0 : 2, SECONDS);
            });
  }

  boolean isClosed() {
    return closed;
  }
}
