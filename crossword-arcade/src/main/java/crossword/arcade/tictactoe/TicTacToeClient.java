package crossword.arcade.tictactoe;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.concurrent.TimeUnit.MILLISECONDS;

import crossword.arcade.lines.LineHandler;
import crossword.protocol.wire.LineFramer;
import crossword.runtime.log.Log;
import crossword.runtime.net.Address;
import crossword.runtime.net.Transport;
import io.netty.channel.Channel;
import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.EventLoopGroup;
import io.netty.channel.SimpleChannelInboundHandler;
import io.netty.handler.codec.string.StringDecoder;
import io.netty.handler.codec.string.StringEncoder;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.concurrent.Executor;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.atomic.AtomicBoolean;
import org.jspecify.annotations.Nullable;

/**
 * Joins a {@link Seat} to a socket and a keyboard. The seat runs on the connection's event loop.
 */
public final class TicTacToeClient {
  private TicTacToeClient() {}

  public static void play(
      Address server, @Nullable String name, BufferedReader keyboard, Log screen)
      throws IOException {
    EventLoopGroup loops = Transport.loops(1);
    try {
      Channel channel =
          Transport.dial(
              loops,
              server,
              pipeline ->
                  pipeline.addLast(
                      new LineFramer(LineHandler.MAX_LINE_BYTES, "\n"),
                      new StringDecoder(UTF_8),
                      new StringEncoder(UTF_8)));
      AtomicBoolean quit = new AtomicBoolean();
      Seat seat =
          new Seat(
              command -> {
                quit.set(command.equalsIgnoreCase("quit"));
                channel.writeAndFlush(command);
              },
              screen::out);
      channel
          .pipeline()
          .addLast(
              new SimpleChannelInboundHandler<String>() {
                @Override
                protected void channelRead0(ChannelHandlerContext context, String line) {
                  seat.hear(line);
                  if (seat.over() || line.equals(TicTacToe.FULL)) {
                    context.close();
                  }
                }

                @Override
                public void exceptionCaught(ChannelHandlerContext context, Throwable fault) {
                  context.close();
                }
              });
      loops.scheduleAtFixedRate(seat::retry, 500, 500, MILLISECONDS);
      if (name == null) {
        screen.out("What is your name?");
      } else {
        loops.execute(() -> seat.type("join " + name));
      }
      Thread reader = new Thread(() -> read(keyboard, seat, loops), "input");
      reader.setDaemon(true);
      reader.start();
      channel.closeFuture().awaitUninterruptibly();
      if (!seat.over() && !quit.get()) {
        throw new IOException("The connection ended before the game did.");
      }
    } finally {
      Transport.stop(loops);
    }
  }

  private static void read(BufferedReader keyboard, Seat seat, Executor loop) {
    try {
      keyboard.lines().forEach(line -> loop.execute(() -> seat.type(line)));
      loop.execute(seat::endInput);
    } catch (UncheckedIOException | RejectedExecutionException ended) {
      // The game is over, or the keyboard is gone.
    }
  }
}
