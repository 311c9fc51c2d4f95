package crossword.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.concurrent.TimeUnit.SECONDS;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.Reader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;

/** A run of the built jar. Every wait has a deadline, and closing ends the process. */
final class Program implements AutoCloseable {
  static final String JAVA = Path.of(System.getProperty("java.home"), "bin", "java").toString();
  static final String JAR = Path.of("target/crossword.jar").toAbsolutePath().toString();
  static final String IN_A_SHELL = "\"" + JAVA + "\" -XX:TieredStopAtLevel=1 -jar \"" + JAR + "\"";
  static final String PETS = "ACROSS,,\n1,cat,It purrs\nDOWN,,\n1,cow,It moos\n";

  final Process process;
  private final StringBuilder out = new StringBuilder();
  private final StringBuilder err = new StringBuilder();
  private final List<Thread> readers;
  private int awaited;

  Program(Path folder, List<String> command) throws IOException {
    ProcessBuilder builder = new ProcessBuilder(command).directory(folder.toFile());
    builder.environment().put("XDG_STATE_HOME", folder.resolve("state").toString());
    process = builder.start();
    readers = List.of(copy(process.getInputStream(), out), copy(process.getErrorStream(), err));
  }

  static Program run(Path folder, String... arguments) throws IOException {
    return new Program(
        folder,
        Stream.concat(
                Stream.of(JAVA, "-XX:TieredStopAtLevel=1", "-jar", JAR), Arrays.stream(arguments))
            .toList());
  }

  /**
   * Starts a listening command on the loopback address, on any free port unless the words name one.
   */
  static Program listening(Path folder, String words) throws IOException {
    return run(
        folder,
        (words + (words.contains("--port") ? "" : " --port 0") + " --bind 127.0.0.1").split(" "));
  }

  static void assumeOnPath(String program) {
    assumeTrue(
        Stream.of(System.getenv("PATH").split(File.pathSeparator))
            .anyMatch(bin -> Files.isExecutable(Path.of(bin, program))),
        "no " + program);
  }

  static void writePuzzle(Path folder, String text) throws IOException {
    Files.writeString(
        Files.createDirectories(folder.resolve("gamedata")).resolve("puzzle.csv"), text);
  }

  private Thread copy(InputStream from, StringBuilder to) {
    Thread thread =
        new Thread(
            () -> {
              char[] buffer = new char[4096];
              try (Reader reader = new InputStreamReader(from, UTF_8)) {
                for (int count = reader.read(buffer); count >= 0; count = reader.read(buffer)) {
                  append(to, new String(buffer, 0, count));
                }
              } catch (IOException killed) {
                // What it printed until then is kept.
              }
            });
    thread.start();
    return thread;
  }

  private synchronized void append(StringBuilder to, String text) {
    to.append(text);
    notifyAll();
  }

  /** Waits for text on standard output, after whatever was last waited for. */
  synchronized Program await(String text) throws InterruptedException {
    long deadline = System.nanoTime() + SECONDS.toNanos(40);
    while (out.indexOf(text, awaited) < 0) {
      assertThat(deadline - System.nanoTime())
          .as("waiting for \"%s\" in:%n%s%n%s", text, out, err)
          .isPositive();
      wait(1_000);
    }
    awaited = out.indexOf(text, awaited) + text.length();
    return this;
  }

  synchronized void awaitErr(String text) throws InterruptedException {
    long deadline = System.nanoTime() + SECONDS.toNanos(40);
    while (err.indexOf(text) < 0) {
      assertThat(deadline - System.nanoTime())
          .as("waiting for \"%s\" in:%n%s", text, err)
          .isPositive();
      wait(1_000);
    }
  }

  int port() throws InterruptedException {
    if (!out().contains("\n")) {
      await("\n");
    }
    assertThat(out()).matches("(?s)Listening on port \\d+\\.\\R.*");
    return Integer.parseInt(out().lines().findFirst().orElseThrow().replaceAll("\\D", ""));
  }

  String address() throws InterruptedException {
    return "127.0.0.1:" + port();
  }

  Program type(String... lines) throws IOException {
    process.getOutputStream().write((String.join("\n", lines) + "\n").getBytes(UTF_8));
    process.getOutputStream().flush();
    return this;
  }

  int exit() throws InterruptedException {
    return exitWithin(Duration.ofSeconds(40));
  }

  int exitWithin(Duration time) throws InterruptedException {
    assertThat(process.waitFor(time.toSeconds(), SECONDS))
        .as("exit after:%n%s%n%s", out(), err())
        .isTrue();
    for (Thread reader : readers) {
      reader.join(5_000);
    }
    return process.exitValue();
  }

  synchronized String out() {
    return out.toString();
  }

  synchronized String err() {
    return err.toString();
  }

  /** Sends SIGTERM, and returns the exit status. */
  int stop() throws InterruptedException {
    process.toHandle().destroy();
    return exit();
  }

  void kill() {
    process.destroyForcibly().onExit().join();
  }

  @Override
  public void close() {
    kill();
  }
}
