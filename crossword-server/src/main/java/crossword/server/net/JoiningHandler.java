package crossword.server.net;

import crossword.protocol.ClientFrame;
import crossword.protocol.ErrorCode;
import crossword.protocol.ServerFrame;
import crossword.runtime.net.Deadline;
import crossword.server.room.Visitor;
import io.netty.channel.Channel;
import io.netty.channel.ChannelHandlerContext;
import io.netty.handler.timeout.IdleStateHandler;

/** A session before its JOIN. No room knows of it yet, so it answers for itself. */
final class JoiningHandler extends SessionHandler {
  JoiningHandler(Sessions sessions) {
    super(sessions);
  }

  @Override
  void accept(ChannelHandlerContext context, ClientFrame frame) {
    if (frame instanceof ClientFrame.Join join) {
      checked(context, join).ifPresent(valid -> join(context, valid));
    } else if (frame instanceof ClientFrame.Leave) {
      ended = true;
      context.close();
    } else {
      refuse(context, ErrorCode.UNEXPECTED_FRAME.frame("Send JOIN first."));
    }
  }

  private void join(ChannelHandlerContext context, ClientFrame.Join join) {
    Channel channel = context.channel();
    Deadline.met(channel);
    Visitor visitor = new Visitor(new ChannelConnection(channel), join);
    if (context.pipeline().get(IdleStateHandler.class) != null) {
      visitor.pinged();
    }
    context.pipeline().replace(this, "session", new SeatedHandler(sessions, visitor));
    sessions.rooms().join(visitor);
  }

  @Override
  void send(ChannelHandlerContext context, ServerFrame frame) {
    context.writeAndFlush(frame);
    if (ended) {
      context.close();
    }
  }
}
