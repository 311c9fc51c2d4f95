package crossword.server.bench;

import crossword.protocol.FrameJson;
import crossword.protocol.ServerFrame;
import crossword.puzzle.Entry;
import crossword.puzzle.Puzzle;
import crossword.runtime.log.Log;
import crossword.runtime.net.Initializers;
import crossword.runtime.net.Listener;
import crossword.runtime.net.OpenConnections;
import crossword.runtime.net.Transport;
import crossword.server.game.Game;
import crossword.server.game.Move;
import crossword.server.game.Outcome;
import crossword.server.play.GameFrames;
import io.netty.buffer.ByteBuf;
import io.netty.buffer.Unpooled;
import io.netty.channel.Channel;
import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.SimpleChannelInboundHandler;
import io.netty.handler.codec.LineBasedFrameDecoder;
import io.netty.util.ResourceLeakDetector;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/**
 * The least that Netty can do: it parses nothing, and answers each line with a real game's bytes,
 * made in advance.
 */
public final class BareServer extends SimpleChannelInboundHandler<ByteBuf> {
  private static final List<ByteBuf> REPLIES = new ArrayList<>();
  private static Table filling = new Table();

  private static final class Table {
    final List<Channel> channels = new ArrayList<>();
    int next;
  }

  private Table table;

  private static void reply(ServerFrame... frames) {
    ByteBuf bytes = Unpooled.directBuffer();
    Arrays.stream(frames)
        .forEach(frame -> bytes.writeBytes(FrameJson.write(frame)).writeByte('\n'));
    REPLIES.add(bytes);
  }

  private static ServerFrame score(Game game) {
    List<ServerFrame.Score.Line> lines =
        IntStream.rangeClosed(1, 3)
            .mapToObj(
                seat ->
                    new ServerFrame.Score.Line(
                        seat, "Player " + seat, game.progress().points(seat), null))
            .toList();
    return new ServerFrame.Score(lines, game.winners(), null);
  }

  public static void main(String[] arguments) throws Exception {
    ResourceLeakDetector.setLevel(ResourceLeakDetector.Level.DISABLED);
    Puzzle puzzle = ServerBenchmark.puzzle();
    Game game = Game.start(puzzle, 3);
    reply(
        new ServerFrame.Lobby(
            "ROOM", 1, null, 3, List.of(), null, null, null, null, null, null, null, null));
    reply(GameFrames.board(game.progress()), ServerFrame.Prompt.guess(1, 1, null));
    for (int turn = 1; !game.isOver(); turn++) {
      Entry entry = puzzle.entries().get((turn - 1) / 4);
      Move move = new Move.Guess(entry.label(), turn % 4 == 0 ? entry.answer().text() : "wrong");
      Outcome.Played played = (Outcome.Played) game.play(game.seat(), move);
      ServerFrame result =
          GameFrames.move(game.seat(), turn, move, played.verdict(), played.next().progress());
      game = played.next();
      reply(
          result,
          GameFrames.board(game.progress()),
          game.isOver() ? score(game) : ServerFrame.Prompt.guess(game.seat(), turn + 1, null));
    }
    Listener.bind(
            Transport.loops(1), "127.0.0.1", 0, Log.to(System.out::println, System.err::println))
        .accept(
            new OpenConnections(
                20_000,
                Initializers.guarded(
                    pipeline ->
                        pipeline.addLast(new LineBasedFrameDecoder(1024), new BareServer()))))
        .awaitClose();
  }

  @Override
  protected void channelRead0(ChannelHandlerContext context, ByteBuf line) {
    if (table == null) {
      table = filling;
      table.channels.add(context.channel());
      if (table.channels.size() < 3) {
        context.writeAndFlush(REPLIES.get(0).retainedDuplicate());
        return;
      }
      filling = new Table();
    }
    ByteBuf reply = REPLIES.get(++table.next);
    table.channels.forEach(
        channel -> channel.writeAndFlush(reply.retainedDuplicate(), channel.voidPromise()));
  }

  @Override
  public void exceptionCaught(ChannelHandlerContext context, Throwable fault) {
    context.close();
  }
}
