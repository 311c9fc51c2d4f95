package crossword.client.screen;

import crossword.runtime.text.SafeText;
import java.util.ArrayList;
import java.util.List;
import org.jline.utils.AttributedString;
import org.jline.utils.AttributedStringBuilder;
import org.jline.utils.AttributedStyle;

/** Fits text to a width in terminal columns. Whatever it is given, the result is safe to print. */
final class Lines {
  private Lines() {}

  static AttributedString of(String text, AttributedStyle style) {
    return new AttributedString(SafeText.of(text), style);
  }

  /** Ends a line that is too long with an ellipsis. */
  static AttributedString cut(AttributedString line, int width) {
    return line.columnLength() <= width
        ? line
        : new AttributedStringBuilder()
            .append(line.columnSubSequence(0, Math.max(0, width - 1)))
            .append("…")
            .toAttributedString();
  }

  /** Breaks a line between words where it can. Lines after the first start with {@code indent}. */
  static List<AttributedString> wrap(AttributedString line, int width, int indent) {
    List<AttributedString> lines = new ArrayList<>();
    AttributedString rest = line;
    int room = Math.max(indent + 2, width);
    while (rest.columnLength() > room) {
      int fits = rest.columnSubSequence(0, room).length();
      int space = rest.toString().lastIndexOf(' ', fits);
      int end = space > indent ? space : fits;
      lines.add(rest.subSequence(0, end));
      rest =
          new AttributedStringBuilder()
              .append(" ".repeat(indent))
              .append(rest.subSequence(space > indent ? end + 1 : end, rest.length()))
              .toAttributedString();
    }
    lines.add(rest);
    return lines;
  }
}
