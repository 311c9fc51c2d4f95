package crossword.client;

import static java.util.Objects.requireNonNull;
import static java.util.concurrent.TimeUnit.NANOSECONDS;

import crossword.client.console.Console;
import crossword.client.console.Face;
import crossword.client.link.Event;
import crossword.client.link.Link;
import crossword.client.link.SeatFile;
import crossword.protocol.ClientFrame;
import crossword.protocol.ErrorCode;
import crossword.protocol.ServerFrame;
import crossword.runtime.net.Address;
import io.netty.channel.EventLoopGroup;
import java.io.IOException;
import java.net.ConnectException;
import java.nio.file.Path;
import java.time.Instant;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.concurrent.BlockingQueue;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * The console thread: it takes events off the queue one at a time, so prompts and incoming lines
 * never interleave. It gets a seat, keeps it across drops, and leaves the game itself to a {@link
 * Face}.
 */
final class Session {
  private final ClientOptions options;
  private final @Nullable Path seats;
  private final Console console;
  private final Greeting greeting;
  private final BlockingQueue<Event> events;
  private final EventLoopGroup loops;
  private final Face face;
  private @Nullable Address server;
  private @Nullable Link link;
  private @Nullable String name;
  private @Nullable String room;
  private @Nullable String token;
  private @Nullable SeatFile seatFile;
  private @Nullable Backoff backoff;
  private boolean begun;
  private boolean admitted;
  private boolean connectFailed;
  private @Nullable Integer status;

  /** {@code seats} is the folder that keeps tokens, or null to keep none. */
  Session(
      ClientOptions options,
      @Nullable Path seats,
      Console console,
      BlockingQueue<Event> events,
      EventLoopGroup loops,
      Function<Consumer<ClientFrame>, Face> faces) {
    this.options = options;
    this.seats = seats;
    room = options.room;
    this.console = console;
    this.events = events;
    this.loops = loops;
    greeting = new Greeting(console);
    face = faces.apply(this::send);
    name = options.name;
  }

  int run() throws InterruptedException {
    console.print("Welcome to 201 Crossword!");
    if (options.server == null) {
      greeting.askServer(this::connect);
    } else {
      connect(options.server);
    }
    try (face) {
      while (status == null) {
        Event event = events.take();
        if (event instanceof Event.Input input) {
          input.work().run();
        } else if (event instanceof Event.Received received) {
          received(received.frame());
        } else if (event instanceof Event.Lost) {
          lost();
        } else {
          quit();
        }
      }
      return status;
    }
  }

  private void connect(Address address) {
    try {
      link = Link.open(loops, address, options.framing, events::add);
    } catch (IOException fault) {
      connectFailed = true;
      console.print(String.valueOf(fault.getMessage()), Console.Tone.BAD);
      greeting.askServer(this::connect);
      return;
    }
    connectFailed = false;
    server = address;
    Optional<SeatFile> kept =
        seats == null || options.watch
            ? Optional.empty()
            : SeatFile.find(seats, address, Instant.now());
    kept.ifPresentOrElse(
        seat -> greeting.offerReturn(wanted -> takeBack(seat, wanted)), this::join);
  }

  private void takeBack(SeatFile seat, boolean wanted) {
    if (wanted) {
      seatFile = seat;
      token = seat.token();
      face.interrupted("");
    } else {
      seat.discard();
    }
    join();
  }

  private void join() {
    send(
        token != null
            ? ClientFrame.Join.returning(token)
            : new ClientFrame.Join(
                name, options.players, room, null, options.watch ? true : null, null, null));
  }

  private void send(ClientFrame frame) {
    if (link != null) {
      link.send(frame);
    }
  }

  private void received(ServerFrame frame) {
    if (frame instanceof ServerFrame.Problem problem && problem(problem)) {
      return;
    }
    if (frame instanceof ServerFrame.Prompt prompt && prompt.ask().equals("players")) {
      askPlayers(prompt.max());
    } else if (frame instanceof ServerFrame.Lobby lobby) {
      admitted(lobby);
    }
    begun |= frame instanceof ServerFrame.Board;
    face.show(frame);
    if (frame instanceof ServerFrame.Score score && !Boolean.TRUE.equals(score.more())) {
      forgetSeat();
      status = 0;
    }
  }

  private void askPlayers(@Nullable Integer most) {
    greeting.askPlayers(most, players -> send(ClientFrame.Join.as(name, players)));
  }

  private void admitted(ServerFrame.Lobby lobby) {
    admitted = true;
    backoff = null;
    if (options.watch) {
      room = lobby.room();
    }
    if (token == null && lobby.token() != null) {
      token = lobby.token();
      seatFile =
          seats == null ? null : SeatFile.keep(seats, requireNonNull(server), token).orElse(null);
    }
  }

  /** Returns whether the error concerned the seat rather than a move, and has been dealt with. */
  private boolean problem(ServerFrame.Problem problem) {
    if (is(problem, ErrorCode.BAD_PLAYERS)) {
      console.print(problem.message(), Console.Tone.BAD);
      askPlayers(null);
    } else if (is(problem, ErrorCode.BAD_NAME)) {
      console.print(problem.message(), Console.Tone.BAD);
      greeting.askName(
          typed -> {
            name = typed;
            join();
          });
    } else if (is(problem, ErrorCode.BAD_TOKEN) && !begun) {
      // A seat in a game that has not begun is freed at once, so ask for a new one.
      console.print("That seat is gone. Joining as a new player.");
      admitted = true;
      forgetSeat();
    } else if (admitted
        && (Boolean.TRUE.equals(problem.saved())
            || is(problem, ErrorCode.TIMEOUT)
            || is(problem, ErrorCode.SERVER_FULL)
            || is(problem, ErrorCode.RATE_LIMITED))) {
      face.interrupted(problem.message());
    } else if (problem.closes()) {
      forgetSeat();
      end(problem.message());
    } else {
      return false;
    }
    return true;
  }

  private static boolean is(ServerFrame.Problem problem, ErrorCode code) {
    return problem.code().equals(code.toString());
  }

  private void lost() {
    link = null;
    if (!admitted) {
      end("The connection to the server was lost.");
    } else {
      if (backoff == null) {
        face.interrupted("The connection to the server was lost. Reconnecting...");
        backoff = new Backoff(Instant.now(), new SplittableRandom());
      }
      retry(false);
    }
  }

  private void retry(boolean refused) {
    requireNonNull(backoff)
        .next(Instant.now(), refused)
        .ifPresentOrElse(
            wait ->
                loops.schedule(
                    () -> events.add(new Event.Input(this::reconnect)),
                    wait.toNanos(),
                    NANOSECONDS),
            () -> end("The server did not come back."));
  }

  private void reconnect() {
    try {
      link = Link.open(loops, requireNonNull(server), options.framing, events::add);
      join();
    } catch (IOException fault) {
      retry(fault instanceof ConnectException);
    }
  }

  private void quit() {
    face.close();
    console.withdraw();
    if (link != null) {
      link.leave();
      forgetSeat();
    }
    status = connectFailed || backoff != null ? 1 : 0;
  }

  private void end(String why) {
    face.close();
    console.withdraw();
    console.print(why, Console.Tone.BAD);
    status = 1;
  }

  private void forgetSeat() {
    token = null;
    if (seatFile != null) {
      seatFile.discard();
      seatFile = null;
    }
  }
}
