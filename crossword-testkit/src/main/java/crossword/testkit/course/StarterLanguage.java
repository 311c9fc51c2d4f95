package crossword.testkit.course;

import java.util.Locale;

/** A language that the course has a starter in. */
public enum StarterLanguage {
  PYTHON("server.py"),
  JAVA("pom.xml");

  /** The file by which work in this language is known. */
  final String telltale;

  StarterLanguage(String telltale) {
    this.telltale = telltale;
  }

  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT);
  }
}
