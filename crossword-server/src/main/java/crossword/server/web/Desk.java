package crossword.server.web;

import com.fasterxml.jackson.annotation.JsonProperty;
import crossword.puzzle.BadPuzzleException;
import crossword.puzzle.Language;
import crossword.puzzle.format.ReadOptions;
import crossword.puzzle.library.LoadedPuzzle;
import crossword.puzzle.library.PuzzleLoader;
import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;

/**
 * What is on the host's page: the file and how to read it. Stored as JSON, so renaming a field
 * changes the data format.
 */
final class Desk {
  @JsonProperty List<String> keyHashes = new ArrayList<>();
  @JsonProperty String address = "";
  @JsonProperty String name = "";
  @JsonProperty byte[] file = new byte[0];
  @JsonProperty String language = "";
  @JsonProperty String encoding = "";
  @JsonProperty boolean swapped;
  @JsonProperty long seed = PuzzleLoader.DEFAULT_SEED;

  /** The lines of the answers that are left out. */
  @JsonProperty Set<Integer> without = new TreeSet<>();

  /** The same file again, as after a restart, keeps the host's edits. */
  void put(String newName, byte[] bytes) {
    if (newName.equals(name) && Arrays.equals(bytes, file)) {
      return;
    }
    name = newName;
    file = bytes;
    swapped = false;
    seed = PuzzleLoader.DEFAULT_SEED;
    without.clear();
  }

  LoadedPuzzle load() throws BadPuzzleException {
    return new PuzzleLoader(
            new ReadOptions(
                encoding.isEmpty() ? null : Charset.forName(encoding),
                Language.of(language),
                swapped),
            seed)
        .load(file, without);
  }
}
