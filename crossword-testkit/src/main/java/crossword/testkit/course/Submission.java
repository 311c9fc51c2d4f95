package crossword.testkit.course;

import crossword.protocol.Framing;
import crossword.script.language.Script;
import crossword.script.language.ScriptFault;
import crossword.script.live.ClientStage;
import crossword.script.live.Launched;
import crossword.script.live.LaunchedServer;
import crossword.script.live.Patience;
import crossword.script.live.ServerStage;
import crossword.script.live.ShellCommand;
import crossword.script.report.Outcome;
import crossword.script.run.Dialect;
import crossword.script.run.Runner;
import crossword.script.run.Subject;
import crossword.script.stage.Stage;
import crossword.testkit.stage.GameSubject;
import crossword.testkit.stage.Gamedata;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Optional;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;

/** One student's folder, as the subject of the course's scripts. One thread may use it. */
final class Submission implements Subject, AutoCloseable {
  private static final Patience TO_START =
      new Patience(Duration.ofSeconds(6), Duration.ofSeconds(20));
  private static final Patience FOR_A_STEP =
      new Patience(Duration.ofSeconds(3), Duration.ofSeconds(10));
  private static final Duration TO_BUILD = Duration.ofMinutes(4);

  private final Course course;
  private final Path folder;
  private final Commands commands;

  private Gamedata gamedata = new Gamedata();
  private @Nullable LaunchedServer server;
  private Path puzzleOfServer = Path.of("");
  private @Nullable ClientStage clientStage;
  private boolean serverWasShared;
  private boolean serverHasListened;
  private boolean clientHasConnected;

  Submission(Course course, Path folder, Commands given) throws IOException {
    if (!Files.isDirectory(folder)) {
      throw new IOException("There is no folder " + folder + ".");
    }
    this.course = course;
    this.folder = folder.toAbsolutePath();
    commands = given.orThoseOf(folder, course);
    if (commands.server().isEmpty() && commands.client().isEmpty()) {
      throw new IOException(
          "Nothing here says how to start a server: there is no "
              + Commands.FILE
              + " with a server line, no server.py and no pom.xml.");
    }
  }

  boolean needsBuilding() {
    return !commands.build().isEmpty();
  }

  /** Fails with the last of what the build printed. */
  void build() throws IOException, InterruptedException {
    if (!needsBuilding()) {
      return;
    }
    try (Launched build = new Launched(new ShellCommand(commands.build(), folder), () -> {})) {
      OptionalInt status = build.statusWithin(TO_BUILD);
      if (status.orElse(-1) != 0) {
        throw new IOException(
            (status.isPresent()
                    ? "The build failed.\n"
                    : "The build took more than " + TO_BUILD.toMinutes() + " minutes.\n")
                + String.join("\n", build.report(commands.build())));
      }
    }
  }

  /** Runs a script against programs that have just been started. */
  Outcome runFresh(Path script) throws InterruptedException {
    stopServer();
    return run(script);
  }

  /**
   * Saves a start by using the server that passed the last script. A failure there may be the last
   * script's doing, so it counts only if it happens again on a fresh server.
   */
  Outcome runSharingServer(Path script) throws InterruptedException {
    Outcome outcome = run(script);
    if (outcome.status() != Outcome.Status.PASSED && serverWasShared) {
      outcome = runFresh(script);
    }
    if (outcome.status() != Outcome.Status.PASSED) {
      stopServer();
    }
    return outcome;
  }

  private Outcome run(Path script) throws InterruptedException {
    serverWasShared = false;
    Outcome outcome = new Runner(this, FOR_A_STEP.whileBusy(), /* cutting= */ false).run(script);
    serverHasListened |= server != null && server.hasListened();
    clientHasConnected |= clientStage != null && clientStage.hasHadClient();
    String name = course.nameOf(script);
    return new Outcome(
        Path.of(name),
        outcome.status(),
        outcome.reason().replace(script.toString(), name),
        outcome.conversation(),
        outcome.tried(),
        outcome.time());
  }

  /** Returns whether the server, or the client, has made a connection in any script so far. */
  boolean hasConnected(boolean client) {
    return client ? clientHasConnected : serverHasListened;
  }

  @Override
  public Optional<String> lacks(Script script) {
    String side = script.forClients() ? "client" : "server";
    String command = script.forClients() ? commands.client() : commands.server();
    return new ShellCommand(command).takes("port")
        ? Optional.empty()
        : Optional.of(
            command.isEmpty()
                ? "There is no command that starts a "
                    + side
                    + ". Add a "
                    + side
                    + " line to "
                    + Commands.FILE
                    + "."
                : "The " + side + "'s command needs {port}.");
  }

  @Override
  public boolean isLive() {
    return true;
  }

  @Override
  public Dialect dialect(Script script) {
    return GameSubject.dialectOf(script, Framing.LINES, /* live= */ true);
  }

  @Override
  public Stage open(Script script, Duration timeout) throws ScriptFault, IOException {
    Path puzzle = script.file().resolveSibling(script.puzzle()).normalize();
    if (script.forClients() || !puzzle.equals(puzzleOfServer)) {
      stopServer();
    }
    if (script.forClients()) {
      clientStage =
          new ClientStage(new ShellCommand(commands.client(), folder), TO_START, FOR_A_STEP);
      return clientStage;
    }
    serverWasShared = server != null;
    if (server == null) {
      ShellCommand command = new ShellCommand(commands.server(), folder);
      server = new LaunchedServer(command, gamedata.valuesFor(command, script), TO_START);
      puzzleOfServer = puzzle;
    }
    return ServerStage.sharing(server, FOR_A_STEP);
  }

  private void stopServer() {
    if (server != null) {
      server.close();
      server = null;
    }
    gamedata.close();
    gamedata = new Gamedata();
  }

  @Override
  public void close() {
    stopServer();
  }
}
