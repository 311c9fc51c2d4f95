package crossword.testkit.course;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import crossword.runtime.files.FileFaults;
import crossword.script.live.ServerStage;
import crossword.script.live.ShellCommand;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** How a student's programs are built and started. An empty command means that there is none. */
public record Commands(String build, String server, String client) {
  static final String FILE = "course.properties";
  private static final Pattern SETTING =
      Pattern.compile("(?i)(build|server|client)\\s*[=:]\\s*(.*)");

  /** The commands that were given on the command line. They win over a folder's own. */
  public static Commands given(@Nullable String server, @Nullable String client) {
    Stream.of(server, client)
        .filter(Objects::nonNull)
        .map(ShellCommand::new)
        .forEach(ServerStage::checked);
    return new Commands("", requireNonNullElse(server, ""), requireNonNullElse(client, ""));
  }

  /**
   * Fills the gaps from the folder's file or, if it has none, from the starter that it looks like.
   */
  Commands orThoseOf(Path folder, Course course) throws IOException {
    Optional<Path> file =
        Stream.concat(
                Stream.of(folder),
                Stream.of(StarterLanguage.values())
                    .filter(
                        language ->
                            server.isEmpty() && Files.exists(folder.resolve(language.telltale)))
                    .map(course::starter))
            .map(place -> place.resolve(FILE))
            .filter(Files::exists)
            .findFirst();
    Map<String, String> own = file.isPresent() ? read(file.get()) : Map.of();
    return new Commands(
        own.getOrDefault("build", ""),
        server.isEmpty() ? own.getOrDefault("server", "") : server,
        client.isEmpty() ? own.getOrDefault("client", "") : client);
  }

  /** {@link java.util.Properties} would drop the backslashes of a Windows path. */
  private static Map<String, String> read(Path file) throws IOException {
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
    return commands;
  }
}
