package crossword.testkit.stage;

import crossword.protocol.Framing;
import crossword.puzzle.library.PuzzleLoader;
import crossword.puzzle.library.PuzzlePicker;
import crossword.runtime.http.Reply;
import crossword.runtime.log.Log;
import crossword.runtime.virtual.ScriptedGame;
import crossword.server.ServerOptions;
import crossword.server.journal.Journal;
import crossword.server.room.RoomContext;
import crossword.server.startup.ServerParts;
import io.netty.channel.ChannelPipeline;
import io.netty.channel.EventLoop;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.time.InstantSource;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The crossword server, as scripts run it. */
public class ScriptedCrossword implements ScriptedGame {
  static final String NAME = "crossword";

  private record Started(Path folder, PuzzlePicker picker) {}

  /** A script has a folder of its own, and is run hundreds of times. Its board is laid out once. */
  private final AtomicReference<@Nullable Started> last = new AtomicReference<>();

  @Override
  public String name() {
    return NAME;
  }

  @Override
  public void addToClient(ChannelPipeline pipeline, Framing framing, String server) {
    framing.addToClient(pipeline, server);
  }

  @Override
  public Set<String> options() {
    return Set.of(
        "max-players",
        "rooms",
        "turn-seconds",
        "rotate",
        "seed",
        "effort",
        "language",
        "encoding",
        "accents",
        "columns",
        "pick",
        "apart");
  }

  @Override
  public Server start(EventLoop loop, InstantSource clock, Path folder, Map<String, String> given)
      throws IOException {
    ServerOptions options = new ServerOptions().gamedata(folder).language(given.get("language"));
    options
        .maxPlayers(ScriptedGame.number(given, "max-players", options.maxPlayers()))
        .rooms(ScriptedGame.number(given, "rooms", options.rooms()))
        .turnSeconds(ScriptedGame.number(given, "turn-seconds", options.turnSeconds()))
        .maxRate(ScriptedGame.number(given, "max-rate", options.maxRate()))
        .rotate("on".equals(given.get("rotate")))
        .accents(given.get("accents"))
        .columns(given.get("columns"))
        .pick(ScriptedGame.number(given, "pick", 0))
        .apart("on".equals(given.get("apart")))
        .effort(ScriptedGame.number(given, "effort", options.effort()))
        .seed(ScriptedGame.number(given, "seed", (int) PuzzleLoader.DEFAULT_SEED))
        .encoding(given.containsKey("encoding") ? Charset.forName(given.get("encoding")) : null);
    ServerParts parts =
        new ServerParts(
            options, new RoomContext(() -> loop, clock, Journal.NONE, Log.SILENT), loop, loop);
    Started before = last.getAndSet(new Started(folder, parts.picker()));
    if (before != null && before.folder().equals(folder)) {
      parts.picker().inheritBoards(before.picker());
    }
    return new Server(
        parts.initializer(request -> Reply.notFound().now(), List.of()),
        installRooms(parts, folder));
  }

  /** Sets up the server's kind of room, and returns what takes the script's {@code host} steps. */
  Function<String, CompletableFuture<?>> installRooms(ServerParts parts, Path folder)
      throws IOException {
    parts.installOpenRooms(List.of());
    return step -> {
      throw new IllegalArgumentException("Only a script with \"game hosted\" has a host.");
    };
  }
}
