package course;

import com.fasterxml.jackson.databind.JsonNode;
import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.SimpleChannelInboundHandler;
import io.netty.channel.socket.ChannelInputShutdownEvent;
import io.netty.handler.codec.TooLongFrameException;

/** The last handler of a pipeline. It gets whole messages, on its connection's event loop. */
final class Session extends SimpleChannelInboundHandler<String> {
  private final Room room;
  private final Connection client;

  Session(Room room, Connection client) {
    this.room = room;
    this.client = client;
  }

  @Override
  protected void channelRead0(ChannelHandlerContext context, String message) {
    if (!client.isClosed()) {
      Frames.parse(message)
          .ifPresentOrElse(this::handle, () -> client.refuse("bad_frame", "That is not a frame."));
    }
  }

  private void handle(JsonNode frame) {
    switch (frame.get("type").asText()) {
      case "PING" ->
          client.send(
              frame.has("echo")
                  ? Frames.of("PONG").set("echo", frame.get("echo"))
                  : Frames.of("PONG"));
      case "JOIN" -> room.join(client, frame);
      default -> room.offer(client, frame);
    }
  }

  @Override
  public void channelWritabilityChanged(ChannelHandlerContext context) {
    if (!context.channel().isWritable() && !client.isClosed()) {
      context.close();
    }
  }

  @Override
  public void userEventTriggered(ChannelHandlerContext context, Object event) {
    if (event instanceof ChannelInputShutdownEvent) {
      room.leave(client);
    }
  }

  @Override
  public void channelInactive(ChannelHandlerContext context) {
    room.leave(client);
  }

  @Override
  public void exceptionCaught(ChannelHandlerContext context, Throwable fault) {
    if (fault instanceof TooLongFrameException) {
      client.refuseAndClose("frame_too_long", String.valueOf(fault.getMessage()));
    } else {
      System.out.println("A connection was lost: " + fault);
      context.close();
    }
  }
}
