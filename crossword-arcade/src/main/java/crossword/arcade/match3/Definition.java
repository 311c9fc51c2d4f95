package crossword.arcade.match3;

/** What fixes a game: the supply of candies, and each cell's counter at the start. */
public record Definition(long id, int colours, Cells supply, Cells counters) {
  public int rows() {
    return counters.rows();
  }

  public int columns() {
    return counters.columns();
  }
}
