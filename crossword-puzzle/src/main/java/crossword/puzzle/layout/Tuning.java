package crossword.puzzle.layout;

/**
 * The weights and temperatures of annealing, all measured in crossings.
 *
 * @param area the cost of one square of the bounding box
 * @param pull the cost of a word at the edge of the expected board
 * @param hot how much worse a step may be at the start, and {@code cold} at the end
 * @param noise how much chance may add to the value of a place
 * @param oblong the weight of (width - height) squared, which is added to the area
 */
record Tuning(double area, double pull, double hot, double cold, double noise, double oblong) {
  /** People's scripts name the numbers of boards made with these, so they must never change. */
  static final Tuning STANDARD = new Tuning(0.04, 0.1, 0.7, 0.15, 0.7, 0.25);

  /** For {@code --effort} 2 and up. */
  static final Tuning DENSE = new Tuning(0.05, 0.05, 1.0, 0.3, 0.5, 0.05);
}
