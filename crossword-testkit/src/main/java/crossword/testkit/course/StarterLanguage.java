package crossword.testkit.course;

import java.util.Locale;

/** A language that the course has a starter in. */
public enum StarterLanguage {
  PYTHON,
  JAVA,
  C;

  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT);
  }
}
