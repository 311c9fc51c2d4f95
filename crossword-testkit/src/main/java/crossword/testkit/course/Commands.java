package crossword.testkit.course;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import crossword.runtime.files.FileFaults;
import crossword.script.live.ServerStage;
import crossword.script.live.ShellCommand;
import crossword.testkit.handin.FileNames;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** How a student's programs are built and started. An empty command means that there is none. */
public record Commands(String build, String server, String client) {
  static final String FILE = "course.properties";
  private static final Pattern SETTING =
      Pattern.compile("(?i)(build|server|client)\\s*[=:]\\s*(.*)");
  private static final Pattern PYTHON_ON_WINDOWS =
      Pattern.compile("(^|[;&|(]\\s*)(?:py(?:\\.exe)?(?: -3[\\d.]*)?|python(?:\\.exe)?)(?= )");
  private static final Pattern SCRIPT = Pattern.compile("(?i)[\\w.-]*\\.(py|[cm]?js)");

  /** The commands that were given on the command line. They win over a folder's own. */
  public static Commands given(@Nullable String server, @Nullable String client) {
    Stream.of(server, client)
        .filter(Objects::nonNull)
        .map(ShellCommand::new)
        .forEach(ServerStage::checked);
    return new Commands("", requireNonNullElse(server, ""), requireNonNullElse(client, ""));
  }

  /** Fills the gaps from the folder's file or, if it has none, from what its files are called. */
  Commands orThoseOf(Path folder, Course course) throws IOException {
    Commands own =
        Files.exists(folder.resolve(FILE))
            ? read(folder.resolve(FILE))
            : server.isEmpty() ? guessedFor(folder, course) : new Commands("", "", "");
    return new Commands(
        own.build, server.isEmpty() ? own.server : server, client.isEmpty() ? own.client : client);
  }

  /** Returns whether these commands, or the folder's own, would find a program there. */
  boolean findWorkIn(Path folder, Course course) {
    if (Files.exists(folder.resolve(FILE))) {
      return true;
    } else if (!server.isEmpty()) {
      return Pattern.compile("(?<![\\w./{-])(?:\\./)?\\w[\\w./-]*")
          .matcher(server)
          .results()
          .anyMatch(word -> Files.isRegularFile(folder.resolve(word.group())));
    }
    try {
      return !guessedFor(folder, course).server.isEmpty();
    } catch (IOException unreadable) {
      return false;
    }
  }

  private static Commands guessedFor(Path folder, Course course) throws IOException {
    if (Files.exists(folder.resolve("pom.xml"))) {
      return read(course.starter(StarterLanguage.JAVA).resolve(FILE));
    } else if (Files.exists(folder.resolve("server.c"))) {
      Commands starter = read(course.starter(StarterLanguage.C).resolve(FILE));
      return Files.exists(folder.resolve("Makefile")) || Files.exists(folder.resolve("makefile"))
          ? starter
          : new Commands(
              compiled("server", "client")
                  + (Files.exists(folder.resolve("client.c"))
                      ? " && " + compiled("client", "server")
                      : ""),
              starter.server,
              starter.client);
    }
    return new Commands(
        "", script(folder, "server", "{port} {board}"), script(folder, "client", "{port}"));
  }

  private static String compiled(String program, String other) {
    return "cc -O1 -pthread -o " + program + " $(ls *.c | grep -vx " + other + ".c)";
  }

  /** Starts the script with the shortest name that has this word in it, such as my_server.py. */
  private static String script(Path folder, String word, String arguments) throws IOException {
    try (Stream<Path> files = Files.list(folder)) {
      return files
          .map(FileNames::of)
          .filter(
              name ->
                  SCRIPT.matcher(name).matches() && name.toLowerCase(Locale.ROOT).contains(word))
          .min(Comparator.comparingInt(String::length).thenComparing(Comparator.reverseOrder()))
          .map(
              name ->
                  (name.matches("(?i).*py") ? "python3 " : "node ")
                      + name.replaceFirst("^-", "./-")
                      + " "
                      + arguments)
          .orElse("");
    }
  }

  /** {@link java.util.Properties} would drop the backslashes of a Windows path. */
  private static Commands read(Path file) throws IOException {
    Map<String, String> commands = new HashMap<>();
    List<String> lines =
        new String(FileFaults.read(file), UTF_8)
            .replace("\uFEFF", "")
            .lines()
            .map(String::strip)
            .toList();
    for (int i = 0; i < lines.size(); i++) {
      Matcher setting = SETTING.matcher(lines.get(i));
      if (setting.matches()) {
        commands.put(setting.group(1).toLowerCase(Locale.ROOT), setting.group(2));
      } else if (!lines.get(i).isEmpty() && !lines.get(i).startsWith("#")) {
        throw new IOException(
            FILE
                + ":"
                + (i + 1)
                + ": Write \"build = \", \"server = \" or \"client = \", and then a command.");
      }
    }
    return new Commands(
        commands.getOrDefault("build", ""),
        commands.getOrDefault("server", ""),
        commands.getOrDefault("client", ""));
  }

  /** Returns commands that may have been written on Windows, as this system needs them. */
  Commands forThisSystem() {
    return File.separatorChar == '\\'
        ? this
        : new Commands(forUnix(build), forUnix(server), forUnix(client));
  }

  private static String forUnix(String command) {
    return PYTHON_ON_WINDOWS
        .matcher(command)
        .replaceAll("$1python3")
        .replaceAll("(?<=[\\w.])\\\\(?=\\w[\\w\\\\-]*(\\.\\w+)? [^'\"]*\\{port})", "/");
  }

  boolean useMaven() {
    return (build + " " + server).contains("mvn");
  }

  public List<String> asFlags() {
    return Stream.of(List.of("--launch", server), List.of("--client", client))
        .filter(flag -> !flag.get(1).isEmpty())
        .flatMap(List::stream)
        .toList();
  }
}
