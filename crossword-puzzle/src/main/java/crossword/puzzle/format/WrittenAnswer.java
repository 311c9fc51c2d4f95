package crossword.puzzle.format;

import crossword.puzzle.Answer;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * An answer as a vocabulary list writes it, taken apart.
 *
 * <pre>
 * written          on the grid   also right
 * sofa / couch     sofa          couch
 * cansado/a        cansado       cansada
 * (el) árbol       árbol         el árbol
 * </pre>
 *
 * The whole of what was written is always right too.
 */
public record WrittenAnswer(String onGrid, List<String> alsoRight) {
  /** Shows where a cell had a line break. */
  static final String LINE_BREAK = "↵";

  private static final int MOST_WORDS_IN_A_FORM = 3;
  private static final int MOST_FORMS = 32;
  private static final int LONGEST = 300;
  private static final Pattern LIST_MARK =
      Pattern.compile("^(?:(?:\\d{1,4}[.)]|[a-z]\\)|[•*-])\\s+(?=\\S)|\\d{1,4}[.)](?=\\p{L}{2}))");
  private static final Pattern BRACKET = Pattern.compile("[(\\[（]([^()\\[\\]（）]*+)[)\\]）]");
  private static final String OUTSIDE_BRACKETS = "(?![^(\\[（]*[)\\]）])";

  /** Not between digits, as in 1,000 and 1/2. */
  private static final Pattern OR =
      Pattern.compile("(?:(?<!\\d)[/,;／，；、]|[/,;](?!\\d))" + OUTSIDE_BRACKETS);

  private static final Pattern SLASH_IN_A_WORD =
      Pattern.compile("(?<=\\p{L})[/／](?=\\p{L})" + OUTSIDE_BRACKETS);
  private static final Pattern COMMA =
      Pattern.compile("(?:(?<!\\d)[,;，；、]|[,;](?!\\d))" + OUTSIDE_BRACKETS);

  private static final String ARTICLE =
      "(?:el|la|los|las|un|una|le|les|une|der|die|das|ein|eine|il|lo|o|a|an)";
  private static final Pattern TWO_ARTICLES =
      Pattern.compile("(?i)^(" + ARTICLE + ") ?/ ?(" + ARTICLE + ") (.+)");

  private static final Pattern ENDING =
      Pattern.compile(
          "(?iuU)(?<!\\p{L})(\\p{L}{3,}+)(?:\\h?[/,]\\h?-(\\p{L}+)|(?:/|\\h/\\h(?=[ae]$))([aeo]s?|i|s|in|innen|[nltsv]e|ive|i?enne|elle|ette|che|ère|euse|t?rice|[cdnrst]a|[aio]na|ora|esa|ая|ое))\\b"
              + OUTSIDE_BRACKETS);

  /**
   * How an ending joins its word. The first rule that fits "word/ending" replaces what it matched.
   */
  private static final List<Map.Entry<Pattern, String>> JOINS =
      List.of(
          join("[aeo](s?)/(?=[aeio]\\1$)", ""), // cansado/a, niños/as
          join("(?:[xf]/(?=[sv]e$)|eur/(?=rice))", ""), // heureux/se, acteur/rice
          join("[ыио]й/(?=ая|ое)", ""),
          // A longer ending repeats the last letters of its word: acteur/trice, francés/esa.
          join("(\\p{L})(?:(?!\\1)\\p{L}){0,3}/(?=\\1\\p{L}{2})(?!innen)", ""),
          join("(?:er/(?=ère)|és/(?=esa)|[áíó]n/(?=[aio]na))", ""),
          join("(\\p{L})[eo]/(?=\\1a$)", ""), // cansado/da
          join("á([ns])/(?=a)", "a$1"), // alemán/a
          join("é([ns])/(?=a)", "e$1"),
          join("í([ns])/(?=a)", "i$1"),
          join("ó([ns])/(?=a)", "o$1"),
          join("/", "")); // profesor/a, Lehrer/in

  private static Map.Entry<Pattern, String> join(String seam, String replacement) {
    return Map.entry(Pattern.compile("(?iu)" + seam), replacement);
  }

  /** Returns an answer as its list wrote it, as far as that matters for marking. */
  public static String write(Answer answer, String question) {
    return answer.alsoRight().stream()
        .filter(form -> of(form).alsoRight().equals(answer.alsoRight()))
        .findFirst()
        .map(form -> doubtfulSign(form, question).isEmpty() ? form : withFormsApart(form))
        .orElseGet(answer::withBreaks);
  }

  private static String withFormsApart(String written) {
    return String.join(" / ", OR.splitAsStream(written).map(String::strip).toList());
  }

