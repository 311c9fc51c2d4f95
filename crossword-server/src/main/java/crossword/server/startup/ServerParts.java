package crossword.server.startup;

import static java.util.Objects.requireNonNullElse;

import crossword.puzzle.Accents;
import crossword.puzzle.Advice;
import crossword.puzzle.Language;
import crossword.puzzle.Setting;
import crossword.puzzle.format.Columns;
import crossword.puzzle.format.ListChoices;
import crossword.puzzle.format.ReadOptions;
import crossword.puzzle.library.PuzzleFolder;
import crossword.puzzle.library.PuzzleLoader;
import crossword.puzzle.library.PuzzlePicker;
import crossword.runtime.http.Site;
import crossword.runtime.net.BufferBudget;
import crossword.runtime.net.OtherProtocol;
import crossword.server.ServerOptions;
import crossword.server.game.Rules;
import crossword.server.journal.StoredRoom;
import crossword.server.net.CrosswordInitializer;
import crossword.server.room.NewcomerQueue;
import crossword.server.room.OpenRoomSettings;
import crossword.server.room.RoomContext;
import crossword.server.room.RoomDirectory;
import io.netty.channel.ChannelHandler;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.concurrent.Executor;

/**
 * A server without its socket. Its threads and its clock come from outside, so the same parts run
 * on real event loops, and on {@code EmbeddedChannel} in virtual time.
 */
public final class ServerParts {
  private final ServerOptions options;
  private final RoomContext context;
  private final Executor layouts;
  private final PuzzleFolder folder;
  private final PuzzlePicker picker;
  private final RoomDirectory directory;

  /**
   * Puzzles take too long for an event loop. {@code files} reads them one at a time, and {@code
   * layouts} lays them out.
   */
  public ServerParts(ServerOptions options, RoomContext context, Executor files, Executor layouts) {
    this.options = options;
    this.context = context;
    this.layouts = layouts;
    Long seed = options.seed();
    SplittableRandom random = seed == null ? new SplittableRandom() : new SplittableRandom(seed);
    PuzzleLoader loader =
        new PuzzleLoader(
            reading(options),
            requireNonNullElse(seed, PuzzleLoader.DEFAULT_SEED),
            options.effort(),
            share -> {});
    folder = PuzzleFolder.find(options.gamedata(), Path.of(""));
    picker =
        new PuzzlePicker(
            folder, loader, new Random(random.nextLong()), context.log(), files, layouts);
    directory = new RoomDirectory(random);
  }

  /** Returns how these options have a puzzle file read. */
  public static ReadOptions reading(ServerOptions options) {
    ListChoices list =
        new ListChoices(Columns.parse(options.columns()), options.pick(), options.apart());
    for (Map.Entry<String, String> answer : options.settled().entrySet()) {
      list = list.with(Setting.named(answer.getKey()), answer.getValue());
    }
    return new ReadOptions(
        options.encoding(),
        Language.of(options.language()).with(Accents.parse(options.accents())),
        false,
        list,
        Advice.FLAGS);
  }

  /** Lets players open rooms of their own, and brings back such rooms that are stored. */
  public void installOpenRooms(List<StoredRoom> stored) {
    OpenRoomSettings settings =
        new OpenRoomSettings(
            options.rooms(),
            options.maxPlayers(),
            options.turnSeconds(),
            new Rules(/* graded= */ false, options.rotate()),
            picker::pickAfter);
    NewcomerQueue.install(context, directory, settings, stored);
  }

  public ChannelHandler initializer(Site pages, List<OtherProtocol> others) {
    return new CrosswordInitializer(
        directory, pages, others, options.maxRate(), BufferBudget.fittingTheHeap(context.log()));
  }

  public RoomContext context() {
    return context;
  }

  public RoomDirectory directory() {
    return directory;
  }

  public PuzzleFolder folder() {
    return folder;
  }

  public PuzzlePicker picker() {
    return picker;
  }

  public Executor layouts() {
    return layouts;
  }
}
