package crossword.puzzle;

import java.util.Locale;
import java.util.stream.Stream;

/**
 * What settles a doubt about a file. Each is a flag of the command line. The names of the constants
 * are part of the data format.
 */
public enum Setting {
  ENCODING,
  SEPARATOR,
  HEADER,
  COLUMNS,
  LISTS,
  HTML,
  WHOLE,
  EITHER,
  KEEP,
  LEAVE_OUT;

  /** Takes a flag's name without its dashes, or throws {@link IllegalArgumentException}. */
  public static Setting named(String name) {
    return Stream.of(values())
        .filter(setting -> setting.toString().equals(name))
        .findFirst()
        .orElseThrow(
            () -> new IllegalArgumentException("\"" + name + "\" settles nothing about a file."));
  }

  /** Returns whether its value is a list of lines, or "all". */
  public boolean takesLines() {
    return this == WHOLE || this == EITHER || this == KEEP || this == LEAVE_OUT;
  }

  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT).replace('_', '-');
  }
}
