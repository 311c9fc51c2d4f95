package crossword.testkit.handin;

import static java.util.stream.Collectors.joining;

import crossword.puzzle.format.Spreadsheet;
import crossword.runtime.files.FileFaults;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;

/** A CSV file that a lecturer gives, with commas, semicolons or tabs. */
public record Sheet(List<List<String>> rows, char separator, boolean hasByteOrderMark) {
  /** Takes the first separator by which some row is {@code known}. */
  public static Optional<Sheet> read(Path file, Predicate<List<String>> known) throws IOException {
    String text;
    try {
      text = Files.readString(file);
    } catch (IOException fault) {
      throw FileFaults.cannot("read", file, fault);
    }
    for (char separator : ";\t,".toCharArray()) {
      try (CSVParser parser =
          CSVParser.parse(text.replace(Spreadsheet.BYTE_ORDER_MARK, ""), format(separator))) {
        List<List<String>> rows =
            parser.stream().<List<String>>map(row -> new ArrayList<>(row.toList())).toList();
        if (rows.stream().anyMatch(known)) {
          return Optional.of(
              new Sheet(rows, separator, text.startsWith(Spreadsheet.BYTE_ORDER_MARK)));
        }
      } catch (UncheckedIOException quotesDoNotFit) {
        // Then it has another separator.
      }
    }
    return Optional.empty();
  }

  private static CSVFormat format(char separator) {
    return CSVFormat.RFC4180.builder().setDelimiter(separator).get();
  }

  /** Reads a number with a point or a comma. */
  public static Optional<BigDecimal> number(String cell) {
    return Optional.of(cell.strip().replace(',', '.'))
        .filter(text -> text.matches("\\d{1,9}(\\.\\d{1,9})?"))
        .map(BigDecimal::new);
  }

  /** Every cell stays as it is, because a site will read it, and not a spreadsheet. */
  String text() {
    return rows.stream()
        .map(row -> format(separator).format(row.toArray()) + "\r\n")
        .collect(joining("", hasByteOrderMark ? Spreadsheet.BYTE_ORDER_MARK : "", ""));
  }
}
