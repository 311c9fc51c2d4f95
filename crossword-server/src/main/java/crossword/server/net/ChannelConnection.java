package crossword.server.net;

import crossword.protocol.wire.LineFramer;
import crossword.runtime.net.Address;
import crossword.server.room.Connection;
import io.netty.buffer.Unpooled;
import io.netty.channel.Channel;
import java.util.List;

/** Lets a room write to a channel, from the room's own event loop. */
record ChannelConnection(Channel channel, String address, boolean lines) implements Connection {
  ChannelConnection(Channel channel) {
    this(channel, Address.peerOf(channel), channel.pipeline().get(LineFramer.class) != null);
  }

  @Override
  public void deliver(List<byte[]> frames, boolean last) {
    if (channel.eventLoop().inEventLoop()) {
      write(frames, last);
    } else if (!channel.eventLoop().isShuttingDown()) {
      channel.eventLoop().execute(() -> write(frames, last));
    }
  }

  private void write(List<byte[]> frames, boolean last) {
    if (!channel.isActive()) {
      return;
    }
    if (lines && !frames.isEmpty()) {
      // The commonest framing gets a short cut: one buffer for the move, not one for each frame.
      channel.write(new LineFramer.Lines(frames), channel.voidPromise());
    } else {
      frames.forEach(frame -> channel.write(Unpooled.wrappedBuffer(frame), channel.voidPromise()));
    }
    channel.flush();
    if (last) {
      channel.close();
    }
  }
}
