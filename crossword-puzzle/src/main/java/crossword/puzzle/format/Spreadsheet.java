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
  private static final Pattern FORMULA = Pattern.compile("'*\\s*[=+\\-@]");

  private Spreadsheet() {}

  public static String csv(List<List<Object>> rows) {
    StringBuilder text = new StringBuilder();
    rows.forEach(
        row ->
            text.append(
                    CSVFormat.RFC4180.format(
                        row.stream()
                            .map(
                                cell ->
                                    cell instanceof String words
                                        ? guarded(SafeText.of(words))
                                        : cell)
                            .toArray()))
                .append("\r\n"));
    // Without a byte-order mark, Excel takes UTF-8 for the local code page.
    return (text.chars().anyMatch(c -> c > 0x7F) ? "\uFEFF" : "") + text;
  }

  private static String guarded(String text) {
    return FORMULA.matcher(text).lookingAt() ? "'" + text : text;
  }

  static String unguarded(String text) {
    return text.startsWith("'") && FORMULA.matcher(text).lookingAt() ? text.substring(1) : text;
  }
}
