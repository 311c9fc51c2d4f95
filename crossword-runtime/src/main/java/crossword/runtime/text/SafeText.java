package crossword.runtime.text;

/** Makes other people's text harmless to a terminal or a log. */
public final class SafeText {
  private SafeText() {}

  /** Returns the text on one line, with no escape sequences and no changes of direction. */
  public static String of(String text) {
    char[] safe = null;
    for (int i = 0; i < text.length(); i++) {
      char c = text.charAt(i);
      if (Character.isISOControl(c)
          || (c >= 0x2028 && c <= 0x202E)
          || (c >= 0x2066 && c <= 0x2069)) {
        safe = safe == null ? text.toCharArray() : safe;
        safe[i] = Character.isWhitespace(c) ? ' ' : '\uFFFD';
      }
    }
    return safe == null ? text : new String(safe);
  }
}
