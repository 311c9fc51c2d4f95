package crossword.testkit.tap;

/** The two ends of a connection, each with the arrow that a script gives to what it sends. */
enum End {
  CLIENT(">"),
  SERVER("<");

  final String arrow;

  End(String arrow) {
    this.arrow = arrow;
  }
}
