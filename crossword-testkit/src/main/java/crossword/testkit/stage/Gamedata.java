package crossword.testkit.stage;

import crossword.runtime.files.Folders;
import crossword.runtime.virtual.ScriptedGame;
import crossword.script.language.Script;
import crossword.script.language.ScriptFault;
import crossword.script.live.ShellCommand;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The files that a script's server is given: a folder that holds the puzzle and nothing else, and
 * the same puzzle as a laid-out board. They are temporary, and made when first needed.
 */
public final class Gamedata implements AutoCloseable {
  private static final String DEFAULT_PUZZLE = "ACROSS,,\n1,cat,It purrs\nDOWN,,\n1,cow,It moos\n";

  private @Nullable Path root;

  Path folderFor(Script script) throws ScriptFault, IOException {
    if (root == null) {
      root = Files.createTempDirectory("crossword-script");
      Path folder = Files.createDirectory(root.resolve("gamedata"));
      Path puzzle = script.file().resolveSibling(script.puzzle());
      if (script.puzzle().isEmpty()) {
        Files.writeString(folder.resolve("pets.csv"), DEFAULT_PUZZLE);
      } else if (Files.isRegularFile(puzzle)) {
        Files.copy(puzzle, folder.resolve(String.valueOf(puzzle.getFileName())));
      } else if (!script.puzzle().equals(Script.NO_PUZZLE)) {
        throw new ScriptFault(script.puzzleLine(), "There is no file " + puzzle + ".");
      }
    }
    return root.resolve("gamedata");
  }

  /** Returns what goes in a launch command's places, other than {@code {port}}. */
  public Map<String, List<String>> valuesFor(ShellCommand command, Script script)
      throws ScriptFault, IOException {
    Map<String, List<String>> values = new HashMap<>();
    values.put(
        "options",
        script.options().entrySet().stream()
            .flatMap(option -> Stream.of("--" + option.getKey(), option.getValue()))
            .toList());
    if (Stream.of("gamedata", "puzzle", "board").anyMatch(command::takes)) {
      Path folder = folderFor(script);
      values.put("gamedata", List.of(folder.toString()));
      values.put(
          "puzzle",
          List.of(
              script.puzzle().equals(Script.NO_PUZZLE)
                  ? ""
                  : ScriptedGame.file(folder).toString()));
      if (command.takes("board")) {
        Path board =
            Files.writeString(
                folder.resolveSibling("board.json"), BoardFile.of(ScriptedGame.file(folder)));
        values.put("board", List.of(board.toString()));
      }
    }
    return values;
  }

  @Override
  public void close() {
    if (root != null) {
      Folders.delete(root);
    }
  }
}
