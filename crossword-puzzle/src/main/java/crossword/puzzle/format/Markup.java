package crossword.puzzle.format;

import static java.util.stream.Collectors.joining;

import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Element;
import org.jsoup.nodes.TextNode;
import org.jsoup.parser.Parser;

/** Turns a file's text, which in some formats is HTML, into plain text that means the same. */
final class Markup {
  /** Stands for a line break while jsoup tidies the spaces. No text has this character. */
  private static final String BREAK = "\uFDD0";

  private static final String PLAIN = "0123456789+-=()n";
  private static final Pattern FORMATTING =
      Pattern.compile(
          "(?i)</?(?:b|i|u|s|img|em|strong|sub|sup|br|p|span|div|a|font|small|big|strike|tt)(?:\\s[^<>]*+)?/?>|<");

  private static final Pattern ORDINAL = Pattern.compile("(?:st|nd|rd|th|e|er|re|ème|[®™°])\\s*");

  private Markup() {}

  static String text(String html) {
    // Any other "<" is the author's own, as in "a<b".
    return tidy(
        linesOf(
            FORMATTING
                .matcher(html)
                .replaceAll(
                    tag ->
                        tag.group().length() == 1
                            ? "&lt;"
                            : Matcher.quoteReplacement(tag.group()))));
  }

  /** For HTML that a program wrote, in which every "<" starts a tag. Line breaks are kept. */
  static String linesOf(String html) {
    if (!html.contains("<")) {
      return html.contains("&") ? Parser.unescapeEntities(html, false) : html;
    }
    Element body = Jsoup.parseBodyFragment(html).body();
    body.select("rt, rp").remove();
    body.select("sup").forEach(part -> part.text(raised(part.text())));
    body.select("sub").forEach(part -> part.text(lowered(part.text())));
    body.select("br, div, p, li")
        .forEach(block -> block.before(new TextNode(BREAK)).after(new TextNode(BREAK)));
    return body.text().replace(BREAK, "\n");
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
    return tidy(text, " ");
  }

  /** Puts {@code joint} between the lines. */
  static String tidy(String text, String joint) {
    return java.text.Normalizer.normalize(text, java.text.Normalizer.Form.NFC)
        .replace('\u00A0', ' ')
        .replace('\u202F', ' ')
        .lines()
        .map(String::strip)
        .filter(line -> !line.isEmpty())
        .collect(joining(joint));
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
