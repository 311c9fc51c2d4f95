package crossword.puzzle.format;

import static java.util.Objects.requireNonNullElse;

import crossword.puzzle.Setting;
import crossword.puzzle.WordRow;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * What to take from a word list. The host's draft stores it as JSON, so these names are part of the
 * data format.
 *
 * @param columns null to have them chosen
 * @param pick how many answers to draw, or 0 for all
 * @param apart whether an answer that cannot cross may stand by itself
 * @param header the header's line, 0 for none, or null to have it found
 * @param edits rows that replace the file's, by line. Those past its last line are added.
 */
public record ListChoices(
    @Nullable Columns columns,
    int pick,
    boolean apart,
    @Nullable Integer header,
    Map<Integer, WordRow> edits,
    Settled settled) {

  public ListChoices {
    // A draft that was stored in format 2 has none.
    settled = requireNonNullElse(settled, Settled.NOTHING);
  }

  public static final ListChoices NONE = new ListChoices(null, 0, false);

  public ListChoices(@Nullable Columns columns, int pick, boolean apart) {
    this(columns, pick, apart, null, Map.of(), Settled.NOTHING);
  }

  public ListChoices withColumns(@Nullable Columns chosen) {
    return new ListChoices(chosen, pick, apart, header, edits, settled);
  }

  public ListChoices withPick(int count) {
    return new ListChoices(columns, count, apart, header, edits, settled);
  }

  public ListChoices withApart(boolean allowed) {
    return new ListChoices(columns, pick, allowed, header, edits, settled);
  }

  public ListChoices withHeader(@Nullable Integer line) {
    return new ListChoices(columns, pick, apart, line, edits, settled);
  }

  public ListChoices withEdits(List<WordRow> rows) {
    Map<Integer, WordRow> all = new TreeMap<>(edits);
    rows.forEach(
        row ->
            all.put(
                row.line(),
                new WordRow(row.line(), Markup.tidy(row.answer()), Markup.tidy(row.question()))));
    return new ListChoices(columns, pick, apart, header, all, settled);
  }

  public ListChoices withSettled(Settled answers) {
    return new ListChoices(columns, pick, apart, header, edits, answers);
  }

  /**
   * Takes any setting but the encoding, which is no part of a list. A value that is not allowed
   * throws {@link IllegalArgumentException}.
   */
  public ListChoices with(Setting setting, String value) {
    return switch (setting) {
      case ENCODING -> throw new IllegalArgumentException("The encoding is set by itself.");
      case COLUMNS -> withColumns(Columns.parse(value));
      case HEADER ->
          withHeader(
              Integer.valueOf(
                  Settled.checked(setting, value, "\\d{1,9}", "a line's number, or 0 for none")));
      default -> withSettled(settled.with(setting, value));
    };
  }
}
