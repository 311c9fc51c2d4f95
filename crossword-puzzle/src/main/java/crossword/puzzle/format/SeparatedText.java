package crossword.puzzle.format;

import static java.util.stream.Collectors.joining;

import crossword.puzzle.BadPuzzleException;
import crossword.puzzle.Remarks;
import java.io.IOException;
import java.io.StringReader;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVRecord;

/** Cuts text into rows and cells, at whichever of comma, semicolon, tab and bar it uses. */
final class SeparatedText {
  private static final String SEPARATORS = ",;\t|";
  private static final Pattern EXCEL_HINT = Pattern.compile("\\A\"?sep=[,;\t|]\"?(?=\\R)");

  private SeparatedText() {}

  static List<Row> rows(String file, Remarks remarks) throws BadPuzzleException {
    String text = EXCEL_HINT.matcher(file).replaceFirst("").lines().collect(joining("\n"));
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
    int done = 0;
    int offset = 0;
    while (done < lines.size()) {
      int skipped = done;
      try (CSVParser parser = format.parse(new StringReader(text.substring(offset)))) {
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
