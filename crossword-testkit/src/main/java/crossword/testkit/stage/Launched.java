package crossword.testkit.stage;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.concurrent.TimeUnit.SECONDS;
import static java.util.stream.Collectors.joining;

import java.io.File;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.Reader;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** A program under test, started through the shell. Closing ends it and whatever it started. */
final class Launched implements AutoCloseable {
  private static final boolean WINDOWS = File.separatorChar == '\\';
  private static final int KEPT_CHARACTERS = 1 << 16;

  private final Process process;
  private final StringBuilder output = new StringBuilder();

  /** Each {@code {name}} in the command stands for its value. */
  Launched(String command, Map<String, List<String>> values, Runnable changed) throws IOException {
    String line = command;
    for (Map.Entry<String, List<String>> value : values.entrySet()) {
      line =
          line.replace(
              "{" + value.getKey() + "}",
              value.getValue().stream().map(Launched::quoted).collect(joining(" ")));
    }
    process =
        new ProcessBuilder(WINDOWS ? List.of("cmd", "/c", line) : List.of("sh", "-c", line))
            .redirectErrorStream(true)
            .start();
    Thread reader = new Thread(() -> read(changed), "program output");
    reader.setDaemon(true);
    reader.start();
  }

  /** A script's words must stay words, never shell syntax. */
  private static String quoted(String word) {
    if (word.matches("[\\w./:-]+")) {
      return word;
    }
    return WINDOWS
        ? "\"" + word.replaceAll("[\"%]", "") + "\""
        : "'" + word.replace("'", "'\\''") + "'";
  }

  private void read(Runnable changed) {
    char[] buffer = new char[4096];
    try (Reader in = new InputStreamReader(process.getInputStream(), UTF_8)) {
      for (int count = in.read(buffer); count >= 0; count = in.read(buffer)) {
        append(new String(buffer, 0, count));
        changed.run();
      }
    } catch (IOException ended) {
      // The program has been stopped.
    }
  }

  private synchronized void append(String text) {
    output.append(text).delete(0, Math.max(0, output.length() - KEPT_CHARACTERS));
  }

  /** Returns whether the program has printed the text, and forgets its output up to there. */
  synchronized boolean takeThrough(String text) {
    int at = output.indexOf(text);
    output.delete(0, at < 0 ? 0 : at + text.length());
    return at >= 0;
  }

  synchronized String lastWords() {
    return output.substring(Math.max(0, output.length() - 400)).strip();
  }

  boolean alive() {
    return process.isAlive();
  }

  void type(String line) throws IOException {
    process.getOutputStream().write((line + "\n").getBytes(UTF_8));
    process.getOutputStream().flush();
  }

  @Override
  public void close() {
    List<ProcessHandle> family =
        Stream.concat(process.descendants(), Stream.of(process.toHandle())).toList();
    family.forEach(ProcessHandle::destroyForcibly);
    process.onExit().completeOnTimeout(process, 5, SECONDS).join();
  }
}
