package crossword.testkit;

import crossword.protocol.Framing;
import crossword.script.language.Script;
import crossword.script.live.ShellCommand;
import crossword.script.report.Outcome;
import crossword.testkit.stage.GameRunner;
import crossword.testkit.stage.Target;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Runs conversation scripts for this project's games. A runner is immutable: each setting returns a
 * new one. For a protocol of your own, see {@link crossword.script.Conversations}.
 */
public final class ScriptRunner {
  private final GameRunner runner;

  private ScriptRunner(GameRunner runner) {
    this.runner = runner;
  }

  private ScriptRunner(Target target) {
    this(new GameRunner(target));
  }

  /** Tests this project's own server pipeline, on {@code EmbeddedChannel} in virtual time. */
  public static ScriptRunner embedded() {
    return new ScriptRunner(new Target.Embedded());
  }

  /** Tests a running server, which is taken to have each script's puzzle. */
  public static ScriptRunner connect(String host, int port) {
    return new ScriptRunner(new Target.Running(host, port));
  }

  /**
   * Tests a server that a shell command starts afresh for each script. The command may use {@code
   * {port}}, {@code {gamedata}}, {@code {puzzle}} and {@code {options}}.
   */
  public static ScriptRunner launch(String command) {
    return new ScriptRunner(new Target.Launch(new ShellCommand(command)));
  }

  /**
   * Tests a client, by playing the server's side.
   *
   * @param command a shell command that starts the client and may use {@code {port}} and {@code
   *     {name}}; or null, and then standard output says when to start one and what to type
   */
  public static ScriptRunner listen(String bind, int port, @Nullable String command) {
    return new ScriptRunner(
        new Target.Client(bind, port, command == null ? null : new ShellCommand(command)));
  }

  /** Returns a runner whose clients use this framing, unless a script names another. */
  public ScriptRunner framing(Framing value) {
    return new ScriptRunner(
        new GameRunner(runner.target(), value, runner.timeout(), runner.cutting()));
  }

  /**
   * Returns a runner that gives a live program this long for each expectation. The default is 5
   * seconds.
   */
  public ScriptRunner timeout(Duration value) {
    return new ScriptRunner(
        new GameRunner(runner.target(), runner.framing(), value, runner.cutting()));
  }

  /**
   * Returns a runner that reruns each script as {@link crossword.script.Conversations#atEveryCut}
   * does.
   */
  public ScriptRunner atEveryCut() {
    return new ScriptRunner(
        new GameRunner(runner.target(), runner.framing(), runner.timeout(), true));
  }

  /** Returns the file itself or, for a folder, every {@code .script} file in and below it. */
  public static List<Path> scriptsIn(Path path) throws IOException {
    return Script.filesIn(path);
  }

  /** Runs one script. Whatever is wrong with it or with the program is in the result. */
  public ScriptResult run(Path file) throws InterruptedException {
    Outcome outcome = outcomeOf(file);
    return new ScriptResult(
        file,
        ScriptResult.Status.valueOf(outcome.status().name()),
        outcome.detail(),
        outcome.time());
  }

  Outcome outcomeOf(Path file) throws InterruptedException {
    return runner.run(file);
  }
}
