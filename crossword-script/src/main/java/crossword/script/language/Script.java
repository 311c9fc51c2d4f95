package crossword.script.language;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;

/**
 * A parsed conversation.
 *
 * @param about the comment that it opens with, or empty
 * @param game the name of its protocol, or empty
 * @param puzzle the name of a file for the server, or empty
 * @param forClients whether the runner plays the server's side
 */
public record Script(
    Path file,
    String about,
    String game,
    String puzzle,
    int puzzleLine,
    Map<String, String> options,
    boolean forClients,
    List<Step> steps) {
  /** The {@code puzzle} of a server that is to have no file at all. */
  public static final String NO_PUZZLE = "none";

  public boolean has(Step.Verb verb) {
    return steps.stream().anyMatch(step -> step.verb() == verb);
  }

  /** Returns the file itself or, for a folder, every {@code .script} file in and below it. */
  public static List<Path> filesIn(Path path) throws IOException {
    if (!Files.isDirectory(path)) {
      return List.of(path);
    }
    try (Stream<Path> files = Files.walk(path)) {
      List<Path> scripts =
          files
              .filter(file -> file.toString().toLowerCase(Locale.ROOT).endsWith(".script"))
              .sorted()
              .toList();
      if (scripts.isEmpty()) {
        throw new IOException("There is no .script file in " + path + ".");
      }
      return scripts;
    }
  }
}
