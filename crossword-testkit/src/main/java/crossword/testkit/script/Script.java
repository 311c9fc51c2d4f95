package crossword.testkit.script;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A parsed conversation.
 *
 * @param puzzle the file that the server plays; null for the default, unless {@code noPuzzle}
 * @param forClients whether the runner plays the server's side
 */
public record Script(
    String game,
    @Nullable Path puzzle,
    boolean noPuzzle,
    Map<String, String> options,
    boolean forClients,
    List<Step> steps) {
  public static final String CROSSWORD = "crossword";
  private static final String DEFAULT_PUZZLE = "ACROSS,,\n1,cat,It purrs\nDOWN,,\n1,cow,It moos\n";

  public boolean has(Step.Verb verb) {
    return steps.stream().anyMatch(step -> step.verb() == verb);
  }

  /** Puts the script's puzzle, and nothing else, in a folder. */
  public void fill(Path folder) throws IOException {
    if (puzzle != null) {
      Files.copy(puzzle, folder.resolve(String.valueOf(puzzle.getFileName())));
    } else if (!noPuzzle) {
      Files.writeString(folder.resolve("pets.csv"), DEFAULT_PUZZLE);
    }
  }
}
