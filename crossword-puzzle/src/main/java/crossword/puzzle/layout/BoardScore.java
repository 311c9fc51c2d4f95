package crossword.puzzle.layout;

/** What makes one legal board better than another: crossings, less area, less sprawl. */
final class BoardScore {
  /** A square takes four columns of an 80-column terminal. */
  private static final int TERMINAL_SQUARES = 20;

  private static final double STEEPNESS = 3;

  private final boolean turnable;
  private final boolean couldFitTerminal;
  private final double area;
  private final double oblong;
  private final int centre;
  private final double[] pull;

  BoardScore(Words words, Tuning tuning, int side) {
    area = tuning.area();
    oblong = tuning.oblong();
    turnable = !words.numbered;
    couldFitTerminal = words.squares < 400;
    centre = side / 2;
    double radius = Math.sqrt(words.squares / 0.6) / 2;
    pull = new double[side];
    for (int distance = 0; distance < side; distance++) {
      pull[distance] = tuning.pull() * StrictMath.pow(distance / radius, STEEPNESS);
    }
  }

  /** Returns what a bounding box costs, in crossings. */
  double box(int width, int height) {
    int shown = turnable ? Math.min(width, height) : width;
    double tooWide = couldFitTerminal && shown > TERMINAL_SQUARES ? 1 : 0;
    return area * (width * height + oblong * (width - height) * (width - height)) + tooWide;
  }

  /**
   * Returns what it costs that a word lies far out. Unlike the box, this rewards each step inward.
   */
  double sprawl(int length, int line, int start) {
    int across = Math.abs(line - centre);
    return pull[Math.max(across, Math.abs(start - centre))]
        + pull[Math.max(across, Math.abs(start + length - 1 - centre))];
  }
}
