package crossword.puzzle.format;

import crossword.runtime.text.SafeText;
import java.util.List;
import java.util.regex.Pattern;
import org.apache.commons.csv.CSVFormat;

/**
 * CSV in which text stays text: an apostrophe goes before whatever a spreadsheet would run as a
 * formula.
 */
public final class Spreadsheet {
  /**
   * Without it, Excel takes UTF-8 for the local code page. A file of plain ASCII does not get one.
   */
  public static final String BYTE_ORDER_MARK = "\uFEFF";

  private static final Pattern FORMULA = Pattern.compile("'*\\s*[=+\\-@]");

  private Spreadsheet() {}

  public static String csv(List<List<Object>> rows) {
    String text = lines(rows);
    return (needsMark(text) ? BYTE_ORDER_MARK : "") + text;
  }

  /** Returns the rows with no byte-order mark, as one piece of a longer file. */
  public static String lines(List<List<Object>> rows) {
    StringBuilder text = new StringBuilder();
    for (List<Object> row : rows) {
      Object[] cells =
          row.stream()
              .map(cell -> cell instanceof String words ? guarded(SafeText.of(words)) : cell)
              .toArray();
      text.append(CSVFormat.RFC4180.format(cells)).append("\r\n");
    }
    return text.toString();
  }

  public static boolean needsMark(String text) {
    return text.chars().anyMatch(c -> c > 0x7F);
  }

  private static String guarded(String text) {
    return FORMULA.matcher(text).lookingAt() ? "'" + text : text;
  }

  static String unguarded(String text) {
    return text.startsWith("'") && FORMULA.matcher(text).lookingAt() ? text.substring(1) : text;
  }
}
