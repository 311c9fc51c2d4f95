package crossword.script.live;

import static java.util.stream.Collectors.joining;

import java.io.File;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A line for the shell, with {@code {name}} wherever a value is to go, and the folder to run it in.
 */
public record ShellCommand(String line, Path folder) {
  private static final boolean WINDOWS = File.separatorChar == '\\';

  /** Runs in this program's own folder. */
  public ShellCommand(String line) {
    this(line, Path.of("").toAbsolutePath());
  }

  List<String> throughShell() {
    return WINDOWS ? List.of("cmd", "/c", line) : List.of("sh", "-c", line);
  }

  public boolean takes(String name) {
    return line.contains("{" + name + "}");
  }

  /** Fills in values, each as words that stay words and never become shell syntax. */
  public ShellCommand with(Map<String, List<String>> values) {
    String filled =
        Pattern.compile("\\{(\\w+)}")
            .matcher(line)
            .replaceAll(
                place -> {
                  List<String> words = values.get(place.group(1));
                  return Matcher.quoteReplacement(
                      words == null
                          ? place.group()
                          : words.stream().map(ShellCommand::quoted).collect(joining(" ")));
                });
    return new ShellCommand(filled, folder);
  }

  private static String quoted(String word) {
    if (word.matches("[\\w./:-]+")) {
      return word;
    }
    return WINDOWS
        ? "\"" + word.replaceAll("[\"%]", "") + "\""
        : "'" + word.replace("'", "'\\''") + "'";
  }
}
