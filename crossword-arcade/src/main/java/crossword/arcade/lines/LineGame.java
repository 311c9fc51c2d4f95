package crossword.arcade.lines;

/** A game on text lines. All its methods run on one event loop, so it needs no locks. */
public interface LineGame {
  default void connected(Caller caller) {}

  void said(Caller caller, String line);

  /** Called once for each caller. */
  void left(Caller caller);
}
