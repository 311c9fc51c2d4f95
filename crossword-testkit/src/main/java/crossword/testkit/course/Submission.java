package crossword.testkit.course;

import static java.util.stream.Collectors.joining;

import crossword.protocol.Framing;
import crossword.script.language.Script;
import crossword.script.live.ClientStage;
import crossword.script.live.Launched;
import crossword.script.live.LaunchedServer;
import crossword.script.live.Patience;
import crossword.script.live.ServerStage;
import crossword.script.live.ShellCommand;
import crossword.script.live.SocketStage;
import crossword.script.report.Outcome;
import crossword.script.run.Dialect;
import crossword.script.run.Runner;
import crossword.script.run.Subject;
import crossword.script.stage.Stage;
import crossword.testkit.course.Paper.Task;
import crossword.testkit.sandbox.Confinement;
import crossword.testkit.stage.GameSubject;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;

/** One student's programs, which run a stage's scripts one after another. One thread may use it. */
final class Submission implements AutoCloseable {
  private static final Patience TO_START =
      new Patience(Duration.ofSeconds(6), Duration.ofSeconds(20));
  private static final Patience FOR_A_STEP =
      new Patience(Duration.ofSeconds(3), Duration.ofSeconds(10));
  private static final Duration TO_BUILD = Duration.ofMinutes(4);

  private final Commands commands;
  private final Confinement.Cell cell;

  /** The scripts that the running server has passed. */
  private final List<Task> history = new ArrayList<>();

  private @Nullable LaunchedServer server;
  private boolean serverHasListened;
  private boolean clientHasConnected;

  Submission(Commands commands, Confinement.Cell cell) throws IOException {
    if (commands.server().isEmpty() && commands.client().isEmpty()) {
      throw new IOException(
          "Nothing here says how to start a server: there is no "
              + Commands.FILE
              + " with a server line, and no server.py, server.c, server.js or pom.xml.");
    }
    this.commands = commands;
    this.cell = cell;
  }

  boolean needsBuilding() {
    return !commands.build().isEmpty();
  }

  /** Fails with the last of what the build printed. */
  void build() throws IOException, InterruptedException {
    if (!needsBuilding()) {
      return;
    }
    try (Launched build = new Launched(cell.command(commands.build()), () -> {})) {
      OptionalInt status = build.statusWithin(TO_BUILD);
      if (status.orElse(-1) != 0) {
        throw new IOException(
            (status.isPresent()
                    ? "The build failed."
                    : "The build took more than " + TO_BUILD.toMinutes() + " minutes.")
                + cell.limitPassed().map(limit -> " " + limit).orElse("")
                + "\n"
                + String.join("\n", build.report(commands.build())));
      }
    }
  }

  /** Runs a stage's next script. A server that fails one is not used again. */
  Outcome run(CourseStage stage, Task task) throws InterruptedException {
    if (!stage.sharesServer()) {
      stopServer();
    }
    prepare(stage, task);
    return concluded(task, attempt(task, /* slowly= */ false));
  }

  /**
   * The same, but a failure counts only if it comes again when a new server is given the same
   * scripts, the last of them slowly. So a crowded machine is forgiven, and state that an earlier
   * script left behind is not. A server that has died needs no second look.
   */
  Outcome runForMarks(CourseStage stage, Task task) throws InterruptedException {
    prepare(stage, task);
    Outcome outcome = attempt(task, /* slowly= */ false);
    if (outcome.status() == Outcome.Status.FAILED && !stage.sharesServer() && !history.isEmpty()) {
      // The last server was tried only to save a start.
      stopServer();
      outcome = attempt(task, /* slowly= */ false);
    }
    if (outcome.status() == Outcome.Status.FAILED && (server == null || !server.hasDied())) {
      List<Task> earlier = List.copyOf(history);
      stopServer();
      for (Task each : earlier) {
        attempt(each, /* slowly= */ false);
        history.add(each);
      }
      outcome = attempt(task, /* slowly= */ true);
    }
    return concluded(task, outcome);
  }

  private void prepare(CourseStage stage, Task task) {
    if (task.forClients()
        || history.stream()
            .anyMatch(
                earlier ->
                    !stage.demands().contains(earlier.demand())
                        || !earlier.puzzle().equals(task.puzzle()))) {
      stopServer();
    }
  }

  private Outcome concluded(Task task, Outcome outcome) {
    if (outcome.status() == Outcome.Status.PASSED && !task.forClients()) {
      history.add(task);
      return outcome;
    }
    String before =
        history.stream()
            .map(earlier -> String.valueOf(earlier.name().getFileName()).replace(".script", ""))
            .collect(joining(", "));
    stopServer();
    return before.isEmpty()
        ? outcome
        : new Outcome(
            outcome.file(),
            outcome.status(),
            outcome.reason() + "\nThis server had already run " + before + ".",
            outcome.conversation(),
            outcome.tried(),
            outcome.time());
  }

  private Outcome attempt(Task task, boolean slowly) throws InterruptedException {
    Attempt attempt = new Attempt(task, slowly);
    Outcome outcome =
        new Runner(attempt, FOR_A_STEP.whileBusy(), /* cutting= */ false).run(task.script());
    serverHasListened |= server != null && server.hasListened();
    clientHasConnected |= attempt.clientStage != null && attempt.clientStage.hasHadClient();
    return outcome;
  }

  /** Returns whether the server, or the client, has made a connection in any script so far. */
  boolean hasConnected(boolean client) {
    return client ? clientHasConnected : serverHasListened;
  }

  /** The programs as the subject of one script. */
  private final class Attempt implements Subject {
    private final Task task;
    private final boolean slowly;
    private @Nullable ClientStage clientStage;

    Attempt(Task task, boolean slowly) {
      this.task = task;
      this.slowly = slowly;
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
    public Stage open(Script script, Duration timeout) throws IOException, InterruptedException {
      SocketStage stage;
      if (script.forClients()) {
        clientStage = new ClientStage(cell.command(commands.client()), TO_START, FOR_A_STEP);
        stage = clientStage;
      } else {
        if (server == null) {
          server = new LaunchedServer(cell.command(commands.server()), task.puzzle(), TO_START);
        }
        stage = ServerStage.sharing(server, FOR_A_STEP);
      }
      if (slowly) {
        stage.slowDown();
      }
      if (!history.isEmpty()) {
        // The server must first notice that the last script's clients have gone.
        stage.settle();
      }
      return stage;
    }
  }

  void stopServer() {
    if (server != null) {
      server.close();
      server = null;
    }
    history.clear();
  }

  @Override
  public void close() {
    stopServer();
  }
}
