package crossword.puzzle.format;

import java.util.List;
import java.util.function.Predicate;
import java.util.regex.Pattern;

/** What cells look like. Where a look leaves two readings, its caller asks. */
final class Looks {
  private static final int MOST_WORDS_IN_AN_ANSWER = 2;
  private static final Pattern BRACKET = Pattern.compile("\\([^()]*+\\)|\\[[^\\[\\]]*+]");
  private static final Pattern WORD = Pattern.compile("\\S++");
  private static final Pattern LETTER = Pattern.compile("\\p{L}");
  private static final Pattern NUMBER = Pattern.compile("\\d{1,9}(?:\\.0*|\\))?");

  /** A part of speech, a gender, a pronunciation, a link or a file. */
  private static final Pattern ANNOTATION =
      Pattern.compile(
          "(?i)\\(?(?:[nvmf]|adj|adv|prep|pron|conj|noun|verb|adjective|adverb|der|die|das)\\.?\\)?|\\[.*]|/.*/|https?://\\S*|\\S*\\.(?:mp3|jpe?g|png)");

  private Looks() {}

  static <T> boolean most(List<T> all, Predicate<T> test) {
    return all.stream().filter(test).count() * 2 > all.size();
  }

  /** Counts the words outside brackets. */
  static long words(String cell) {
    return WORD.matcher(BRACKET.matcher(cell).replaceAll(""))
        .results()
        .filter(word -> word.group().codePoints().anyMatch(Character::isLetterOrDigit))
        .count();
  }

  static boolean likeNumber(String cell) {
    return NUMBER.matcher(cell).matches();
  }

  static boolean startsWithCapital(String cell) {
    return !cell.isEmpty() && Character.isUpperCase(cell.codePointAt(0));
  }

  static boolean likeSentence(String cell) {
    // "der Tisch, die Tische" has several forms of one answer. A sentence would start with a
    // capital.
    List<String> forms = List.of(cell.split("[,/;]"));
    boolean ofOneAnswer =
        forms.stream().allMatch(form -> words(form) <= MOST_WORDS_IN_AN_ANSWER)
            && (!startsWithCapital(cell)
                || forms.stream().allMatch(form -> startsWithCapital(form.strip())));
    return words(cell) > MOST_WORDS_IN_AN_ANSWER && !ofOneAnswer;
  }

  /**
   * Returns whether its first two words differ in their capitals, as "valley Lowland" does, or in
   * their script.
   */
  static boolean changesStyle(String cell) {
    String[] words = cell.split(" +", -1);
    return words.length > 1
        && LETTER.matcher(words[0]).lookingAt()
        && LETTER.matcher(words[1]).lookingAt()
        && ((!startsWithCapital(words[0]) && startsWithCapital(words[1]))
            || (words[0].matches("\\p{Lu}{2,}") && !words[1].matches("\\p{Lu}{2,}\\W?"))
            || script(words[0]) != script(words[1]));
  }

  private static Character.UnicodeScript script(String word) {
    return Character.UnicodeScript.of(word.codePointAt(0));
  }

  static boolean asks(String cell) {
    return cell.endsWith("?") || cell.endsWith("？") || cell.endsWith("؟");
  }

  /** As "It croaks" is for "toad". But so is "La mesa" for "table", so this is only a suspicion. */
  static boolean likeQuestionFor(String cell, String other) {
    return words(cell) > words(other) && startsWithCapital(cell) && !startsWithCapital(other);
  }

  static boolean likeQuestions(List<String> column) {
    return most(column, cell -> likeSentence(cell) || asks(cell));
  }

  static boolean likeAnswers(List<String> column) {
    return !likeQuestions(column) && couldBeAsked(column);
  }

  /** Returns whether the cells are words that tell the rows apart, as a topic or a tag does not. */
  static boolean couldBeAsked(List<String> column) {
    return most(column, cell -> LETTER.matcher(cell).find() && !ANNOTATION.matcher(cell).matches())
        && column.stream().distinct().count() * 3 > column.size() * 2L;
  }
}