  /** Names a sign that may divide forms of the answer, or may be part of its one form. */
  static Optional<String> doubtfulSign(String written, String question) {
    if (written.length() > LONGEST) {
      return Optional.empty();
    }
    String stem =
        TWO_ARTICLES.matcher(ENDING.matcher(written).replaceAll("$1")).replaceFirst("$1 $3");
    if (stem.contains(LINE_BREAK)) {
      return Optional.of("a line break");
    }
    List<Long> sides = SLASH_IN_A_WORD.splitAsStream(stem).map(Looks::words).toList();
    // "der Lehrer/die Lehrerin" cannot be one word, but "ein/laden" can.
    if (sides.size() > 1 && (sides.contains(1L) || Set.copyOf(sides).size() > 1)) {
      return Optional.of("a slash");
    }
    List<String> parts =
        COMMA.splitAsStream(stem).map(String::strip).filter(part -> Looks.words(part) > 0).toList();
    boolean likePhrase =
        parts.size() > 1
            && (stem.matches(".*[.!?。！？]")
                || COMMA.matcher(question).find()
                // "yes please" translates both words of "ja, bitte", and "to run" only one of
                // "rennen, laufen".
                || Looks.words(question.replaceFirst("(?i)^(?:to|the|an?) ", ""))
                    >= Looks.words(stem)
                || (Looks.startsWithCapital(parts.get(0)) && !Looks.startsWithCapital(parts.get(1)))
                || parts.stream().anyMatch(part -> Looks.words(part) > MOST_WORDS_IN_A_FORM));
    return likePhrase ? Optional.of("a comma") : Optional.empty();
  }

  /** Reads an answer whose doubtful signs divide nothing. */
  static WrittenAnswer whole(String written) {
    String oneLine = written.replace(" " + LINE_BREAK, "");
    WrittenAnswer joined =
        of(COMMA.matcher(SLASH_IN_A_WORD.matcher(oneLine).replaceAll("")).replaceAll(" "));
    return oneLine.contains("/")
        ? new WrittenAnswer(
            joined.onGrid(),
            Stream.concat(joined.alsoRight().stream(), Stream.of(oneLine)).toList())
        : joined;
  }

  static String withoutListMark(String written) {
    return LIST_MARK.matcher(written).replaceFirst("");
  }

  static WrittenAnswer of(String typed) {
    String written = typed.replace(LINE_BREAK, "/");
    if (written.length() > LONGEST
        || written.chars().allMatch(c -> c == ' ' || Character.isLetter(c))) {
      return new WrittenAnswer(written, List.of());
    }
    List<String> forms =
        withEachEnding(written).stream()
            .flatMap(WrittenAnswer::alternatives)
            .flatMap(WrittenAnswer::withAndWithoutBrackets)
            .map(form -> form.strip().replaceAll(" +", " "))
            .filter(form -> form.codePoints().anyMatch(Character::isLetterOrDigit))
            .distinct()
            .limit(MOST_FORMS)
            .toList();
    if (forms.isEmpty() || forms.equals(List.of(written))) {
      return new WrittenAnswer(written, List.of());
    }
    return new WrittenAnswer(
        forms.get(0),
        Stream.concat(forms.stream().skip(1), Stream.of(written, written.replace("/", "")))
            .distinct()
            .toList());
  }

  /** Returns the text with no ending used, and then with all of them. */
  private static List<String> withEachEnding(String text) {
    return List.of(
        ENDING.matcher(text).replaceAll("$1"),
        ENDING
            .matcher(text)
            .replaceAll(
                found ->
                    joined(
                        found.group(1), found.group(2) != null ? found.group(2) : found.group(3))));
  }

  private static String joined(String word, String ending) {
    String both = word + "/" + ending;
    Map.Entry<Pattern, String> rule =
        JOINS.stream().filter(each -> each.getKey().matcher(both).find()).findFirst().orElseThrow();
    return rule.getKey().matcher(both).replaceFirst(rule.getValue());
  }

  private static Stream<String> alternatives(String text) {
    return OR.splitAsStream(TWO_ARTICLES.matcher(text).replaceFirst("$1 $3/$2 $3"));
  }

  /** The form with no bracket comes first. */
  private static Stream<String> withAndWithoutBrackets(String text) {
    Matcher bracket = BRACKET.matcher(text);
    if (!bracket.find()) {
      return Stream.of(text);
    }
    String before = text.substring(0, bracket.start());
    List<String> after =
        withAndWithoutBrackets(text.substring(bracket.end())).limit(MOST_FORMS).toList();
    return Stream.concat(Stream.of("", bracket.group(1)), OR.splitAsStream(bracket.group(1)))
        .distinct()
        .flatMap(inside -> after.stream().map(rest -> before + inside + rest));
  }
}
