package crossword.testkit.stage;

import crossword.classroom.room.Host;
import crossword.classroom.room.HostCommand;
import crossword.classroom.web.HostRequests;
import crossword.puzzle.BadPuzzleException;
import crossword.puzzle.Puzzle;
import crossword.puzzle.format.ReadOptions;
import crossword.puzzle.library.PuzzleLoader;
import crossword.runtime.virtual.ScriptedGame;
import crossword.server.startup.ServerParts;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** A hosted crossword, as scripts run it. A {@code host} step is one of the host's commands. */
public final class ScriptedHost extends ScriptedCrossword {
  static final String NAME = "hosted";

  private record Loaded(Path folder, Puzzle puzzle) {}

  private volatile @Nullable Loaded last;

  @Override
  public String name() {
    return NAME;
  }

  @Override
  Function<String, CompletableFuture<?>> installRooms(ServerParts parts, Path folder)
      throws IOException {
    Host host = Host.install(parts.context(), parts.directory(), List.of());
    host.run(new HostCommand.UsePuzzle(puzzleIn(folder)));
    return step -> {
      List<String> words = List.of((step + " ").split(" ", 2));
      return host.run(HostRequests.command(words.get(0), words.get(1).strip()));
    };
  }

  private Puzzle puzzleIn(Path folder) throws IOException {
    Loaded loaded = last;
    try {
      if (loaded == null || !loaded.folder().equals(folder)) {
        PuzzleLoader loader = new PuzzleLoader(ReadOptions.DEFAULT, PuzzleLoader.DEFAULT_SEED);
        loaded =
            new Loaded(
                folder, loader.load(PuzzleLoader.bytesOf(ScriptedGame.file(folder))).puzzle());
        last = loaded;
      }
      return loaded.puzzle();
    } catch (BadPuzzleException bad) {
      throw new IOException(bad.getMessage(), bad);
    }
  }
}
