package crossword.classroom.draft;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import crossword.puzzle.Boards;
import crossword.puzzle.Puzzle;
import crossword.puzzle.WordRow;
import crossword.server.store.StoredBoard;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A board that may have been printed stays, whatever would be made of its file today. */
class KeptBoardTest {

  /** No search would lay these two words so far apart. */
  private static final Puzzle PRINTED = Boards.drawn("CAT....\n.......\n...TOAD\n");

  private static LibraryPuzzle kept(String file) {
    PuzzleDraft draft =
        PuzzleDraft.NONE.withFile("pets.csv", ByteBuffer.wrap(file.getBytes(UTF_8)));
    return new LibraryPuzzle(
        1, "pets", 2, false, draft, new KeptBoard(StoredBoard.write(PRINTED), List.of(), false));
  }

  private CheckedDraft checked(LibraryPuzzle puzzle) {
    return CheckedDraft.of(puzzle, name -> name, share -> {});
  }

  @ParameterizedTest
  @ValueSource(strings = {"cat,Q\ntoad,R", "cow,Q\nwasp,R", "a file that is now refused"})
  void anUneditedPuzzleOpensWithItsBoard(String file) throws IOException {
    assertThat(checked(kept(file)).puzzle().entries()).isEqualTo(PRINTED.entries());
  }

  @Test
  void aCorrectedQuestionKeepsTheGridAndANewAnswerOrAReshuffleDoesNot() throws IOException {
    LibraryPuzzle pets = kept("cat,Q\ntoad,R");
    Puzzle corrected =
        checked(pets.with(pets.draft().withRow(new WordRow(1, "cat", "It purrs")))).puzzle();

    assertThat(Boards.picture(corrected)).isEqualTo(Boards.picture(PRINTED));
    assertThat(corrected.entries().get(0).question()).isEqualTo("It purrs");
    assertThat(
            checked(pets.with(pets.draft().withRow(new WordRow(1, "rat", "Q"))))
                .puzzle()
                .crossings())
        .isEqualTo(1);
    assertThat(checked(pets.with(pets.draft().withSeed(2))).puzzle().crossings()).isEqualTo(1);
  }

  @Test
  void aPuzzleOfFormatTwoGetsItsBoardStoredWhenItIsOpened() throws Exception {
    ObjectMapper json = new ObjectMapper();
    ObjectNode old = json.valueToTree(kept("cat,Q\ntoad,R"));
    old.remove("board");
    old.withObject("/draft/list").remove("settled");

    CheckedDraft opened = checked(json.treeToValue(old, LibraryPuzzle.class));

    assertThat(opened.kept().board().loaded().puzzle().entries())
        .isEqualTo(Boards.load("cat,Q\ntoad,R").puzzle().entries());
  }
}
