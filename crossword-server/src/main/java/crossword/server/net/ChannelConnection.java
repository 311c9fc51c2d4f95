package crossword.server.net;

import crossword.server.room.Connection;
import io.netty.buffer.Unpooled;
import io.netty.channel.Channel;
import java.util.List;

/** Lets a room write to a channel, from the room's own event loop. */
record ChannelConnection(Channel channel, String address) implements Connection {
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
    for (byte[] frame : frames) {
      channel.write(Unpooled.wrappedBuffer(frame), channel.voidPromise());
    }
    channel.flush();
    if (last) {
      channel.close();
    }
  }
}
