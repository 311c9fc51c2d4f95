package crossword.puzzle.format;

import static java.util.stream.Collectors.joining;

import crossword.puzzle.BadPuzzleException;
import crossword.puzzle.Remarks;
import java.io.CharArrayReader;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.regex.Pattern;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVRecord;

/** Cuts text into rows and cells, at whichever of comma, semicolon, tab and bar it uses. */
final class SeparatedText {
  private static final String SEPARATORS = ",;\t|";
  private static final Pattern EXCEL_HINT = Pattern.compile("\\A\"?sep=[,;\t|]\"?(?=\\R)");

  private static final int MOST_CELLS = 300_000;
  private static final int LONGEST_RUN = 50;

  private SeparatedText() {}

  static List<Row> rows(String file, Remarks remarks) throws BadPuzzleException {
    String text = ofTableSize(EXCEL_HINT.matcher(file).replaceFirst(""));
    String sample =
        text.lines()
            .filter(line -> !line.matches("[\\s,;|\"]*+"))
            .limit(200)
            .collect(joining("\n"));
    char best = ',';
    long bestVotes = -1;
    for (int i = 0; i < SEPARATORS.length(); i++) {
      char separator = SEPARATORS.charAt(i);
      long votes =
          rows(sample, separator, new Remarks()).stream().mapToLong(SeparatedText::vote).sum();
      if (votes > bestVotes) {
        best = separator;
        bestVotes = votes;
      }
    }
    return rows(text, best, remarks);
  }

  /**
   * Returns the text with LF for each line end, and without the empty rows and columns that a
   * spreadsheet may pad it with. It refuses a text whose cells would fill the memory.
   */
  private static String ofTableSize(String file) throws BadPuzzleException {
    StringBuilder text = new StringBuilder();
    Iterator<String> lines = withoutPadding(file, SEPARATORS + " \r\n").lines().iterator();
    long cells = 0;
    for (int number = 1; lines.hasNext(); number++) {
      String line = withoutPadding(lines.next(), SEPARATORS);
      cells += 1 + line.chars().filter(c -> SEPARATORS.indexOf(c) >= 0).count();
      if (cells > MOST_CELLS) {
        throw new BadPuzzleException(
            number,
            "By this line the file has more than "
                + MOST_CELLS
                + " cells, which is too many for a puzzle. On each line write an answer, then a comma or a tab, then its question.");
      }
      text.append(number > 1 ? "\n" : "").append(line);
    }
    return text.toString();
  }

  /** Cuts a long run of these characters off the end. A short one may belong to a quoted cell. */
  private static String withoutPadding(String text, String padding) {
    int end = text.length();
    while (end > 0 && padding.indexOf(text.charAt(end - 1)) >= 0) {
      end--;
    }
    return text.length() - end > LONGEST_RUN ? text.substring(0, end) : text;
  }

  /** A separator wins by splitting most rows, and a tie by leaving no rival in the first cell. */
  private static long vote(Row row) {
    List<String> filled = row.cells().stream().filter(cell -> !cell.isEmpty()).toList();
    if (filled.size() < 2) {
      return 0;
    }
    return filled.get(0).chars().anyMatch(c -> SEPARATORS.indexOf(c) >= 0) ? 2 : 3;
  }

  private static List<Row> rows(String text, char separator, Remarks remarks)
      throws BadPuzzleException {
    CSVFormat format =
        CSVFormat.RFC4180.builder().setDelimiter(separator).setIgnoreSurroundingSpaces(true).get();
    List<String> lines = text.lines().toList();
    List<Row> rows = new ArrayList<>();
    char[] characters = text.toCharArray();
    int done = 0;
    int offset = 0;
    while (done < lines.size()) {
      int skipped = done;
      try (CSVParser parser =
          format.parse(new CharArrayReader(characters, offset, characters.length - offset))) {
        for (CSVRecord record : parser) {
          int last =
              Math.min(
                  lines.size(), Math.max(done + 1, skipped + (int) parser.getCurrentLineNumber()));
          if (last > done + 1) {
            remarks.warn(
                done + 1, "A quoted cell runs from here to line " + last + ". Read it as one.");
          }
          add(rows, done + 1, record.toList(), lines.get(done), separator);
          for (; done < last; done++) {
            offset += lines.get(done).length() + 1;
          }
        }
        break;
      } catch (IOException | UncheckedIOException strayQuote) {
        // As in: 1,cat,"Meow" it says. The quotes are the author's words, so take the line
        // literally.
        String line = lines.get(done++);
        offset += line.length() + 1;
        remarks.warn(done, "The quotes on this line do not enclose a cell. Kept them as text.");
        add(
            rows,
            done,
            List.of(line.split(Pattern.quote(String.valueOf(separator)), -1)),
            line,
            separator);
      }
    }
    return rows;
  }

  private static void add(
      List<Row> rows, int line, List<String> cells, String source, char separator)
      throws BadPuzzleException {
    Row.of(line, cells, source, separator).ifPresent(rows::add);
    if (rows.size() > Row.MOST) {
      throw Row.tooMany(line);
    }
  }
}
