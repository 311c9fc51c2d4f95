package crossword.server.store;

import static org.assertj.core.api.Assertions.assertThat;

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
import org.junit.jupiter.api.Test;

class StoredFormTest {
  @Test
  void aBoardKeepsAllThatMarksItsGuessesAndAllThatIsDrawnOnIt() {
    Answer sofa = new Answer(List.of("S", "O", "F", "Á"), null, List.of("couch"));
    Puzzle puzzle =
        new Puzzle(
            Heading.NONE,
            Language.of("es").with(Accents.REQUIRED),
            4,
            1,
            List.of(new Entry(new Label(1, Direction.ACROSS), 0, 0, sofa, "Q")),
            new Markings(Set.of(1), Set.of(2)));

    Puzzle read = StoredBoard.read(StoredBoard.write(puzzle));

    assertThat(read.entries()).isEqualTo(puzzle.entries());
    assertThat(read.language()).isEqualTo(puzzle.language());
    assertThat(read.markings()).isEqualTo(puzzle.markings());
  }
}
