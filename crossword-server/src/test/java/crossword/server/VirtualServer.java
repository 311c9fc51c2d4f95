package crossword.server;

import static java.nio.charset.StandardCharsets.UTF_8;

import crossword.protocol.ClientFrame;
import crossword.protocol.Cuts;
import crossword.protocol.FrameJson;
import crossword.protocol.ServerFrame;
import crossword.protocol.VirtualNetwork;
import crossword.puzzle.Boards;
import crossword.puzzle.Puzzle;
import crossword.runtime.http.Reply;
import crossword.runtime.log.Log;
import crossword.runtime.net.BufferBudget;
import crossword.runtime.net.OpenConnections;
import crossword.server.game.Rules;
import crossword.server.journal.Journal;
import crossword.server.journal.StoredRoom;
import crossword.server.net.CrosswordInitializer;
import crossword.server.room.NewcomerQueue;
import crossword.server.room.OpenRoomSettings;
import crossword.server.room.RoomContext;
import crossword.server.room.RoomDirectory;
import io.netty.buffer.Unpooled;
import io.netty.channel.embedded.EmbeddedChannel;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;

/** The real pipeline and rooms on EmbeddedChannel, with one fixed puzzle. */
public final class VirtualServer implements AutoCloseable {
  public static final Puzzle PETS = Boards.drawn("CAT\nO..\nW..\n");

  public final VirtualNetwork network = new VirtualNetwork();
  public final List<String> lines = new ArrayList<>();
  public List<Integer> puzzlesToAvoid;
  public final RoomContext context;
  public final RoomDirectory directory;
  public final OpenConnections connections;
  public Supplier<CompletableFuture<Puzzle>> puzzles =
      () -> CompletableFuture.completedFuture(PETS);

  public VirtualServer() {
    this(new ServerOptions(), Journal.NONE, List.of());
  }

  public VirtualServer(ServerOptions options, Journal journal, List<StoredRoom> stored) {
    context =
        new RoomContext(network::loop, network.clock(), journal, Log.to(lines::add, lines::add));
    directory = new RoomDirectory(new Random(1));
    NewcomerQueue.install(
        context,
        directory,
        new OpenRoomSettings(
            options.rooms(), options.maxPlayers(), options.turnSeconds(), Rules.PLAIN, this::pick),
        stored);
    connections =
        new OpenConnections(
            options.maxConnections(),
            new CrosswordInitializer(
                directory,
                request -> Reply.notFound().now(),
                List.of(),
                options.maxRate(),
                BufferBudget.fittingTheHeap(context.log())));
  }

  private CompletableFuture<Puzzle> pick(List<Integer> played) {
    puzzlesToAvoid = played;
    return puzzles.get();
  }

  public Client connect() {
    return new Client(network.open(connections));
  }

  /** Connects and sends JOIN with these fields, in JSON with single quotes. */
  public Client join(String fields) {
    return connect().send("{'type':'JOIN'" + (fields.isEmpty() ? "" : "," + fields) + "}");
  }

  @Override
  public void close() {
    network.close();
  }

  /** A connection on the lines framing. */
  public final class Client {
    public final EmbeddedChannel channel;
    public String token;

    Client(EmbeddedChannel channel) {
      this.channel = channel;
    }

    public Client send(String json) {
      return raw((json.replace('\'', '"') + "\n").getBytes(UTF_8));
    }

    public Client send(ClientFrame frame) {
      return raw(Cuts.join(FrameJson.write(frame), new byte[] {'\n'}));
    }

    public Client guess(String direction, int number, String answer) {
      return send(
          "{'type':'GUESS','direction':'"
              + direction
              + "','number':"
              + number
              + ",'answer':'"
              + answer
              + "'}");
    }

    public Client raw(byte[] bytes) {
      if (channel.isOpen()) {
        channel.writeInbound(Unpooled.wrappedBuffer(bytes));
      }
      network.settle();
      return this;
    }

    public void close() {
      channel.close();
      network.settle();
    }

    public List<ServerFrame> frames() {
      network.settle();
      List<ServerFrame> frames =
          new String(VirtualNetwork.drain(channel), UTF_8)
              .lines()
              .map(line -> FrameJson.readServerFrame(line.getBytes(UTF_8)).orElseThrow())
              .toList();
      frames.stream()
          .filter(ServerFrame.Lobby.class::isInstance)
          .forEach(lobby -> token = ((ServerFrame.Lobby) lobby).token());
      return frames;
    }

    public <T extends ServerFrame> T last(Class<T> type) {
      return frames().stream()
          .filter(type::isInstance)
          .map(type::cast)
          .reduce((first, second) -> second)
          .orElseThrow();
    }

    /** Returns what has arrived, each frame as its type or its error code. */
    public List<String> heard() {
      return frames().stream().map(VirtualServer::name).toList();
    }
  }

  public static String name(ServerFrame frame) {
    return frame instanceof ServerFrame.Problem problem
        ? problem.code()
        : frame.getClass().getSimpleName().toUpperCase(Locale.ROOT);
  }
}
