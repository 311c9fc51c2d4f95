package crossword.testkit.stage;

import crossword.puzzle.BadPuzzleException;
import crossword.puzzle.format.ReadOptions;
import crossword.puzzle.library.CheckReport;
import crossword.puzzle.library.LoadedPuzzle;
import crossword.puzzle.library.PuzzleLoader;
import java.io.IOException;
import java.nio.file.Path;

/** A puzzle as JSON, laid out and with its answers, for a server that reads no puzzle format. */
public final class BoardFile {
  private BoardFile() {}

  public static String of(Path puzzle) throws IOException {
    try {
      LoadedPuzzle loaded =
          new PuzzleLoader(ReadOptions.DEFAULT, PuzzleLoader.DEFAULT_SEED)
              .load(PuzzleLoader.bytesOf(puzzle));
      return CheckReport.ok("", loaded)
              .retain("width", "height", "cells", "entries")
              .toPrettyString()
          + "\n";
    } catch (BadPuzzleException bad) {
      throw new IOException(
          "There is no {board} for " + puzzle.getFileName() + ": " + bad.getMessage(), bad);
    }
  }
}
