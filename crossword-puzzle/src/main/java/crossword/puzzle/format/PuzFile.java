package crossword.puzzle.format;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import crossword.protocol.Direction;
import crossword.puzzle.BadPuzzleException;
import crossword.puzzle.Heading;
import crossword.puzzle.Label;
import crossword.puzzle.Remarks;
import java.io.ByteArrayOutputStream;
import java.nio.BufferUnderflowException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.Charset;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/**
 * Reads the binary .puz format. The solver's own grid is skipped unread, so it cannot leak.
 *
 * <pre>
 * header (0x34 bytes) | solution | solver's grid | title author copyright clues... notes | sections
 * </pre>
 */
final class PuzFile {
  private static final String MAGIC = "ACROSS&DOWN\0";
  private static final int CIRCLED = 0x80;

  private PuzFile() {}

  /** Returns where the header starts, or a negative number. Junk may come before it. */
  static int header(byte[] file) {
    return new String(file, ISO_8859_1).indexOf(MAGIC) - 2;
  }

  static Draft.Grid read(byte[] file, ReadOptions reading, Remarks remarks)
      throws BadPuzzleException {
    try {
      return read(
          ByteBuffer.wrap(file).position(header(file)).slice().order(ByteOrder.LITTLE_ENDIAN),
          reading,
          remarks);
    } catch (BufferUnderflowException cutShort) {
      throw new BadPuzzleException(0, "This .puz file ends too early. Download it again.");
    }
  }

  private static Draft.Grid read(ByteBuffer in, ReadOptions reading, Remarks remarks)
      throws BadPuzzleException {
    ByteBuffer header = ByteBuffer.wrap(take(in, 0x34)).order(ByteOrder.LITTLE_ENDIAN);
    if (header.getShort(0x32) != 0) {
      throw new BadPuzzleException(
          0,
          header.getShort(0x32) == 2
              ? "This .puz file has no solution, so no guess could be checked."
              : "This .puz file's solution is locked. Ask its publisher for an unlocked one.");
    }
    AuthoredGrid grid =
        new AuthoredGrid(
            Byte.toUnsignedInt(header.get(0x2C)),
            Byte.toUnsignedInt(header.get(0x2D)),
            reading.language());
    String solution = new String(take(in, grid.width * grid.height), ISO_8859_1);
    take(in, solution.length());
    int clues = header.getChar(0x2E);
    byte[] strings = strings(in, clues + 4);
    // Version 1 defines Latin-1, but its writers use Windows-1252 or UTF-8.
    Charset encoding =
        header.get(0x18) == '2'
            ? UTF_8
            : requireNonNullElse(
                reading.encoding(), Decoding.isUtf8(strings) ? UTF_8 : Decoding.WESTERN);
    List<String> text = List.of(new String(strings, encoding).split("\n", -1));
    if (text.size() < clues + 4) {
      throw new BadPuzzleException(0, "This .puz file's text cannot be read as " + encoding + ".");
    }
    Map<String, String> sections = sections(in);
    fill(grid, solution, sections);
    String marks = sections.getOrDefault("GEXT", "");
    IntStream.range(0, marks.length())
        .filter(square -> (marks.charAt(square) & CIRCLED) != 0)
        .forEach(grid::circle);
    number(grid, text.subList(3, 3 + clues));
    return grid.finish(
        Heading.of(
            Markup.text(text.get(0)),
            Markup.text(text.get(1) + " " + text.get(2)),
            Markup.text(text.get(3 + clues))),
        remarks);
  }

  private static byte[] take(ByteBuffer in, int count) {
    byte[] bytes = new byte[count];
    in.get(bytes);
    return bytes;
  }

  /**
   * Returns the NUL-ended strings as lines, so that they are decoded together. Old files stop
   * before the notes.
   */
  private static byte[] strings(ByteBuffer in, int count) {
    ByteArrayOutputStream lines = new ByteArrayOutputStream();
    for (int left = count; left > 1 || (left == 1 && in.hasRemaining()); ) {
      byte next = in.get();
      left -= next == 0 ? 1 : 0;
      lines.write(next == 0 ? '\n' : next == '\n' || next == '\r' ? ' ' : next);
    }
    return lines.toByteArray();
  }

  private static Map<String, String> sections(ByteBuffer in) {
    Map<String, String> sections = new HashMap<>();
    while (in.remaining() >= 8) {
      String name = new String(take(in, 4), ISO_8859_1);
      int length = in.getChar();
      take(in, 2);
      if (length >= in.remaining() && !name.equals("GRBS") && !name.equals("RTBL")) {
        break;
      }
      sections.put(name, new String(take(in, length), ISO_8859_1));
      take(in, 1);
    }
    return sections;
  }

  private static void fill(AuthoredGrid grid, String solution, Map<String, String> sections)
      throws BadPuzzleException {
    Map<Integer, String> rebuses = new HashMap<>();
    Pattern.compile("(\\d{1,3}):([^;]*);")
        .matcher(sections.getOrDefault("RTBL", ""))
        .results()
        .forEach(rebus -> rebuses.put(Integer.parseInt(rebus.group(1)) + 1, rebus.group(2)));
    String keys = sections.getOrDefault("GRBS", "");
    for (int square = 0; square < solution.length(); square++) {
      int key = square < keys.length() ? keys.charAt(square) : 0;
      if (solution.charAt(square) != '.' && solution.charAt(square) != ':') {
        grid.set(
            square,
            key == 0 ? solution.substring(square, square + 1) : rebuses.getOrDefault(key, ""));
      }
    }
  }

  /** The file stores no numbers: its clues come in reading order, across before down. */
  private static void number(AuthoredGrid grid, List<String> clues) throws BadPuzzleException {
    int number = 0;
    int used = 0;
    for (int square = 0; square < grid.width * grid.height; square++) {
      number +=
          grid.starts(square, Direction.ACROSS) || grid.starts(square, Direction.DOWN) ? 1 : 0;
      for (Direction direction : Direction.values()) {
        if (grid.starts(square, direction) && used++ < clues.size()) {
          grid.add(
              new Label(number, direction),
              square,
              grid.run(square, direction),
              Markup.text(clues.get(used - 1)),
              "",
              List.of());
        }
      }
    }
    if (used != clues.size()) {
      throw new BadPuzzleException(
          0, "This .puz file has " + clues.size() + " clues for " + used + " entries.");
    }
  }
}
