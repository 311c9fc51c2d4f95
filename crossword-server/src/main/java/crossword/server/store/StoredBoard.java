package crossword.server.store;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.core.type.TypeReference;
import crossword.protocol.Direction;
import crossword.puzzle.Accents;
import crossword.puzzle.Answer;
import crossword.puzzle.Entry;
import crossword.puzzle.Heading;
import crossword.puzzle.Label;
import crossword.puzzle.Language;
import crossword.puzzle.Markings;
import crossword.puzzle.Puzzle;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** A board as the data file holds it. Renaming a field here changes that file's format. */
public final class StoredBoard {

  private record Board(
      @Nullable String title,
      @Nullable String credit,
      @Nullable String note,
      @Nullable String language,
      int width,
      int height,
      List<Word> entries,
      @JsonInclude(JsonInclude.Include.NON_EMPTY) @Nullable Accents accents,
      @JsonInclude(JsonInclude.Include.NON_EMPTY) @Nullable Set<Integer> circles,
      @JsonInclude(JsonInclude.Include.NON_EMPTY) @Nullable Set<Integer> given) {}

  private record Word(
      int number,
      Direction direction,
      int row,
      int column,
      List<String> squares,
      @Nullable String pattern,
      String question,
      @JsonInclude(JsonInclude.Include.NON_EMPTY) @Nullable List<String> alsoRight) {}

  private StoredBoard() {}

  public static String write(Puzzle puzzle) {
    Heading heading = puzzle.heading();
    return StoredForm.json(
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
                            entry.question(),
                            entry.answer().alsoRight()))
                .toList(),
            puzzle.language().accents(),
            new TreeSet<>(puzzle.markings().circles()),
            new TreeSet<>(puzzle.markings().given())));
  }

  public static Puzzle read(String json) {
    Board board = StoredForm.parse(json, new TypeReference<Board>() {});
    return new Puzzle(
        new Heading(board.title(), board.credit(), board.note()),
        Language.of(board.language()).with(board.accents()),
        board.width(),
        board.height(),
        board.entries().stream()
            .map(
                word ->
                    new Entry(
                        new Label(word.number(), word.direction()),
                        word.row(),
                        word.column(),
                        new Answer(
                            word.squares(),
                            word.pattern(),
                            requireNonNullElse(word.alsoRight(), List.of())),
                        word.question()))
            .toList(),
        new Markings(
            requireNonNullElse(board.circles(), Set.of()),
            requireNonNullElse(board.given(), Set.of())));
  }
}
