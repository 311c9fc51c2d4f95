package crossword.testkit;

import crossword.protocol.Framing;
import crossword.runtime.log.Log;
import crossword.runtime.net.Address;
import crossword.runtime.virtual.ScriptedGame;
import crossword.testkit.script.Script;
import crossword.testkit.script.ScriptFault;
import crossword.testkit.script.ScriptParser;
import crossword.testkit.stage.ClientStage;
import crossword.testkit.stage.ScriptRun;
import crossword.testkit.stage.ServerStage;
import crossword.testkit.stage.Stage;
import crossword.testkit.stage.VirtualStage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.ServiceLoader;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Runs conversation scripts. A runner is immutable: each setting returns a new one. */
public final class ScriptRunner {
  private interface Stages {
    Stage open(ScriptedGame game, Script script, Path folder, Duration timeout) throws IOException;
  }

  /** What is under test: how to reach it, and why it cannot run a script. */
  private record Subject(
      boolean isClient, Function<Script, Optional<String>> lacks, Stages stages) {}

  private final Subject subject;
  private final Framing framing;
  private final Duration timeout;

  private ScriptRunner(Subject subject, Framing framing, Duration timeout) {
    this.subject = subject;
    this.framing = framing;
    this.timeout = timeout;
  }

  private ScriptRunner(boolean isClient, Function<Script, Optional<String>> lacks, Stages stages) {
    this(new Subject(isClient, lacks, stages), Framing.LINES, Duration.ofSeconds(5));
  }

  /** Tests this project's own server pipeline, on {@code EmbeddedChannel} in virtual time. */
  public static ScriptRunner embedded() {
    return embedded(UnaryOperator.identity());
  }

  static ScriptRunner embedded(UnaryOperator<ScriptedGame> altered) {
    return new ScriptRunner(
        false,
        script -> Optional.empty(),
        (game, script, folder, timeout) ->
            new VirtualStage(altered.apply(game), folder, script.options()));
  }

  /** Tests a running server, which is taken to have each script's puzzle. */
  public static ScriptRunner connect(String host, int port) {
    return new ScriptRunner(
        false,
        script -> ServerStage.lacks(script, null),
        (game, script, folder, timeout) -> new ServerStage(game, new Address(host, port), timeout));
  }

  /**
   * Tests a server that a shell command starts afresh for each script. The command may use {@code
   * {port}}, {@code {gamedata}}, {@code {puzzle}} and {@code {options}}.
   */
  public static ScriptRunner launch(String command) {
    if (!command.contains("{port}")) {
      throw new IllegalArgumentException(
          "The command to launch needs {port}, as in \"./server {port} {gamedata}\".");
    }
    return new ScriptRunner(
        false,
        script -> ServerStage.lacks(script, command),
        (game, script, folder, timeout) ->
            ServerStage.launch(game, command, script, folder, timeout));
  }

  /**
   * Tests a client, by playing the server's side.
   *
   * @param command a shell command that starts the client and may use {@code {port}} and {@code
   *     {name}}; or null, and then standard output says when to start one and what to type
   */
  public static ScriptRunner listen(String bind, int port, @Nullable String command) {
    Log operator = Log.to(System.out::println, System.err::println);
    return new ScriptRunner(
        true,
        script -> ClientStage.lacks(script, command),
        (game, script, folder, timeout) ->
            new ClientStage(game, bind, port, command, timeout, operator));
  }

  /** Returns a runner whose clients use this framing, unless a script names another. */
  public ScriptRunner framing(Framing value) {
    return new ScriptRunner(subject, value, timeout);
  }

  /**
   * Returns a runner that gives a live program this long for each expectation. The default is 5
   * seconds.
   */
  public ScriptRunner timeout(Duration value) {
    return new ScriptRunner(subject, framing, value);
  }

  /** Returns the file itself or, for a folder, every {@code .script} file in and below it. */
  public static List<Path> scriptsIn(Path path) throws IOException {
    if (!Files.isDirectory(path)) {
      return List.of(path);
    }
    try (Stream<Path> files = Files.walk(path)) {
      List<Path> scripts =
          files.filter(file -> file.toString().endsWith(".script")).sorted().toList();
      if (scripts.isEmpty()) {
        throw new IOException("There is no .script file in " + path + ".");
      }
      return scripts;
    }
  }

  /** Runs one script. Whatever is wrong with it or with the program is in the result. */
  public ScriptResult run(Path file) throws InterruptedException {
    long started = System.nanoTime();
    ScriptResult.Status status = ScriptResult.Status.FAILED;
    String detail;
    try {
      Optional<String> skipped = perform(ScriptParser.parse(file));
      status = skipped.isPresent() ? ScriptResult.Status.SKIPPED : ScriptResult.Status.PASSED;
      detail = skipped.orElse("");
    } catch (ScriptFault fault) {
      detail = file + (fault.line() > 0 ? ":" + fault.line() : "") + ": " + fault.getMessage();
    } catch (IOException | IllegalArgumentException fault) {
      detail = file + ": " + fault.getMessage();
    }
    return new ScriptResult(file, status, detail, Duration.ofNanos(System.nanoTime() - started));
  }

  private Optional<String> perform(Script script)
      throws ScriptFault, IOException, InterruptedException {
    ScriptedGame game =
        ServiceLoader.load(ScriptedGame.class).stream()
            .map(ServiceLoader.Provider::get)
            .filter(each -> each.name().equals(script.game()))
            .findFirst()
            .orElseThrow(
                () -> new IllegalArgumentException("There is no game \"" + script.game() + "\"."));
    if (script.forClients() != subject.isClient()) {
      return Optional.of(
          script.forClients()
              ? "it tests a client, which needs --listen"
              : "it tests a server; a client's script starts with \"for clients\"");
    }
    Optional<String> lack = subject.lacks().apply(script);
    if (lack.isEmpty()) {
      Path folder = Files.createTempDirectory("gamedata");
      try {
        script.fill(folder);
        try (Stage stage = subject.stages().open(game, script, folder, timeout)) {
          new ScriptRun(script, stage, framing).run();
        }
      } finally {
        try (Stream<Path> files = Files.walk(folder)) {
          files.sorted(Comparator.reverseOrder()).forEach(each -> each.toFile().delete());
        }
      }
    }
    return lack;
  }
}
