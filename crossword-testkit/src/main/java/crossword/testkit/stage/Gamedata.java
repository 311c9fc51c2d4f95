package crossword.testkit.stage;

import crossword.runtime.files.Folders;
import crossword.script.language.Script;
import crossword.script.language.ScriptFault;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/**
 * A temporary folder that holds a script's puzzle and nothing else. It is made when first needed.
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

  @Override
  public void close() {
    if (root != null) {
      Folders.delete(root);
    }
  }
}
