package crossword.puzzle.export;

import crossword.puzzle.Entry;
import crossword.puzzle.Puzzle;
import java.util.ArrayList;
import java.util.List;

/**
 * Which questions go on which page of a worksheet. The grid shrinks first, then the type, and only
 * then do the questions move to further pages.
 *
 * <p>Sizes are in millimetres, and follow worksheet.css. The height of text is an estimate, and the
 * browser gives the grid whatever room is really left.
 *
 * @param pages the first is the grid's page
 */
record PagePlan(boolean smallType, List<List<Entry>> pages) {
  /** What both A4 and Letter leave inside the margins. */
  static final double WIDTH = 186;

  private static final double HEIGHT = 252;

  private static final double QUESTION_WIDTH = 81;
  private static final double TITLE_WIDTH = 115;
  private static final double GRID_MARGINS = 6;
  private static final double HEADINGS = 16;
  private static final double COMFORTABLE_SQUARE = 6.5;
  private static final double SMALLEST_SQUARE = 4.5;

  /** A page with no grid has nothing that can shrink, so it is not filled to the end. */
  private static final double FILLED = 0.85;

  /** A size of type, in points. */
  private record Type(double points) {
    static final Type TITLE = new Type(18);
    static final Type NORMAL = new Type(10);
    static final Type SMALL = new Type(8.5);

    double height(String text, double width) {
      double em = points * 25.4 / 72;
      double ems = text.codePoints().mapToDouble(Type::ems).sum();
      return Math.ceil(ems * em / width) * 1.2 * em + 0.8;
    }

    private static double ems(int character) {
      return character >= 0x2E80
          ? 1
          : Character.isUpperCase(character) ? 0.72 : character > 0x24F ? 0.56 : 0.48;
    }

    double height(Entry entry) {
      return height(entry.questionWithLength(), QUESTION_WIDTH);
    }
  }

  static PagePlan of(Puzzle puzzle, String title, List<String> notes) {
    double room = HEIGHT - Type.TITLE.height(title, TITLE_WIDTH) - HEADINGS / 2;
    boolean comfortable = squareLeft(puzzle, notes, room, Type.NORMAL) >= COMFORTABLE_SQUARE;
    if (comfortable || squareLeft(puzzle, notes, room, Type.SMALL) >= SMALLEST_SQUARE) {
      return new PagePlan(!comfortable, List.of(puzzle.entries()));
    }
    List<List<Entry>> normal = furtherPages(puzzle, room, Type.NORMAL);
    List<List<Entry>> small = furtherPages(puzzle, room, Type.SMALL);
    return small.size() < normal.size() ? new PagePlan(true, small) : new PagePlan(false, normal);
  }

  /** Leaves the first page to the grid. */
  private static List<List<Entry>> furtherPages(Puzzle puzzle, double room, Type type) {
    List<List<Entry>> pages = new ArrayList<>(List.of(List.of()));
    double left = 0;
    for (Entry entry : puzzle.entries()) {
      if (type.height(entry) > left) {
        pages.add(new ArrayList<>());
        left = 2 * room * FILLED;
      }
      pages.get(pages.size() - 1).add(entry);
      left -= type.height(entry);
    }
    return pages;
  }

  /** Returns the side of a square, if the grid shares its page with all the text. */
  private static double squareLeft(Puzzle puzzle, List<String> notes, double room, Type type) {
    double text =
        notes.stream().mapToDouble(note -> type.height(note, WIDTH)).sum()
            + puzzle.entries().stream().mapToDouble(type::height).sum() / 2;
    return (room - GRID_MARGINS - text) / puzzle.height();
  }
}
