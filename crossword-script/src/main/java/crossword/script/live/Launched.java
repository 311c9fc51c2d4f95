package crossword.script.live;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.concurrent.TimeUnit.MILLISECONDS;

import crossword.script.language.Shown;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.Reader;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** A program under test, started through the shell. Closing ends it and whatever it started. */
public final class Launched implements AutoCloseable {
  private static final int KEPT_CHARACTERS = 1 << 16;
  private static final int SHOWN_LINES = 40;
  private static final int SHOWN_COLUMNS = 200;
  private static final Pattern COLOUR = Pattern.compile("\\e\\[[0-9;]*m");
  private static final Pattern LIBRARY_CALL =
      Pattern.compile("\tat (io\\.netty|java|jdk|sun|com\\.fasterxml)\\.");

  private static final Map<Integer, String> SIGNALS =
      Map.of(
          6,
          " (SIGABRT)",
          9,
          " (SIGKILL)",
          11,
          " (SIGSEGV: a bad pointer)",
          13,
          " (SIGPIPE: a write to a connection that has gone)");

  private final Process process;
  private final Family family;
  private final Thread reader;

  private final StringBuilder output = new StringBuilder();

  /** The output before here has been matched by a {@code shows} step. */
  private int matched;

  /** {@code changed} runs after output. */
  public Launched(ShellCommand command, Runnable changed) throws IOException {
    ProcessBuilder builder =
        new ProcessBuilder(command.throughShell())
            .directory(command.folder().toFile())
            .redirectErrorStream(true);
    // Python would hold its output back until it ends, and it is ended by force.
    builder.environment().putIfAbsent("PYTHONUNBUFFERED", "1");
    builder.environment().putIfAbsent("PYTHONUTF8", "1");
    family = new Family(/* mayDetach= */ !command.wrapper().contains("--unshare-pid"));
    process = family.start(builder);
    reader = new Thread(() -> read(changed), "program output");
    reader.setDaemon(true);
    reader.start();
  }

  private void read(Runnable changed) {
    char[] buffer = new char[8192];
    try (Reader in = new InputStreamReader(process.getInputStream(), UTF_8)) {
      for (int count = in.read(buffer); count >= 0; count = in.read(buffer)) {
        append(buffer, count);
        changed.run();
      }
    } catch (IOException ended) {
      // The program has been stopped.
    }
  }

  private synchronized void append(char[] text, int count) {
    output.append(text, 0, count);
    if (output.length() > 2 * KEPT_CHARACTERS) {
      output.delete(0, KEPT_CHARACTERS);
      matched = Math.max(0, matched - KEPT_CHARACTERS);
    }
  }

  /** Returns whether the program has printed the text since the last text that was found. */
  synchronized boolean findNext(String text) {
    int at = output.indexOf(text, matched);
    matched = at < 0 ? matched : at + text.length();
    return at >= 0;
  }

  /** Returns the end of its output, and its status if it has ended, as lines to show. */
  public List<String> report(String name) throws InterruptedException {
    // A program that crashes closes its sockets first, and prints why afterwards.
    reader.join(300);
    boolean ended = process.waitFor(50, MILLISECONDS);
    List<String> lines = withoutNoise(printed());
    List<String> report = new ArrayList<>();
    report.add(
        name
            + (ended ? " ended with status " + status() + ", and" : "")
            + (lines.isEmpty()
                ? " printed nothing."
                : lines.size() > SHOWN_LINES ? " printed last:" : " printed:"));
    for (String line : lines.subList(Math.max(0, lines.size() - SHOWN_LINES), lines.size())) {
      String start =
          line.length() > SHOWN_COLUMNS ? line.substring(0, SHOWN_COLUMNS) + "..." : line;
      report.add("  | " + Shown.text(start.replace("\t", "    ")));
    }
    return report;
  }

  private String status() {
    return process.exitValue() + SIGNALS.getOrDefault(process.exitValue() - 128, "");
  }

  /** Drops colours, and folds the calls inside Netty and the JDK, which would hide the message. */
  static List<String> withoutNoise(String printed) {
    List<String> lines = new ArrayList<>();
    boolean folding = false;
    for (String line : COLOUR.matcher(printed).replaceAll("").stripTrailing().lines().toList()) {
      boolean inLibrary = LIBRARY_CALL.matcher(line).lookingAt();
      if ((!inLibrary || !folding) && !line.startsWith("Picked up JAVA_TOOL_OPTIONS")) {
        lines.add(inLibrary ? "\tat ..." : line);
      }
      folding = inLibrary;
    }
    return lines;
  }

  private synchronized String printed() {
    return output.toString();
  }

  /** Returns whether it runs, or something that it left in the background does. */
  boolean isAlive() {
    return process.isAlive() || !family.members().isEmpty();
  }

  Duration processorTime() {
    return family.members().stream()
        .map(member -> member.info().totalCpuDuration().orElse(Duration.ZERO))
        .reduce(Duration.ZERO, Duration::plus);
  }

  /** Returns how many sockets it holds. Only Linux tells, so elsewhere there are none. */
  long sockets() {
    return family.members().stream().mapToLong(Launched::socketsOf).sum();
  }

  private static long socketsOf(ProcessHandle member) {
    try (Stream<Path> descriptors = Files.list(Path.of("/proc/" + member.pid() + "/fd"))) {
      return descriptors.filter(Launched::isSocket).count();
    } catch (IOException | UncheckedIOException goneOrNoLinux) {
      return 0;
    }
  }

  private static boolean isSocket(Path descriptor) {
    try {
      return Files.readSymbolicLink(descriptor).toString().startsWith("socket:");
    } catch (IOException closedMeanwhile) {
      return false;
    }
  }

  /** Gives it no input, and returns its status if it ends in time. */
  public OptionalInt statusWithin(Duration time) throws IOException, InterruptedException {
    process.getOutputStream().close();
    return process.waitFor(time.toMillis(), MILLISECONDS)
        ? OptionalInt.of(process.exitValue())
        : OptionalInt.empty();
  }

  void type(String line) throws IOException {
    try {
      process.getOutputStream().write((line + "\n").getBytes(UTF_8));
      process.getOutputStream().flush();
    } catch (IOException e) {
      throw new IOException("The client no longer reads its input.", e);
    }
  }

  @Override
  public void close() {
    family.close();
  }
}
