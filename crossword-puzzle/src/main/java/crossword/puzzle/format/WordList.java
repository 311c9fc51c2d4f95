package crossword.puzzle.format;

import crossword.puzzle.BadPuzzleException;
import crossword.puzzle.Clue;
import crossword.puzzle.Heading;
import crossword.puzzle.Remarks;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Reads rows of answer and question, with or without a header row. */
final class WordList {
  private static final Pattern ANSWER =
      names(
          "answer|word|term|solution|entry|vocabulary|vocab|key ?word|词语|答案|respuesta|palabra|réponse|mot|antwort|wort|lösung|risposta|parola|resposta|palavra|ответ|слово");
  private static final Pattern QUESTION =
      names(
          "question|clue|definition|hint|meaning|what it means|提示|问题|description|pregunta|pista|definición|définition|indice|frage|hinweis|domanda|definizione|pergunta|dica|вопрос");

  /** "cat - It purrs, often" would be cut at its comma, and give nonsense. */
  private static final Pattern DASHED = Pattern.compile("(?:\\S+ ){1,4}[-–—=] \\p{L}");

  private static final Pattern LIST_MARK = Pattern.compile("^(?:\\d{1,4}[.)]|[•*])\\s+(?=\\S)");

  private WordList() {}

  private static Pattern names(String names) {
    return Pattern.compile(
        "(?iuU)\\W{0,3}(?:the |correct )?(?:" + names + ")(?:s|\\(s\\)|[ _]text)?\\W{0,3}");
  }

  static boolean isHeader(Row row) {
    return column(row, ANSWER) >= 0 && column(row, QUESTION) >= 0;
  }

  private static int column(Row row, Pattern name) {
    return IntStream.range(0, row.cells().size())
        .filter(i -> name.matcher(row.cell(i)).matches())
        .findFirst()
        .orElse(-1);
  }

  static Draft read(List<Row> rows, ReadOptions reading, Remarks remarks)
      throws BadPuzzleException {
    int header =
        IntStream.range(0, Math.min(10, rows.size()))
            .filter(i -> isHeader(rows.get(i)))
            .findFirst()
            .orElse(-1);
    int start =
        header >= 0
            ? header
            : (int) rows.stream().takeWhile(row -> row.cells().size() == 1).count();
    List<Row> body = rows.subList(header >= 0 ? start + 1 : start, rows.size());
    long pairs = body.stream().filter(row -> row.cells().size() > 1).count();
    boolean dashed =
        rows.stream().filter(row -> DASHED.matcher(row.cell(0)).lookingAt()).count() * 2
            > rows.size();
    if (pairs == 0 || (header < 0 && (dashed || pairs * 2 <= rows.size()))) {
      throw new BadPuzzleException(
          rows.get(0).line(),
          "This is not a puzzle. On each line write an answer, then a comma or a tab"
              + (dashed ? " in place of the dash or sign" : "")
              + ", then its question. Or number them under the lines ACROSS and DOWN. Found "
              + Remarks.quote(rows.get(0).text())
              + ".");
    }
    Heading heading = Tables.title(rows.subList(0, start), remarks);
    Columns columns;
    if (header >= 0) {
      columns = Columns.named(rows.get(header), remarks);
    } else {
      body = withoutUnknownHeader(body, remarks);
      columns = Columns.guessed(body, remarks);
    }
    List<Clue> clues = new ArrayList<>();
    Map<String, Integer> seen = new HashMap<>();
    for (Row row : body) {
      if (isHeader(row)) {
        remarks.warn(row.line(), "Skipped the repeated header " + Remarks.quote(row.text()) + ".");
        continue;
      }
      List<String> pair = columns.answerAndQuestion(row, remarks);
      int answer = reading.swapped() ? 1 : 0;
      String written = LIST_MARK.matcher(pair.get(answer)).replaceFirst("");
      if (!written.equals(pair.get(answer))) {
        remarks.warn(row.line(), "Left out the list mark before " + Remarks.quote(written) + ".");
      }
      Clues.of(row.line(), null, written, pair.get(1 - answer), reading.language(), remarks)
          .ifPresent(
              clue -> {
                clues.add(clue);
                Integer earlier = seen.putIfAbsent(clue.answer().text(), clue.line());
                if (earlier != null) {
                  remarks.warn(
                      clue.line(),
                      clue + " is also on line " + earlier + ". Both are on the board.");
                }
              });
    }
    return new Draft.Words(heading, clues);
  }

  /** Deals with a first row that may be no entry: "Animal,Clue", or a title with a comma in it. */
  private static List<Row> withoutUnknownHeader(List<Row> body, Remarks remarks) {
    Row first = body.get(0);
    if (body.size() > 2 && QUESTION.matcher(first.cell(1)).matches()) {
      remarks.warn(first.line(), "Took " + Remarks.quote(first.text()) + " as the header row.");
      return body.subList(1, body.size());
    }
    Predicate<Row> capital = row -> row.cell(0).matches("\\p{Lu}.*");
    if (body.size() > 2
        && ((body.get(1).line() > first.line() + 1 && body.get(2).line() == body.get(1).line() + 1)
            || (capital.test(first) && body.stream().filter(capital).count() == 1))) {
      remarks.warn(
          first.line(),
          "Read "
              + Remarks.quote(first.text())
              + " as an answer and its question. If it is a title or a header, put the row answer,question under it.");
    }
    return body;
  }

  /** Where the answer and the question stand, among {@code count} columns. */
  private record Columns(int answer, int question, int count) {
    static Columns named(Row header, Remarks remarks) {
      Columns columns =
          new Columns(column(header, ANSWER), column(header, QUESTION), header.cells().size());
      for (int i = 0; i < columns.count; i++) {
        if (i != columns.answer && i != columns.question && !header.cell(i).isEmpty()) {
          remarks.warn(header.line(), "Left out the column " + Remarks.quote(header.cell(i)) + ".");
        }
      }
      return columns;
    }

    static Columns guessed(List<Row> body, Remarks remarks) {
      long backwards =
          body.stream()
              .filter(row -> words(row.cell(0)) > 2 && words(row.cell(row.cells().size() - 1)) <= 2)
              .count();
      if (backwards * 2 > body.size()) {
        remarks.warn(
            body.get(0).line(),
            "The first column reads like questions, so the second was taken as the answers. A header row settles this.");
        return new Columns(1, 0, 2);
      }
      return new Columns(0, 1, 2);
    }

    private static long words(String text) {
      return Pattern.compile("\\S+").matcher(text).results().count();
    }

    List<String> answerAndQuestion(Row row, Remarks remarks) {
      int extra = row.cells().size() - count;
      if (question == count - 1) {
        return List.of(row.cell(answer), row.question(question, remarks));
      }
      if (extra <= 0) {
        return List.of(row.cell(answer), row.cell(question));
      }
      if (row.source() == null || row.separator() == '\t') {
        remarks.warn(
            row.line(),
            "Left out what follows the last column: "
                + Remarks.quote(row.from(count).text())
                + ".");
        return List.of(row.cell(answer), row.cell(question));
      }
      String whole = row.span(question, question + extra + 1);
      remarks.warn(
          row.line(),
          "Read "
              + Remarks.quote(whole)
              + " as one question. Put quotes around a question that holds \""
              + row.separator()
              + "\".");
      return List.of(row.cell(answer > question ? answer + extra : answer), whole);
    }
  }
}
