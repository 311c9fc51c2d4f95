package crossword.puzzle.format;

import crossword.puzzle.Clue;
import crossword.puzzle.Reading;
import crossword.puzzle.Remarks;
import crossword.puzzle.Setting;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;

/** Looks for the signs of a misread in what any reader has found. */
final class LastCheck {

  private static final Pattern MARKUP =
      Pattern.compile("</?\\p{L}[^<>]*+>|&#?\\w++;|\\{\\{|}}|\\[sound:|://|[*`]|__");

  /** UTF-8 that was once read as Windows-1252, and saved so. */
  private static final Pattern GARBLED = Pattern.compile("\\p{Ll}Ã[\\x{A0}-¿]|^Ã[\\x{A0}-¿]|â€");

  private static final Pattern SEPARATOR =
      Pattern.compile(
          "[\t|=＝｜→~\\\\]|(?<!\\d)[:：](?!$)|(?<!,)\\s[-–—>]|[-–—]\\s|--|//|^/|/$|[#@>]{2}");

  /** Japanese and Korean are written in several scripts. */
  private static final Set<Character.UnicodeScript> WITH_HAN =
      Set.of(
          Character.UnicodeScript.HIRAGANA,
          Character.UnicodeScript.KATAKANA,
          Character.UnicodeScript.HANGUL);

  /** What is wrong with a clue, in words for its author. */
  record Sign(Clue clue, String message, boolean ofMarkup) {}

  private LastCheck() {}

  /** Returns the clues that are to be played, and asks about the others. */
  static List<Clue> passed(List<Clue> clues, RowDoubts doubts) {
    Set<Integer> held = new HashSet<>();
    for (Sign sign : signs(clues, doubts.remarks())) {
      Reading[] others =
          sign.ofMarkup()
              ? new Reading[] {new Reading(Setting.HTML, "yes", "read the cells as HTML")}
              : new Reading[0];
      if (!doubts.keeps(
          sign.clue().line(),
          sign.message(),
          "put " + Remarks.quote(sign.clue().answer().text()) + " on the grid",
          others)) {
        held.add(sign.clue().line());
      }
    }
    return clues.stream().filter(clue -> !held.contains(clue.line())).toList();
  }

  static List<Sign> signs(List<Clue> clues, Remarks remarks) {
    List<Clue> givenAway = clues.stream().filter(LastCheck::givesAnswerAway).toList();
    // One such question is its author's slip, or a word that two languages share.
    long inSentences =
        givenAway.stream()
            .filter(clue -> Looks.words(clue.question()) > Looks.words(clue.written()))
            .count();
    // Numbers or a grid leave less doubt of which text is the question.
    boolean inSentencesOfList = inSentences * 3 > clues.size() && clues.get(0).label() == null;
    boolean many =
        givenAway.size() > 1 && (inSentencesOfList || givenAway.size() * 2 > clues.size());
    Set<Clue> suspect = many ? Set.copyOf(givenAway) : Set.of();
    if (!many) {
      givenAway.forEach(clue -> remarks.warnOfEntry(clue.line(), givingAway(clue)));
    }
    List<Clue> headerLike =
        clues.stream()
            .skip(1)
            .filter(clue -> Header.isPlainly(clue.written(), clue.question()))
            .toList();
    Set<Clue> headers = headerLike.size() * 3 > clues.size() ? Set.of() : Set.copyOf(headerLike);
    List<Sign> signs = new ArrayList<>();
    for (Clue clue : clues) {
      String written =
          clue.written().replaceAll("\\([^()]*+\\)|\\[(?!sound:)[^\\[\\]]*+]", "").strip();
      String answer = "The answer " + clue;
      if (MARKUP.matcher(written).find()) {
        signs.add(
            new Sign(clue, answer + " holds HTML or other markup.", written.matches(".*[<&].*")));
      } else if (GARBLED.matcher(written).find()) {
        signs.add(new Sign(clue, answer + " seems garbled. Save the original as UTF-8.", false));
      } else if (SEPARATOR.matcher(written).find()) {
        signs.add(
            new Sign(
                clue,
                answer
                    + " holds a separator. If some of it is the question, divide this line as the others are.",
                false));
      } else if (alphabets(clue.answer().text()) > 1) {
        signs.add(new Sign(clue, answer + " mixes two alphabets.", false));
      } else if (headers.contains(clue)) {
        signs.add(
            new Sign(
                clue,
                Remarks.quote(clue.written() + ", " + clue.question()) + " looks like a header.",
                false));
      } else if (suspect.contains(clue)) {
        signs.add(new Sign(clue, givingAway(clue), false));
      }
    }
    return signs;
  }

  private static String givingAway(Clue clue) {
    return "The question "
        + Remarks.quote(clue.question())
        + " gives away its answer, "
        + clue
        + ".";
  }

  private static boolean givesAnswerAway(Clue clue) {
    String answer = clue.answer().withBreaks();
    return answer.length() > 2 && asWords(clue.question()).contains(asWords(answer));
  }

  private static String asWords(String text) {
    return " "
        + text.toUpperCase(Locale.ROOT).replaceAll("[^\\p{L}\\p{M}\\p{N}]++", " ").strip()
        + " ";
  }

  private static long alphabets(String answer) {
    return answer
        .codePoints()
        .filter(Character::isLetter)
        .mapToObj(Character.UnicodeScript::of)
        .filter(script -> script != Character.UnicodeScript.COMMON)
        .map(script -> WITH_HAN.contains(script) ? Character.UnicodeScript.HAN : script)
        .distinct()
        .count();
  }
}
