package crossword.script.split;

import crossword.script.language.Shown;

/**
 * How much a search tried.
 *
 * @param runs the whole run, and one for each split
 * @param extent the splits by kind, or empty unless they all passed
 * @param sampled whether some single cuts were left out
 */
public record Tried(int runs, String extent, boolean sampled) {
  public static final Tried NOTHING = new Tried(0, "", false);

  @Override
  public String toString() {
    return Shown.count(runs, "run") + (extent.isEmpty() ? "" : ": " + extent);
  }
}
