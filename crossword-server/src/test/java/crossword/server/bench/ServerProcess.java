package crossword.server.bench;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;

/** A server that is being measured, in a process of its own. */
record ServerProcess(Process process, int port) implements AutoCloseable {
  static final String JAVA = Path.of(System.getProperty("java.home"), "bin", "java").toString();

  /** The command's first line must have its port, and no other digits. */
  static ServerProcess start(Path work, List<String> command) throws Exception {
    Path output = Files.createTempFile(work, "server", ".log");
    output.toFile().deleteOnExit();
    ProcessBuilder builder =
        new ProcessBuilder(command)
            .redirectOutput(output.toFile())
            .redirectError(work.resolve("errors.log").toFile());
    builder.environment().put("NODE_ENV", "production");
    builder.environment().put("XDG_STATE_HOME", work.toString());
    Process process = builder.start();
    for (int i = 0; i < 200 && Files.size(output) == 0; i++) {
      Thread.sleep(100);
    }
    if (Files.size(output) == 0) {
      process.destroyForcibly();
      throw new IOException(
          command + " did not start: " + Files.readString(work.resolve("errors.log")));
    }
    return new ServerProcess(
        process, Integer.parseInt(Files.readAllLines(output).get(0).replaceAll("\\D", "")));
  }

  /** The CPU that a server has used, and the guesses that it answered with it. */
  record Cost(Duration cpu, long guesses) {
    static final Cost NONE = new Cost(Duration.ZERO, 0);

    Cost plus(Cost other) {
      return new Cost(cpu.plus(other.cpu), guesses + other.guesses);
    }

    double microsAGuess() {
      return cpu.toNanos() / 1000.0 / guesses;
    }
  }

  Cost measure(Load load, Duration time) throws InterruptedException {
    Duration cpu = process.info().totalCpuDuration().orElseThrow();
    long guesses = load.guesses.sum();
    Thread.sleep(time.toMillis());
    return new Cost(
        process.info().totalCpuDuration().orElseThrow().minus(cpu), load.guesses.sum() - guesses);
  }

  /** This collects all garbage, after which Java shrinks the heap. So measure times first. */
  long liveBytes() throws IOException {
    return Long.parseLong(
        ask("jcmd", "" + process.pid(), "GC.class_histogram").replaceFirst("(?s).*\\s", ""));
  }

  double secondsCompiling() throws IOException {
    String figures =
        ask("jstat", "-J-Duser.language=en", "-compiler", "" + process.pid())
            .lines()
            .toList()
            .get(1);
    return Double.parseDouble(figures.strip().split(" +", -1)[3]);
  }

  /** Runs a tool of the JDK. */
  private static String ask(String... command) throws IOException {
    command[0] = JAVA.replaceFirst("java$", command[0]);
    return new String(new ProcessBuilder(command).start().getInputStream().readAllBytes(), UTF_8)
        .strip();
  }

  @Override
  public void close() {
    process.destroyForcibly().onExit().join();
  }
}
