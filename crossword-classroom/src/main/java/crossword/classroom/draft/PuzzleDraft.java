package crossword.classroom.draft;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.toSet;

import crossword.puzzle.Accents;
import crossword.puzzle.Advice;
import crossword.puzzle.BadPuzzleException;
import crossword.puzzle.Clue;
import crossword.puzzle.Language;
import crossword.puzzle.Puzzle;
import crossword.puzzle.Remarks;
import crossword.puzzle.Setting;
import crossword.puzzle.WordRow;
import crossword.puzzle.export.IpuzExport;
import crossword.puzzle.format.Columns;
import crossword.puzzle.format.ListChoices;
import crossword.puzzle.format.ReadOptions;
import crossword.puzzle.format.Settled;
import crossword.puzzle.library.LoadedPuzzle;
import crossword.puzzle.library.PuzzleLoader;
import java.nio.ByteBuffer;
import java.nio.charset.Charset;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.DoubleConsumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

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
    @Nullable Accents accents,
    String encoding,
    boolean swapped,
    ListChoices list,
    long seed,
    int effort,
    Set<Integer> without) {
  static final PuzzleDraft NONE =
      new PuzzleDraft(
          "",
          ByteBuffer.allocate(0),
          "",
          null,
          "",
          false,
          ListChoices.NONE,
          PuzzleLoader.DEFAULT_SEED,
          1,
          Set.of());

  /** The host's page sends pasted text under this name, always as UTF-8. */
  public static final String PASTED = "Pasted list";

  static final Advice CONTROLS =
      new Advice(
          "fill in “Encoding” under “Columns and header”",
          "open “Columns and header”",
          "fill in “Words to draw”",
          "tick “Let words stand apart”",
          false);

  public PuzzleDraft {
    // A draft that was stored in format 1 has none.
    list = requireNonNullElse(list, ListChoices.NONE);
  }

  /** Returns a board that has no file any more, with its grid and its marking. */
  static PuzzleDraft of(Puzzle board) {
    return NONE.withFile("board.ipuz", ByteBuffer.wrap(IpuzExport.json(board).getBytes(UTF_8)))
        .withEncoding(UTF_8.name())
        .withLanguage(requireNonNullElse(board.language().tag(), ""))
        .withAccents(board.language().accents());
  }

  /** Another file starts afresh, unless the choices were made before there was any. */
  PuzzleDraft withFile(String newName, ByteBuffer newFile) {
    PuzzleDraft start = name.isEmpty() ? this : NONE;
    return new PuzzleDraft(
        newName,
        newFile,
        start.language,
        start.accents,
        start.encoding,
        false,
        start.list,
        PuzzleLoader.DEFAULT_SEED,
        start.effort,
        Set.of());
  }

  PuzzleDraft withLanguage(String tag) {
    return new PuzzleDraft(
        name, file, tag, accents, encoding, swapped, list, seed, effort, without);
  }

  PuzzleDraft withAccents(@Nullable Accents choice) {
    return new PuzzleDraft(
        name, file, language, choice, encoding, swapped, list, seed, effort, without);
  }

  PuzzleDraft withEncoding(String charset) {
    return new PuzzleDraft(
        name, file, language, accents, charset, swapped, list, seed, effort, without);
  }

  PuzzleDraft withColumnsSwapped() {
    ListChoices choices =
        list.withEdits(list.edits().values().stream().map(WordRow::swapped).toList());
    return new PuzzleDraft(
        name, file, language, accents, encoding, !swapped, choices, seed, effort, without);
  }

  /** A row that was left out gets another chance. */
  PuzzleDraft withRow(WordRow row) {
    Set<Integer> lines = without.stream().filter(line -> line != row.line()).collect(toSet());
    return new PuzzleDraft(
        name,
        file,
        language,
        accents,
        encoding,
        swapped,
        list.withEdits(List.of(row)),
        seed,
        effort,
        lines);
  }

  /**
   * Other columns have other answers, so an earlier swap and the answers left out are forgotten.
   */
  PuzzleDraft withColumns(@Nullable Columns columns) {
    return Objects.equals(columns, list.columns())
        ? this
        : new PuzzleDraft(
            name,
            file,
            language,
            accents,
            encoding,
            false,
            list.withColumns(columns),
            seed,
            effort,
            Set.of());
  }

  PuzzleDraft with(Setting setting, String value) {
    return setting == Setting.COLUMNS
        ? withColumns(Columns.parse(value))
        : withList(list.with(setting, value));
  }

  /** Returns whether the host has chosen how any part of the file is read. */
  public boolean hasChosenReading() {
    return !encoding.isEmpty()
        || list.columns() != null
        || list.header() != null
        || !list.settled().equals(Settled.NOTHING);
  }

  PuzzleDraft withList(ListChoices choices) {
    return new PuzzleDraft(
        name, file, language, accents, encoding, swapped, choices, seed, effort, without);
  }

  PuzzleDraft withSeed(long newSeed) {
    return new PuzzleDraft(
        name, file, language, accents, encoding, swapped, list, newSeed, effort, without);
  }

  PuzzleDraft withEffort(int newEffort) {
    return new PuzzleDraft(
        name, file, language, accents, encoding, swapped, list, seed, newEffort, without);
  }

  PuzzleDraft leavingOut(List<Clue> clues) {
    Set<Integer> lines =
        Stream.concat(without.stream(), clues.stream().map(Clue::line)).collect(toSet());
    return new PuzzleDraft(
        name, file, language, accents, encoding, swapped, list, seed, effort, lines);
  }

  String defaultTitle() {
    return name.equals(PASTED) ? "Crossword" : name.replaceFirst("(?<=.)\\.\\w{1,4}$", "");
  }

  LoadedPuzzle load(@Nullable LoadedPuzzle earlier, Remarks remarks, DoubleConsumer progress)
      throws BadPuzzleException {
    return loader(progress).load(bytes(), without, earlier, remarks);
  }

  boolean holdsWords() {
    return loader(share -> {}).findsWordsIn(bytes());
  }

  private PuzzleLoader loader(DoubleConsumer progress) {
    Charset charset =
        name.equals(PASTED) ? UTF_8 : encoding.isEmpty() ? null : Charset.forName(encoding);
    return new PuzzleLoader(
        new ReadOptions(charset, Language.of(language).with(accents), swapped, list, CONTROLS),
        seed,
        effort,
        progress);
  }

  private byte[] bytes() {
    byte[] bytes = new byte[file.remaining()];
    file.duplicate().get(bytes);
    return bytes;
  }
}
