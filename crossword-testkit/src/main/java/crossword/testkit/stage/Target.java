package crossword.testkit.stage;

import crossword.runtime.virtual.ScriptedGame;
import crossword.script.language.Script;
import crossword.script.language.ScriptFault;
import crossword.script.language.Step;
import crossword.script.live.ClientStage;
import crossword.script.live.LaunchedServer;
import crossword.script.live.ServerStage;
import crossword.script.live.ShellCommand;
import crossword.script.live.SocketStage;
import crossword.script.stage.Stage;
import java.io.IOException;
import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicReference;
import org.jspecify.annotations.Nullable;

/** What a {@link GameRunner} tests. */
public sealed interface Target {
  /** Returns what the script needs that this target cannot give. */
  Optional<String> lacks(Script script);

  Stage open(Script script, Gamedata gamedata, Duration timeout) throws ScriptFault, IOException;

  private static Optional<String> needsNoPuzzle(Script script) {
    return script.puzzle().equals(Script.NO_PUZZLE)
            || script.steps().stream().anyMatch(step -> step.text().contains("\"no_puzzle\""))
        ? Optional.of("it needs a server with no valid puzzle")
        : Optional.empty();
  }

  /** This project's own server, in virtual time. */
  record Embedded() implements Target {
    @Override
    public Optional<String> lacks(Script script) {
      return Optional.empty();
    }

    @Override
    public Stage open(Script script, Gamedata gamedata, Duration timeout)
        throws ScriptFault, IOException {
      ScriptedGame game =
          GameSubject.gameOf(script)
              .orElseThrow(
                  () ->
                      new ScriptFault(
                          0,
                          "There is no game \""
                              + script.game()
                              + "\" in this program. To test a protocol of your own, give --connect or --launch, or use Conversations from Java."));
      return EmbeddedGame.open(game, script, gamedata.folderFor(script));
    }
  }

  /** A running server, which is taken to have each script's puzzle. */
  record Running(String host, int port) implements Target {
    @Override
    public Optional<String> lacks(Script script) {
      if (!script.options().isEmpty()) {
        return Optional.of(Launch.NEEDS_OPTIONS);
      }
      return needsNoPuzzle(script).or(() -> SocketStage.lacks(script));
    }

    @Override
    public Stage open(Script script, Gamedata gamedata, Duration timeout) {
      return new ServerStage(host, port, timeout);
    }
  }

  /** A server that is started afresh for each run. */
  final class Launch implements Target {
    private static final String NEEDS_OPTIONS =
        "it sets server options, which needs --launch with {options}";

    private final ShellCommand command;
    private final AtomicReference<@Nullable LaunchedServer> first = new AtomicReference<>();

    public Launch(ShellCommand command) {
      this.command = ServerStage.checked(command);
    }

    @Override
    public Optional<String> lacks(Script script) {
      if (!script.options().isEmpty() && !command.takes("options")) {
        return Optional.of(NEEDS_OPTIONS);
      }
      return needsNoPuzzle(script)
          .filter(need -> command.takes("board"))
          .or(() -> SocketStage.lacks(script));
    }

    @Override
    public Stage open(Script script, Gamedata gamedata, Duration timeout)
        throws ScriptFault, IOException {
      LaunchedServer earlier = first.get();
      if (earlier != null && earlier.hasMissedItsTime()) {
        throw new IOException("Not run, because the server never listened in the first script.");
      }
      ServerStage stage = ServerStage.launch(command, gamedata.valuesFor(command, script), timeout);
      first.compareAndSet(null, stage.launched());
      return stage;
    }
  }

  /** A client. With no command, standard output says when to start one and what to type. */
  record Client(String bind, int port, @Nullable ShellCommand command) implements Target {
    @Override
    public Optional<String> lacks(Script script) {
      return command == null && script.has(Step.Verb.SHOWS)
          ? Optional.of("it reads the client's screen, which needs --client")
          : SocketStage.lacks(script);
    }

    @Override
    public Stage open(Script script, Gamedata gamedata, Duration timeout) throws IOException {
      return new ClientStage(bind, port, command, timeout, System.out::println);
    }
  }
}
