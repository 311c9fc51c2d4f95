package crossword.puzzle;

/**
 * One way to read a doubtful part of a file, and the setting that chooses it.
 *
 * @param shown what it does, as an order in lower case. The file's own words are in quotes.
 */
public record Reading(Setting setting, String value, String shown) {

  public Reading(Setting setting, int value, String shown) {
    this(setting, String.valueOf(value), shown);
  }
}
