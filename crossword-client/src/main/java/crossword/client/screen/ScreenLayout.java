package crossword.client.screen;

import crossword.client.console.BoardPicture;
import crossword.protocol.Direction;
import crossword.protocol.ServerFrame;
import crossword.runtime.text.SafeText;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.jline.utils.AttributedString;
import org.jline.utils.AttributedStringBuilder;
import org.jline.utils.AttributedStyle;

/** Draws the whole screen: two lines above, the grid beside the questions, and five lines below. */
record ScreenLayout(
    ServerFrame.Board board,
    Cursor cursor,
    String status,
    String scores,
    String news,
    String typed) {
  private static final int FIXED_LINES = 7;
  private static final AttributedStyle PLAIN = AttributedStyle.DEFAULT;

  List<AttributedString> lines(int width, int height) {
    int rows = Math.max(1, height - FIXED_LINES);
    int letter = BoardPicture.letterWidth(board);
    int columns = Math.min(board.width(), Math.max(1, width * 3 / 5 / (letter + 1)));
    ServerFrame.Board.Clue chosen = cursor.clue(board);
    List<ServerFrame.Board.Clue> clues =
        board.entries().stream().filter(clue -> clue.open() || clue.equals(chosen)).toList();
    int top = scroll(cursor.row(), rows, board.height());
    Set<List<Integer>> circles = BoardPicture.circles(board);
    int firstColumn = scroll(cursor.column(), columns, board.width());
    int firstClue = scroll(clues.indexOf(chosen), rows, clues.size());
    List<AttributedString> lines =
        new ArrayList<>(List.of(text(status, AttributedStyle.BOLD), text(scores, PLAIN)));
    for (int i = 0; i < rows; i++) {
      AttributedStringBuilder line = new AttributedStringBuilder();
      int row = top + i;
      for (int place = 0; place < columns; place++) {
        int column = firstColumn + (board.mirrored() ? columns - 1 - place : place);
        boolean here = row == cursor.row() && column == cursor.column();
        line.styled(
            here
                ? AttributedStyle.BOLD
                : Cursor.covers(chosen, row, column) ? AttributedStyle.INVERSE : PLAIN,
            BoardPicture.square(
                    row < board.height() ? board.cells().get(row).get(column) : null, letter)
                + (here
                    ? "<"
                    : circles.contains(List.of(row, column)) ? BoardPicture.CIRCLED : " "));
      }
      if (firstClue + i < clues.size()) {
        ServerFrame.Board.Clue clue = clues.get(firstClue + i);
        line.append(" | ")
            .styled(
                clue.equals(chosen) ? AttributedStyle.INVERSE : PLAIN,
                clue.number()
                    + (clue.direction() == Direction.ACROSS ? "a " : "d ")
                    + SafeText.of(clue.question()));
      }
      lines.add(line.toAttributedString());
    }
    List<AttributedString> question =
        text(
                chosen.number()
                    + " "
                    + chosen.direction()
                    + ", "
                    + chosen.length()
                    + " squares: "
                    + BoardPicture.question(board, chosen),
                AttributedStyle.BOLD)
            .columnSplitLength(Math.max(2, width - 1));
    lines.addAll(
        List.of(
            text(news, PLAIN),
            question.get(0),
            question.size() > 1 ? question.get(1) : AttributedString.EMPTY,
            text(
                "Arrows move  Tab next question  Enter guess  ? Enter hint  Ctrl-C leave",
                PLAIN.faint()),
            text("> " + typed, PLAIN)));
    return lines.stream()
        .skip(Math.max(0, lines.size() - height))
        .map(line -> line.columnSubSequence(0, Math.max(1, width - 1)))
        .toList();
  }

  private static int scroll(int wanted, int shown, int all) {
    return Math.max(0, Math.min(all - shown, wanted - shown / 2));
  }

  private static AttributedString text(String text, AttributedStyle style) {
    return new AttributedString(SafeText.of(text), style);
  }
}
