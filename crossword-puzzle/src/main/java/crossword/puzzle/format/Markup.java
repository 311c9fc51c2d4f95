package crossword.puzzle.format;

import static java.util.stream.Collectors.joining;

import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Element;

/** Turns a file's text, which in some formats is HTML, into plain text that means the same. */
final class Markup {
  private static final String PLAIN = "0123456789+-=()n";
  private static final Pattern FORMATTING =
      Pattern.compile(
          "(?i)</?(?:b|i|u|s|em|strong|sub|sup|br|p|span|div|a|font|small|big|strike|tt)(?:\\s[^<>]*+)?/?>|<");

  private static final Pattern ORDINAL = Pattern.compile("(?:st|nd|rd|th|e|er|re|ème|[®™°])\\s*");

  private Markup() {}

  static String text(String html) {
    if (!html.contains("<") && !html.contains("&")) {
      return tidy(html);
    }
    // Any other "<" is the author's own, as in "a<b".
    return textOfAnyTags(
        FORMATTING
            .matcher(html)
            .replaceAll(
                tag -> tag.group().length() == 1 ? "&lt;" : Matcher.quoteReplacement(tag.group())));
  }

  /** For HTML that a program wrote, in which every "<" starts a tag. */
  static String textOfAnyTags(String html) {
    if (!html.contains("<") && !html.contains("&")) {
      return tidy(html);
    }
    Element body = Jsoup.parseBodyFragment(html).body();
    body.select("rt, rp").remove();
    body.select("sup").forEach(part -> part.text(raised(part.text())));
    body.select("sub").forEach(part -> part.text(lowered(part.text())));
    return tidy(body.text());
  }

  /** The ending of an ordinal, as in 1st, means the same on the line. */
  static String raised(String text) {
    return ORDINAL.matcher(text).matches() ? text : shifted(text, "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁼⁽⁾ⁿ", "^");
  }

  static String lowered(String text) {
    return shifted(text, "₀₁₂₃₄₅₆₇₈₉₊₋₌₍₎ₙ", "_");
  }

  /** Returns text on one line, with ordinary spaces and composed accents. */
  static String tidy(String text) {
    return java.text.Normalizer.normalize(text, java.text.Normalizer.Form.NFC)
        .replace('\u00A0', ' ')
        .replace('\u202F', ' ')
        .lines()
        .map(String::strip)
        .filter(line -> !line.isEmpty())
        .collect(joining(" "));
  }

  private static String shifted(String text, String forms, String sign) {
    String core = text.strip();
    return text.replace(
        core,
        core.chars().allMatch(c -> PLAIN.indexOf(c) >= 0)
            ? core.chars()
                .mapToObj(c -> String.valueOf(forms.charAt(PLAIN.indexOf(c))))
                .collect(joining())
            : sign + "(" + core + ")");
  }
}
