package crossword.testkit.handin;

import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.nio.file.Path;
import java.text.Normalizer;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Moodle's grading worksheet or Canvas's gradebook, whose marks are to be filled in. */
public final class Gradebook {
  private static final Pattern CANVAS_ASSIGNMENT = Pattern.compile("(?s).*\\(\\d+\\)");
  private static final List<String> OTHER_NAMES =
      List.of(
          "Full name",
          "Student",
          "Email address",
          "ID number",
          "Username",
          "SIS User ID",
          "SIS Login ID");

  private final Sheet sheet;
  private final List<String> header;
  private final List<List<String>> students;
  private final int idColumn;
  private final int markColumn;
  private final Set<List<String>> filled = Collections.newSetFromMap(new IdentityHashMap<>());

  /** {@code column} names the one for the marks. It may be null if there is no doubt. */
  public Gradebook(Path file, @Nullable String column) throws IOException {
    sheet =
        Sheet.read(file, Gradebook::isHeader)
            .orElseThrow(
                () ->
                    new IOException(
                        file
                            + " is neither Moodle's grading worksheet, which has a column Identifier, nor Canvas's gradebook, which has Student and ID. Download it with the site set to English."));
    header = sheet.rows().stream().filter(Gradebook::isHeader).findFirst().orElseThrow();
    idColumn =
        Math.max(
            placeIn(header, "Identifier"),
            placeIn(header, "Student") < 0 ? -1 : placeIn(header, "ID"));
    students =
        sheet.rows().stream()
            .skip(sheet.rows().indexOf(header) + 1L)
            .filter(row -> !idOf(row).isEmpty())
            .toList();
    markColumn = markColumn(file, column);
  }

  private static boolean isHeader(List<String> row) {
    return placeIn(row, "Identifier") >= 0
        || (placeIn(row, "Student") >= 0 && placeIn(row, "ID") >= 0);
  }

  private static int placeIn(List<String> row, String name) {
    return IntStream.range(0, row.size())
        .filter(i -> row.get(i).strip().equalsIgnoreCase(name))
        .findFirst()
        .orElse(-1);
  }

  private static String cell(List<String> row, int column) {
    return column >= 0 && column < row.size() ? row.get(column).strip() : "";
  }

  private String idOf(List<String> row) {
    return cell(row, idColumn).replaceAll("\\D", "");
  }

  private int markColumn(Path file, @Nullable String name) throws IOException {
    List<Integer> assignments =
        IntStream.range(0, header.size())
            .filter(
                i ->
                    CANVAS_ASSIGNMENT.matcher(cell(header, i)).matches()
                        || cell(header, i).equalsIgnoreCase("Grade"))
            .boxed()
            .toList();
    List<Integer> candidates;
    if (name != null) {
      candidates =
          IntStream.range(0, header.size())
              .filter(
                  i ->
                      cell(header, i).equalsIgnoreCase(name)
                          || cell(header, i)
                              .replaceFirst("\\s*\\(\\d+\\)$", "")
                              .equalsIgnoreCase(name))
              .boxed()
              .toList();
    } else if (assignments.isEmpty() && placeIn(header, "Student") >= 0) {
      // Canvas makes an assignment of a new column.
      header.add("Crossword");
      sheet.rows().stream()
          .filter(row -> row.size() == header.size() - 1)
          .forEach(row -> row.add(""));
      return header.size() - 1;
    } else {
      candidates =
          assignments.size() == 1
              ? assignments
              : assignments.stream()
                  .filter(i -> students.stream().allMatch(row -> cell(row, i).isEmpty()))
                  .toList();
    }
    if (candidates.size() != 1) {
      throw new IOException(
          file
              + ": Say with --column which column takes the marks. "
              + (assignments.isEmpty()
                  ? "It has " + String.join(", ", header)
                  : "Its assignments are "
                      + assignments.stream().map(header::get).collect(joining(", ")))
              + ".");
    }
    return candidates.get(0);
  }

  private static void set(List<String> row, int column, String value) {
    while (row.size() <= column) {
      row.add("");
    }
    row.set(column, value);
  }

  /**
   * Writes a student's mark, scaled to the sheet's own maximum if it has one. Returns false unless
   * exactly one row that is still free is that student's.
   */
  public boolean fill(HandIn handIn, BigDecimal mark, BigDecimal possible) {
    List<List<String>> rows = students.stream().filter(row -> isOf(row, handIn)).toList();
    if (rows.size() != 1 || !filled.add(rows.get(0))) {
      return false;
    }
    List<String> row = rows.get(0);
    String written =
        Sheet.number(maximumCell(row))
            .filter(most -> most.signum() > 0)
            .map(most -> mark.multiply(most).divide(possible, 2, RoundingMode.HALF_UP))
            .orElse(mark)
            .stripTrailingZeros()
            .toPlainString();
    set(row, markColumn, maximumCell(row).contains(",") ? written.replace('.', ',') : written);
    int comments = placeIn(header, "Feedback comments");
    if (comments >= 0 && cell(row, comments).isEmpty()) {
      set(row, comments, mark.toPlainString() + " of " + possible.toPlainString() + " marks.");
    }
    return true;
  }

  /** A site's number decides. Only a folder that was named by hand is matched by its name. */
  private boolean isOf(List<String> row, HandIn handIn) {
    if (!handIn.id().isEmpty()) {
      return idOf(row).equals(handIn.id());
    }
    List<String> words = wordsOf(handIn.student());
    return !words.isEmpty()
        && OTHER_NAMES.stream()
            .map(name -> cell(row, placeIn(header, name)))
            .anyMatch(
                name ->
                    wordsOf(name).equals(words)
                        || wordsOf(name.replaceFirst("@.*", "")).equals(words));
  }

  private static List<String> wordsOf(String name) {
    return Pattern.compile("[\\p{L}\\p{N}]+")
        .matcher(
            Normalizer.normalize(name, Normalizer.Form.NFD)
                .replaceAll("\\p{M}", "")
                .toLowerCase(Locale.ROOT))
        .results()
        .map(MatchResult::group)
        .sorted()
        .toList();
  }

  private String maximumCell(List<String> row) {
    return sheet.rows().stream()
        .filter(each -> placeIn(each, "Points Possible") >= 0)
        .findFirst()
        .map(points -> cell(points, markColumn))
        .orElse(cell(row, placeIn(header, "Maximum Grade")));
  }

  /** Returns the students whose rows have not been filled. */
  public List<String> withoutAMark() {
    int name = Math.max(placeIn(header, "Full name"), placeIn(header, "Student"));
    return students.stream()
        .filter(row -> !filled.contains(row))
        .map(row -> cell(row, name < 0 ? idColumn : name))
        .toList();
  }

  public String text() {
    return sheet.text();
  }
}
