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

  private Markup() {}

  static String text(String html) {
    if (!html.contains("<") && !html.contains("&")) {
      return tidy(html);
    }
    // Any other "<" is the author's own, as in "a<b".
    Element body =
        Jsoup.parseBodyFragment(
                FORMATTING
                    .matcher(html)
                    .replaceAll(
                        tag ->
                            tag.group().length() == 1
                                ? "&lt;"
                                : Matcher.quoteReplacement(tag.group())))
            .body();
    body.select("sup")
        .forEach(raised -> raised.text(shifted(raised.text(), "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁼⁽⁾ⁿ", "^")));
    body.select("sub")
        .forEach(lowered -> lowered.text(shifted(lowered.text(), "₀₁₂₃₄₅₆₇₈₉₊₋₌₍₎ₙ", "_")));
    return tidy(body.text());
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
    return text.chars().allMatch(c -> PLAIN.indexOf(c) >= 0)
        ? text.chars()
            .mapToObj(c -> String.valueOf(forms.charAt(PLAIN.indexOf(c))))
            .collect(joining())
        : sign + "(" + text + ")";
  }
}
