package crossword.puzzle;

/**
 * How a message tells its reader to change a setting: by a flag, or by a control on a page. Each
 * phrase is an order, in lower case and with no full stop.
 *
 * @param namesFlags whether a question must spell out its readings, because nobody can click them
 */
public record Advice(
    String encoding, String columns, String pick, String apart, boolean namesFlags) {
  public static final Advice FLAGS =
      new Advice(
          "name the encoding with --encoding",
          "name the columns of the answers and the questions, as in --columns 2,3",
          "draw some of them, as in --pick 30",
          "use --apart to let it stand by itself",
          true);
}
