package crossword.server.net;

import crossword.protocol.ClientFrame;
import crossword.protocol.ErrorCode;
import crossword.protocol.ServerFrame;
import crossword.runtime.net.Deadline;
import crossword.server.room.JoinRequest;
import crossword.server.room.RoomDirectory;
import crossword.server.room.RoomLink;
import crossword.server.seat.Connection;
import io.netty.channel.ChannelHandlerContext;

/** A session before its JOIN. No room knows of it yet, so it writes its own answers. */
final class JoiningHandler extends SessionHandler {
  private final RoomDirectory directory;

  JoiningHandler(RoomDirectory directory) {
    this.directory = directory;
  }

  @Override
  void handle(ChannelHandlerContext context, ClientFrame frame) {
    if (frame instanceof ClientFrame.Join join) {
      validate(context, join).ifPresent(valid -> join(context, valid));
    } else if (frame instanceof ClientFrame.Leave) {
      ignoreFurtherFrames();
      context.close();
    } else {
      refuse(context, ErrorCode.UNEXPECTED_FRAME.frame("Send JOIN first."));
    }
  }

  private void join(ChannelHandlerContext context, ClientFrame.Join join) {
    Deadline.met(context.channel());
    Connection connection = new Connection(context.channel());
    connection.setWantsDeltas(Boolean.TRUE.equals(join.deltas()));
    if (hasPinged(context)) {
      connection.setSendsPings();
    }
    RoomLink room = new RoomLink(connection);
    context.pipeline().replace(this, "session", new InRoomHandler(connection, room));
    directory.join(new JoinRequest(room, join));
  }

  @Override
  void send(ChannelHandlerContext context, ServerFrame frame) {
    context.writeAndFlush(frame);
    if (frame instanceof ServerFrame.Problem problem && problem.closes()) {
      context.close();
    }
  }
}
