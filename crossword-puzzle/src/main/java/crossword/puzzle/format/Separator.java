package crossword.puzzle.format;

import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** What may stand between an answer and its question, in the order in which they are tried. */
enum Separator {
  TAB('\t'),
  SEMICOLON(';'),
  BAR('|'),
  DASHES("-{3,}+"),
  DASH("(?<=\\p{L})-\\h|(?<!\\d)\\h-{1,2}\\h|\\h-{1,2}\\h(?!\\d)|(?<!\\d)[–—]|[–—](?!\\d)"),
  COLON("(?<!\\d):{1,2}+(?!//)|:(?![\\d/])|："),
  EQUALS("=>|=|->|→"),
  ALIGNED_SPACES("\\h{3,}+|(?<![.?!])\\h{2}"),
  COMMA(','),
  WIDE_COMMA("[，；،؛]"),
  SPACED_SLASH("\\h/\\h"),
  SLASH("/"),
  FIRST_SPACE("(?<=[\\p{L}\\p{M}])[\\h]");

  /**
   * These are also punctuation, so on each line only the first of them, or of the commas, counts.
   */
  static final Set<Separator> SIGNS = Set.of(DASHES, DASH, COLON, EQUALS);

  private final Pattern pattern;

  /** Null unless a spreadsheet writes it, with quotes around the cells that hold it. */
  final @Nullable Character csv;

  Separator(char csv) {
    this.csv = csv;
    pattern = Pattern.compile(Pattern.quote(String.valueOf(csv)));
  }

  Separator(String sign) {
    csv = null;
    pattern = Pattern.compile("(?<=.)(?:" + sign + ")(?=\\h{0,200}+[^\\h,;|])");
  }

  /** Returns where it first divides a line that has been stripped, or -1. */
  int placeIn(String line) {
    Matcher found = pattern.matcher(line);
    return found.find() ? found.start() : -1;
  }

  /** A sign divides a line only once, because the question may have it too. */
  List<String> split(String line) {
    return List.of(pattern.split(line, csv != null || this == ALIGNED_SPACES ? -1 : 2));
  }
}
