package crossword.server.room;

import static java.util.Objects.requireNonNull;
import static java.util.concurrent.TimeUnit.SECONDS;
import static org.assertj.core.api.Assertions.assertThat;

import crossword.protocol.ClientFrame;
import crossword.protocol.Direction;
import crossword.protocol.FrameJson;
import crossword.protocol.ServerFrame;
import crossword.puzzle.Label;
import crossword.runtime.log.Log;
import crossword.runtime.net.Transport;
import crossword.server.VirtualServer;
import crossword.server.game.Move;
import crossword.server.journal.Journal;
import io.netty.channel.EventLoop;
import io.netty.channel.EventLoopGroup;
import java.time.InstantSource;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Future;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** One event loop hides races, so this uses three: the room's, the guesser's and the leaver's. */
class TurnRaceTest {
  private static final int ROUNDS = 4_000;

  private static final class Inbox implements Connection {
    final BlockingQueue<ServerFrame> frames = new LinkedBlockingQueue<>();

    @Override
    public String address() {
      return "127.0.0.1";
    }

    @Override
    public void deliver(List<byte[]> encoded, boolean last) {
      encoded.forEach(frame -> frames.add(FrameJson.readServerFrame(frame).orElseThrow()));
    }

    List<ServerFrame> upTo(Predicate<ServerFrame> last) throws InterruptedException {
      List<ServerFrame> seen = new ArrayList<>();
      do {
        seen.add(requireNonNull(frames.poll(10, SECONDS), "the game froze after " + seen));
      } while (!last.test(seen.get(seen.size() - 1)));
      return seen;
    }
  }

  @Test
  void ofAGuessAndADisconnectExactlyOneEndsTheTurn() throws Exception {
    EventLoopGroup loops = Transport.loops(3);
    EventLoop roomLoop = loops.next();
    EventLoop guesser = loops.next();
    EventLoop leaver = loops.next();
    Rooms rooms =
        new Rooms(
            new House(
                () -> roomLoop, InstantSource.system(), Journal.NONE, Log.SILENT, ROUNDS, 2, 0),
            () -> CompletableFuture.completedFuture(VirtualServer.PETS),
            new Random(1));
    Random jitter = new Random(2);
    Set<String> winners = new HashSet<>();
    try {
      for (int round = 0; round < ROUNDS; round++) {
        Inbox inbox = new Inbox();
        Visitor ada = new Visitor(new Inbox(), ClientFrame.Join.as(null, 2));
        Visitor bob = new Visitor(inbox, ClientFrame.Join.as(null, null));
        rooms.join(ada);
        rooms.join(bob);
        inbox.upTo(ServerFrame.Prompt.class::isInstance);

        // The rival is held back in two rounds of every hundred, so that each outcome is sure to
        // occur.
        Runnable guess =
            () -> ada.offer(new Move.Guess(new Label(1, Direction.ACROSS), "dog"), null);
        int spins = jitter.nextInt(2_000);
        Future<?> left =
            round % 100 == 0 ? guesser.submit(guess).sync() : leaver.submit(ada::disconnected);
        if (round % 100 == 1) {
          left.get();
          roomLoop.submit(() -> {}).get();
        }
        Future<?> other =
            round % 100 == 0
                ? leaver.submit(ada::disconnected)
                : guesser.submit(
                    () -> {
                      IntStream.range(0, spins).forEach(i -> Thread.onSpinWait());
                      guess.run();
                    });
        left.get();
        other.get();
        bob.reply(new ServerFrame.Pong());

        List<ServerFrame> heard = inbox.upTo(ServerFrame.Pong.class::isInstance);
        List<String> endings =
            heard.stream()
                .map(VirtualServer::name)
                .filter(Set.of("RESULT", "PASS")::contains)
                .toList();
        assertThat(endings).hasSize(1);
        assertThat(heard)
            .filteredOn(ServerFrame.Prompt.class::isInstance)
            .containsExactly(ServerFrame.Prompt.guess(2, 2, null));
        winners.addAll(endings);
        bob.leave();
      }
    } finally {
      Transport.stop(loops);
    }
    assertThat(winners).containsExactlyInAnyOrder("RESULT", "PASS");
  }
}
