package crossword.testkit.seeded;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Follows a script's {@code vary} comments. A word is replaced by another of its length, wherever
 * it stands alone, and a number by one of its range.
 *
 * <pre>
 * # vary: hello Ada "1" 300=256-999
 * </pre>
 */
final class Variation {
  private static final Pattern COMMENT = Pattern.compile("(?m)^# vary: (.*)");
  private static final Pattern RANGE = Pattern.compile("(\\d+)=(\\d{1,7})-(\\d{1,7})");
  private static final int TRIES_FOR_A_NEW_WORD = 100;

  private Variation() {}

  static String of(String script, Dice dice) {
    Map<String, String> changes = new LinkedHashMap<>();
    COMMENT
        .matcher(script)
        .results()
        .flatMap(comment -> Stream.of(comment.group(1).strip().split("\\s+")))
        .filter(word -> !word.isEmpty())
        .forEach(word -> addChange(word, changes, dice));
    if (changes.isEmpty()) {
      return script;
    }
    Pattern any =
        Pattern.compile(
            changes.keySet().stream()
                .map(Pattern::quote)
                .collect(joining("|", "(?<![\\w\\\\])(?:", ")(?!\\w)")));
    return script
        .lines()
        .map(
            line ->
                line.startsWith("#")
                    ? line
                    : any.matcher(line)
                        .replaceAll(
                            word ->
                                Matcher.quoteReplacement(
                                    requireNonNull(changes.get(word.group())))))
        .collect(joining("\n"));
  }

  private static void addChange(String word, Map<String, String> changes, Dice dice) {
    Matcher range = RANGE.matcher(word);
    if (range.matches()) {
      int one = Integer.parseInt(range.group(2));
      int other = Integer.parseInt(range.group(3));
      changes.put(
          range.group(1), String.valueOf(dice.between(Math.min(one, other), Math.max(one, other))));
      return;
    }
    changes.put(
        word,
        Stream.generate(() -> respelled(word, dice.word(word.length())))
            .limit(TRIES_FOR_A_NEW_WORD)
            .filter(other -> !changes.containsValue(other))
            .findFirst()
            .orElse(word));
  }

  /** Capitals stay capitals, and whatever is not an English letter or a digit stays as it is. */
  private static String respelled(String word, String letters) {
    StringBuilder other = new StringBuilder(word);
    for (int i = 0; i < word.length(); i++) {
      if (word.charAt(i) < 0x80 && Character.isLetterOrDigit(word.charAt(i))) {
        other.setCharAt(
            i,
            Character.isUpperCase(word.charAt(i))
                ? Character.toUpperCase(letters.charAt(i))
                : letters.charAt(i));
      }
    }
    return other.toString();
  }
}
