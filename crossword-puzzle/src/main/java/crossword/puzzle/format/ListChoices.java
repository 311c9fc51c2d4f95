package crossword.puzzle.format;

import org.jspecify.annotations.Nullable;

/**
 * What to take from a word list. The host's draft stores it as JSON, so these names are part of the
 * data format.
 *
 * @param columns null to have them chosen
 * @param pick how many answers to draw, or 0 for all
 * @param apart whether an answer that cannot cross may stand by itself
 */
public record ListChoices(@Nullable Columns columns, int pick, boolean apart) {
  public static final ListChoices NONE = new ListChoices(null, 0, false);

  public ListChoices withColumns(@Nullable Columns chosen) {
    return new ListChoices(chosen, pick, apart);
  }

  public ListChoices withPick(int count) {
    return new ListChoices(columns, count, apart);
  }

  public ListChoices withApart(boolean allowed) {
    return new ListChoices(columns, pick, allowed);
  }
}
