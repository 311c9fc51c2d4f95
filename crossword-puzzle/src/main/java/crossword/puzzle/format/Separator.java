package crossword.puzzle.format;

import java.util.List;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What may stand between an answer and its question.
 *
 * @param csv null unless a spreadsheet writes it, with quotes around the cells that hold it
 */
record Separator(String name, Pattern pattern, @Nullable Character csv) {

  static final Separator TAB = new Separator("tab", Pattern.compile("(?<![,;|])\t"), '\t');
  static final Separator BAR = new Separator("bar", Pattern.compile("\\|"), '|');
  static final Separator SEMICOLON = new Separator("semicolon", Pattern.compile(";"), ';');
  static final Separator COMMA = new Separator("comma", Pattern.compile(","), ',');
  static final Separator SPACES =
      sign("spaces", "(?<![\\h,;|:=>–—-])(?:\\h{3,}+|(?<![.?!])\\h{2})(?![:=–—-])|\u3000");
  static final Separator SLASH = sign("slash", "[/／]");

  /** Any text has one, so it is tried only where nothing else divides the rows. */
  static final Separator SPACE = sign("space", "(?<=[\\p{L}\\p{M}])\\h");

  static final List<Separator> OF_SPREADSHEETS = List.of(TAB, SEMICOLON, BAR, COMMA);

  /** Of two that start at one place, the earlier counts. */
  static final List<Separator> KNOWN =
      List.of(
          TAB,
          SEMICOLON,
          BAR,
          COMMA,
          sign(
              "signs", "[-:/=*#~<>@%&^$\\\\]{3,}+|\\.{4,}+|\\+{3,}+|([:/>#@~=])\\1|\\h[~>•·⇒↔]\\h"),
          sign(
              "dash",
              "(?<=\\p{L})-\\h|(?<!\\d)\\h-{1,2}\\h|\\h-{1,2}\\h(?!\\d)|(?<=\\p{L})--|(?<!\\d)[–—－]++|[–—](?!\\d)"),
          sign("colon", "\\h?:-\\h|(?<!\\d):(?!//)|:(?![\\d/])|：++"),
          sign("equals", "=>|[=＝→]|->"),
          SPACES,
          sign("wide-comma", "[，；｜،؛]"),
          sign("list-comma", "、"),
          sign("spaced-slash", "\\h/\\h"),
          SLASH);

  private static Separator sign(String name, String sign) {
    return new Separator(
        name, Pattern.compile("(?<=.)(?:" + sign + ")(?=\\h{0,200}+[^\\h,;|])"), null);
  }

  /** Takes one of our names, or else the sign itself. */
  static Separator of(String written) {
    return Stream.concat(KNOWN.stream(), Stream.of(SPACE))
        .filter(
            each ->
                each.name.equalsIgnoreCase(written)
                    || written.replace("\\t", "\t").equals(Objects.toString(each.csv, "")))
        .findFirst()
        .orElseGet(() -> sign(written, Pattern.quote(written)));
  }

  /** Returns where it first divides a line that has been stripped, or -1. */
  int placeIn(String line) {
    Matcher found = pattern.matcher(line);
    return found.find() ? found.start() : -1;
  }

  /** People put a space after punctuation, and programs put none after a separator. */
  boolean isTightIn(String line) {
    Matcher found = pattern.matcher(line);
    if (!found.find() || equals(SLASH) || found.end() == line.length()) {
      return false;
    }
    boolean inNumber =
        found.start() > 0
            && Character.isDigit(line.charAt(found.start() - 1))
            && Character.isDigit(line.charAt(found.end()));
    return !inNumber
        && !found.group().endsWith(" ")
        && !Character.isWhitespace(line.charAt(found.end()));
  }

  /** A sign divides a line only once, because the question may have it too. */
  List<String> split(String line) {
    return List.of(pattern.split(line, csv != null || equals(SPACES) ? -1 : 2));
  }
}
