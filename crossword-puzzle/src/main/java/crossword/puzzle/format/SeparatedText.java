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
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVRecord;

/** Cuts text into rows and cells, at the separator that it declares or that divides its rows. */
final class SeparatedText {
  private static final String SEPARATORS = ",;\t|";
  private static final Pattern EXCEL_HINT = Pattern.compile("\\A\"?sep=([,;\t|])\"?(?=\\R)");

  private static final int MOST_CELLS = 600_000;

  /** Word puts a tab after the number or the bullet of a list. */
  private static final Pattern TAB_AFTER_LIST_MARK =
      Pattern.compile("(?m)^(\\d{1,4}[.)]|•)\t(?=[^\t\n]++$)");

  /** A line drawn across a table, or a fence around the list, as in Markdown. */
  private static final Pattern RULE =
      Pattern.compile("(?m)^(?:(?=.*(?:[-=]{3}|\\|[ :]?-|-[ :]?\\|))[-=| :+]++|```\\w*+)$");

  /** Markdown's bold, around the start of a line. */
  private static final Pattern BOLD_ANSWER =
      Pattern.compile("(?m)^([-*\\d.) ]{0,6}?)\\*\\*([^*\n]{1,200}+)\\*\\*");

  private static final Pattern LINK =
      Pattern.compile("\\[([^\\[\\]\n]{1,200}+)]\\(https?://[^()\\s]*+\\)");

  /** These are marks only where most lines have one. By itself, "E. coli" is an answer. */
  private static final Pattern MARK_OF_A_LIST =
      Pattern.compile(
          "(?m)^\\h*+(?:(?:[a-zA-Z]{1,2}|[ivxIVX]{1,6})[.)]\\h++|[\\d０-９]{1,3}[．、）]\\h*+|o\t|[◦▪●○■➢✓–]\\h++)(?=\\S)");

  private static final int LONGEST_RUN = 50;

  private SeparatedText() {}

  static List<Row> rows(String file, Settled settled, Remarks remarks) throws BadPuzzleException {
    Matcher hint = EXCEL_HINT.matcher(file);
    Optional<Character> hinted =
        hint.find() ? Optional.of(hint.group(1).charAt(0)) : Optional.empty();
    AnkiExport anki = new AnkiExport(ofTableSize(hint.replaceFirst("")));
    String text = withoutDecoration(anki.body());
    Optional<Character> declared = hinted.or(anki::separator);
    RowDoubts doubts = new RowDoubts(settled, remarks);
    List<Row> rows =
        settled.separator() != null
            ? rowsCutAt(Separator.of(settled.separator()), text, doubts)
            : declared.isPresent()
                ? csvRows(text, declared.get(), doubts)
                : rowsCutAt(separatorOf(text, remarks), text, doubts);
    return HtmlCells.plain(
        anki.notes(rows), settled.html() != null ? settled.html() : anki.isHtml(), remarks);
  }

  private static String withoutDecoration(String file) {
    String text =
        LINK.matcher(withoutMarks(TAB_AFTER_LIST_MARK.matcher(file).replaceAll("$1 ")))
            .replaceAll("$1");
    // A spreadsheet with one column quotes each whole line.
    if (text.lines().allMatch(line -> line.isBlank() || !unquoted(line).equals(line))) {
      return text.lines().map(SeparatedText::unquoted).collect(joining("\n"));
    }
    // A rule shows that the row above it is a header. Once it is gone, the table's left border
    // does.
    if (RULE.matcher(text).results().anyMatch(rule -> rule.group().matches("[^|]+\\|.*"))) {
      text = text.replaceAll("(?m)^(?=[^|\n]++\\|)", "|");
    }
    return RULE.matcher(text).find()
        ? RULE.matcher(text).replaceAll("").replace("**", "")
        : BOLD_ANSWER.matcher(text).replaceAll("$1$2");
  }

  private static String withoutMarks(String text) {
    List<String> marks =
        MARK_OF_A_LIST.matcher(text).results().map(mark -> mark.group().strip()).toList();
    boolean isList =
        marks.size() > 1
            && marks.size() * 2L > text.lines().filter(line -> !line.isBlank()).count()
            && marks.get(0).matches("[aAiI][.)]|o|\\P{L}++");
    return isList ? MARK_OF_A_LIST.matcher(text).replaceAll("") : text;
  }

  private static Separator separatorOf(String text, Remarks remarks) throws BadPuzzleException {
    SeparatorChoice choice = new SeparatorChoice(text);
    if (choice.isOneLongLine()) {
      throw new BadPuzzleException(
          1,
          "The whole list is on one line. Give each answer and its question a line of their own.");
    }
    return choice.choose(remarks);
  }

  private static List<Row> rowsCutAt(Separator separator, String text, RowDoubts doubts)
      throws BadPuzzleException {
    if (separator.csv() != null) {
      return csvRows(text, separator.csv(), doubts);
    }
    List<Row> rows = new ArrayList<>();
    int number = 0;
    for (Iterator<String> lines = text.lines().iterator(); lines.hasNext(); ) {
      String line = unquoted(lines.next().strip());
      add(
          rows,
          ++number,
          Header.isComment(line) ? List.of(line) : separator.split(line),
          line,
          Row.NOT_CSV);
    }

    return rows;
  }

  private static String unquoted(String line) {
    return line.matches("\"(?:[^\"]++|\"\")*+\"")
        ? line.substring(1, line.length() - 1).replace("\"\"", "\"")
        : line;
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

  private static List<Row> csvRows(String text, char separator, RowDoubts doubts)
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
          if (!swallowsRows(lines.subList(done + 1, last), separator)
              || doubts.keeps(
                  done + 1,
                  "A quoted cell runs from here to line "
                      + last
                      + ". If those are rows of their own, take the quotes away.",
                  "read it as one cell")) {
            add(rows, done + 1, record.toList(), lines.get(done), separator);
          }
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
        doubts
            .remarks()
            .warn(done, "The quotes on this line do not enclose a cell. Kept them as text.");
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

  /** Returns whether the later lines of a quoted cell are written as rows are. */
  private static boolean swallowsRows(List<String> later, char separator) {
    Pattern row =
        Pattern.compile("[^\"]{1,40}" + Pattern.quote(String.valueOf(separator)) + "[^ \"]");
    return !later.isEmpty() && later.stream().allMatch(line -> row.matcher(line).lookingAt());
  }

  private static void add(
      List<Row> rows, int line, List<String> cells, String source, char separator)
      throws BadPuzzleException {
    Row.of(line, cells, source, separator).ifPresent(rows::add);
    if (rows.size() > Row.MOST) {
      throw Row.tooManyRows(line);
    }
  }
}
