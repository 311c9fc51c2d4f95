package crossword.server.net;

import crossword.protocol.ClientFrame;
import crossword.protocol.ErrorCode;
import crossword.protocol.ServerFrame;
import crossword.runtime.net.Address;
import crossword.runtime.net.Deadline;
import crossword.server.room.Arrival;
import crossword.server.room.Room;
import crossword.server.room.RoomDirectory;
import crossword.server.room.RoomLink;
import crossword.server.seat.Connection;
import crossword.server.seat.RoomTimer;
import io.netty.channel.ChannelHandlerContext;
import java.time.Duration;
import java.util.Optional;

/** A session before its JOIN. No room knows of it yet, so it writes its own answers. */
final class JoiningHandler extends SessionHandler {
  private final RoomDirectory directory;

  JoiningHandler(RoomDirectory directory) {
    this.directory = directory;
  }

  @Override
  void handle(ChannelHandlerContext context, ClientFrame frame) {
    if (frame instanceof ClientFrame.Join join) {
      parse(context, join).ifPresent(arrival -> findRoom(context, join, arrival));
    } else if (frame instanceof ClientFrame.Leave) {
      close(context);
    } else {
      refuse(context, ErrorCode.UNEXPECTED_FRAME.frame("Send JOIN first."));
    }
  }

  private void findRoom(ChannelHandlerContext context, ClientFrame.Join join, Arrival arrival) {
    Optional<Room> found = directory.find(arrival);
    if (arrival.code() != null && !mayTryCode(context, found.isPresent())) {
      return;
    }
    if (found.isEmpty()) {
      arrival.noRoomError().ifPresentOrElse(error -> refuse(context, error), () -> close(context));
      return;
    }
    Deadline.met(context.channel());
    Connection connection = new Connection(context.channel());
    connection.noteWishes(join);
    if (hasPinged(context)) {
      connection.setSendsPings();
    }
    RoomLink room = new RoomLink(connection, arrival);
    context.pipeline().replace(this, "session", new InRoomHandler(connection, room));
    room.enter(found.get());
  }

  /** Refuses a client whose address has sent too many wrong codes. */
  private boolean mayTryCode(ChannelHandlerContext context, boolean right) {
    String address = Address.peerOf(context.channel());
    long now = context.executor().ticker().nanoTime();
    Duration wait = directory.wrongCodes().waitFor(address, now);
    if (!wait.isZero()) {
      refuse(
          context,
          ErrorCode.RATE_LIMITED.frame(
              "Too many wrong room codes. Try again in " + RoomTimer.wholeSeconds(wait) + " s."));
    } else if (!right) {
      directory.wrongCodes().count(address, now);
    }
    return wait.isZero();
  }

  private void close(ChannelHandlerContext context) {
    ignoreFurtherFrames();
    context.close();
  }

  /** The example is a field of its own, since inside the message its quotes would be escaped. */
  @Override
  ServerFrame.Problem badFrame(String why) {
    return new ServerFrame.Problem(
        ErrorCode.BAD_FRAME.toString(),
        why + " To join a game, send the example.",
        null,
        null,
        ClientFrame.Join.as("Ada", null));
  }

  @Override
  void send(ChannelHandlerContext context, ServerFrame frame) {
    context.writeAndFlush(frame);
    if (frame instanceof ServerFrame.Problem problem && problem.closes()) {
      context.close();
    }
  }
}
