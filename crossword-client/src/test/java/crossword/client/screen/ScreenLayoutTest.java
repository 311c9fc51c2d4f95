package crossword.client.screen;

import static org.assertj.core.api.Assertions.assertThat;

import crossword.client.console.BoardPicture;
import crossword.protocol.Direction;
import crossword.protocol.ServerFrame;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class ScreenLayoutTest {
  private static List<String> draw(int side, Cursor cursor) {
    ServerFrame.Board board =
        new ServerFrame.Board(
            null,
            null,
            null,
            side,
            side,
            IntStream.range(0, side)
                .mapToObj(row -> Collections.nCopies(side, row == side - 1 ? "Z" : ""))
                .toList(),
            IntStream.range(0, side)
                .mapToObj(
                    row ->
                        new ServerFrame.Board.Clue(
                            row + 1,
                            Direction.ACROSS,
                            row,
                            0,
                            side,
                            "Long ".repeat(30),
                            null,
                            null,
                            null))
                .toList());
    List<String> lines =
        new ScreenLayout(board, cursor, "Your turn", "Ada 1", "", "ca")
            .lines(80, 24).stream().map(Object::toString).toList();
    assertThat(lines).hasSize(24).allMatch(line -> line.length() < 80).endsWith("> ca");
    return lines;
  }

  @Test
  void fifteenByFifteenFitsWhole() {
    assertThat(draw(15, new Cursor(0, 0, Direction.ACROSS)).get(16))
        .startsWith("Z ".repeat(15) + " | 15a Long");
  }

  @Test
  void aLargerGridScrollsToTheCursor() {
    assertThat(draw(40, new Cursor(0, 0, Direction.ACROSS))).noneMatch(line -> line.contains("Z"));
    assertThat(draw(40, new Cursor(39, 39, Direction.ACROSS)))
        .anyMatch(line -> line.contains("Z< | 40a"));
  }

  @Test
  void aRightToLeftBoardIsMirroredAndShowsItsCirclesAndLetterCounts() {
    ServerFrame.Board board =
        new ServerFrame.Board(
            null,
            null,
            null,
            3,
            2,
            List.of(List.of("א", "ב", ""), Arrays.asList("", null, null)),
            List.of(
                new ServerFrame.Board.Clue(1, Direction.ACROSS, 0, 0, 3, "Q", null, null, null, 4)),
            true,
            List.of(List.of(0, 1)),
            null);

    assertThat(BoardPicture.grid(board)).containsExactly("  _   ב* 1א", "          _");
    assertThat(
            new ScreenLayout(board, new Cursor(0, 0, Direction.ACROSS), "", "", "", "")
                .lines(80, 24).stream().map(Object::toString))
        .anyMatch(line -> line.startsWith("_ ב*א<"))
        .anyMatch(line -> line.endsWith("Q (4 letters in 3 squares)"));
  }
}
