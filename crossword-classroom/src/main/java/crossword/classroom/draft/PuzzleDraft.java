package crossword.classroom.draft;

import static java.util.stream.Collectors.toSet;

import crossword.puzzle.BadPuzzleException;
import crossword.puzzle.Clue;
import crossword.puzzle.Language;
import crossword.puzzle.format.ReadOptions;
import crossword.puzzle.library.LoadedPuzzle;
import crossword.puzzle.library.PuzzleLoader;
import java.nio.ByteBuffer;
import java.nio.charset.Charset;
import java.util.List;
import java.util.Set;
import java.util.function.DoubleConsumer;
import java.util.stream.Stream;

/**
 * The host's file and how to read it. It is stored as JSON, so the names of its components are part
 * of the data format.
 *
 * @param name empty until the host has chosen a file
 * @param language a tag, or empty for none
 * @param encoding empty to have it detected
 * @param without the lines of the answers that are left out
 */
public record PuzzleDraft(
    String name,
    ByteBuffer file,
    String language,
    String encoding,
    boolean swapped,
    long seed,
    int effort,
    Set<Integer> without) {
  static final PuzzleDraft NONE =
      new PuzzleDraft(
          "", ByteBuffer.allocate(0), "", "", false, PuzzleLoader.DEFAULT_SEED, 1, Set.of());

  /** The same file again, as after a restart, keeps the host's edits. */
  PuzzleDraft withFile(String newName, ByteBuffer newFile) {
    return newName.equals(name) && newFile.equals(file)
        ? this
        : new PuzzleDraft(
            newName,
            newFile,
            language,
            encoding,
            false,
            PuzzleLoader.DEFAULT_SEED,
            effort,
            Set.of());
  }

  PuzzleDraft withLanguage(String tag) {
    return new PuzzleDraft(name, file, tag, encoding, swapped, seed, effort, without);
  }

  PuzzleDraft withEncoding(String charset) {
    return new PuzzleDraft(name, file, language, charset, swapped, seed, effort, without);
  }

  PuzzleDraft withColumnsSwapped() {
    return new PuzzleDraft(name, file, language, encoding, !swapped, seed, effort, without);
  }

  PuzzleDraft withSeed(long newSeed) {
    return new PuzzleDraft(name, file, language, encoding, swapped, newSeed, effort, without);
  }

  PuzzleDraft withEffort(int newEffort) {
    return new PuzzleDraft(name, file, language, encoding, swapped, seed, newEffort, without);
  }

  PuzzleDraft leavingOut(List<Clue> clues) {
    Set<Integer> lines =
        Stream.concat(without.stream(), clues.stream().map(Clue::line)).collect(toSet());
    return new PuzzleDraft(name, file, language, encoding, swapped, seed, effort, lines);
  }

  LoadedPuzzle load(DoubleConsumer progress) throws BadPuzzleException {
    ReadOptions options =
        new ReadOptions(
            encoding.isEmpty() ? null : Charset.forName(encoding), Language.of(language), swapped);
    byte[] bytes = new byte[file.remaining()];
    file.duplicate().get(bytes);
    return new PuzzleLoader(options, seed, effort, progress).load(bytes, without);
  }
}
