package crossword.server.store;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.ObjectMapper;
import crossword.protocol.Direction;
import crossword.puzzle.Answer;
import crossword.puzzle.Entry;
import crossword.puzzle.Heading;
import crossword.puzzle.Label;
import crossword.puzzle.Language;
import crossword.puzzle.Puzzle;
import crossword.runtime.files.Resources;
import crossword.runtime.files.SqliteFile;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The format of the data file, and of the JSON inside it. Renaming a field here changes that
 * format.
 */
final class StoredForm {
  static final SqliteFile.Format FORMAT =
      new SqliteFile.Format(
          "crossword games", 0x58574F52, 1, Resources.text(StoredForm.class, "schema-1.sql"));
  private static final ObjectMapper JSON = new ObjectMapper();

  private record Board(
      @Nullable String title,
      @Nullable String credit,
      @Nullable String note,
      @Nullable String language,
      int width,
      int height,
      List<Word> entries) {}

  private record Word(
      int number,
      Direction direction,
      int row,
      int column,
      List<String> squares,
      @Nullable String pattern,
      String question) {}

  private StoredForm() {}

  static String json(Object value) {
    return JSON.valueToTree(value).toString();
  }

  static String board(Puzzle puzzle) {
    Heading heading = puzzle.heading();
    return json(
        new Board(
            heading.title(),
            heading.credit(),
            heading.note(),
            puzzle.language().tag(),
            puzzle.width(),
            puzzle.height(),
            puzzle.entries().stream()
                .map(
                    entry ->
                        new Word(
                            entry.label().number(),
                            entry.label().direction(),
                            entry.row(),
                            entry.column(),
                            entry.answer().squares(),
                            entry.answer().pattern(),
                            entry.question()))
                .toList()));
  }

  static Puzzle puzzle(String json) {
    Board board = parse(json, Board.class);
    return new Puzzle(
        new Heading(board.title(), board.credit(), board.note()),
        Language.of(board.language()),
        board.width(),
        board.height(),
        board.entries().stream()
            .map(
                word ->
                    new Entry(
                        new Label(word.number(), word.direction()),
                        word.row(),
                        word.column(),
                        new Answer(word.squares(), word.pattern()),
                        word.question()))
            .toList());
  }

  static <T> T parse(String json, Class<T> type) {
    try {
      return JSON.readValue(json, type);
    } catch (JsonProcessingException e) {
      throw new IllegalArgumentException(e);
    }
  }
}
