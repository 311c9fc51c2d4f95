package crossword.script.live;

import static java.util.stream.Collectors.joining;

import java.io.File;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * A line for the shell, with {@code {name}} wherever a value is to go, and the folder to run it in.
 *
 * @param wrapper the words that come before the shell's, such as those of a sandbox
 */
public record ShellCommand(String line, Path folder, List<String> wrapper) {
  private static final boolean WINDOWS = File.separatorChar == '\\';

  public ShellCommand(String line, Path folder) {
    this(line, folder, List.of());
  }

  /** Runs in this program's own folder. */
  public ShellCommand(String line) {
    this(line, Path.of("").toAbsolutePath());
  }

  List<String> throughShell() {
    return Stream.concat(
            wrapper.stream(), WINDOWS ? Stream.of("cmd", "/c", line) : Stream.of("sh", "-c", line))
        .toList();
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
                  return Matcher.quoteReplacement(words == null ? place.group() : quoted(words));
                });
    return new ShellCommand(filled, folder, wrapper);
  }

  /** Returns the words as a line for the shell. */
  public static String quoted(List<String> words) {
    return words.stream().map(ShellCommand::quoted).collect(joining(" "));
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
