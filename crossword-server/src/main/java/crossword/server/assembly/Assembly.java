package crossword.server.assembly;

import static java.util.Objects.requireNonNullElse;

import crossword.puzzle.Language;
import crossword.puzzle.format.ReadOptions;
import crossword.puzzle.library.PuzzleFolder;
import crossword.puzzle.library.PuzzleLoader;
import crossword.puzzle.library.PuzzlePicker;
import crossword.runtime.http.Site;
import crossword.runtime.log.Log;
import crossword.server.ServerOptions;
import crossword.server.journal.Journal;
import crossword.server.journal.KeptRoom;
import crossword.server.net.CrosswordInitializer;
import crossword.server.net.Sessions;
import crossword.server.room.House;
import crossword.server.room.Rooms;
import crossword.server.web.HostSite;
import crossword.server.web.Pages;
import io.netty.channel.ChannelHandler;
import io.netty.util.concurrent.EventExecutor;
import java.nio.file.Path;
import java.time.InstantSource;
import java.util.List;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.function.Supplier;

/**
 * A server without its socket: rooms, puzzles and the pipeline. The threads and the clock come from
 * outside, so the same parts run on real event loops and on {@code EmbeddedChannel} in virtual
 * time.
 */
public final class Assembly {
  /** Where a server's work runs, and what time it is there. */
  public record Machine(Supplier<EventExecutor> loops, Executor worker, InstantSource clock) {}

  private final ServerOptions options;
  private final Executor worker;
  private final PuzzleFolder shelf;
  private final Rooms rooms;
  private final boolean saved;

  public Assembly(ServerOptions options, Machine machine, Journal journal, Log log) {
    this.options = options;
    worker = machine.worker();
    Long seed = options.seed();
    shelf = PuzzleFolder.find(options.gamedata(), Path.of(""));
    PuzzleLoader loader =
        new PuzzleLoader(
            new ReadOptions(options.encoding(), Language.of(options.language()), false),
            requireNonNullElse(seed, PuzzleLoader.DEFAULT_SEED));
    SplittableRandom random = seed == null ? new SplittableRandom() : new SplittableRandom(seed);
    PuzzlePicker files = new PuzzlePicker(shelf, loader, new Random(random.nextLong()), log);
    House house =
        new House(
            machine.loops(),
            machine.clock(),
            journal,
            log,
            options.rooms(),
            options.maxPlayers(),
            options.turnSeconds());
    rooms =
        new Rooms(
            house, () -> CompletableFuture.supplyAsync(files::pick, machine.worker()), random);
    saved = !Journal.NONE.equals(journal);
  }

  /** Takes up the stored rooms that players opened, and returns the pages of {@code serve}. */
  public Site serve(List<KeptRoom> kept) {
    kept.stream().filter(room -> room.room().hosting() == null).forEach(rooms::restore);
    return new Pages(false);
  }

  /** Takes up the stored hosted room, or opens one, and returns the pages of {@code host}. */
  public HostSite host(List<KeptRoom> kept, Path data) {
    return new HostSite(
        rooms.host(
            kept.stream().filter(room -> room.room().hosting() != null).findFirst().orElse(null)),
        shelf,
        worker,
        data);
  }

  public Rooms rooms() {
    return rooms;
  }

  public PuzzleFolder shelf() {
    return shelf;
  }

  public ChannelHandler pipeline(Site site) {
    return new CrosswordInitializer(new Sessions(rooms, options.maxRate(), saved), site);
  }
}
