package crossword.classroom.draft;

import crossword.puzzle.Accents;
import crossword.puzzle.Language;
import crossword.puzzle.Setting;
import crossword.puzzle.WordRow;
import crossword.puzzle.format.Columns;
import java.nio.ByteBuffer;
import org.jspecify.annotations.Nullable;

/** What a host can do to their library, and to the puzzle that is open in it. */
public sealed interface DraftEdit {
  /** Uses a file that was uploaded or pasted. */
  record Upload(String name, ByteBuffer file) implements DraftEdit {}

  /** Uses a file of the server's puzzle folder. */
  record Pick(String name) implements DraftEdit {}

  record Open(long id) implements DraftEdit {}

  record Duplicate(long id) implements DraftEdit {}

  record Delete(long id) implements DraftEdit {}

  /** Brings back the puzzle that was deleted last. */
  record Undelete() implements DraftEdit {}

  record Rename(String name) implements DraftEdit {}

  record Renumber(boolean inReadingOrder) implements DraftEdit {}

  /**
   * Changes or adds a row. It names its puzzle, because another tab may have opened a different
   * one.
   */
  record SetRow(long puzzle, WordRow row) implements DraftEdit {}

  /** 0 means that there is no header, and null has it found. */
  record SetHeader(@Nullable Integer line) implements DraftEdit {}

  /** Chooses one of the readings of a doubtful file. */
  record Settle(Setting setting, String value) implements DraftEdit {}

  /** Forgets every reading that was chosen. */
  record AskAgain() implements DraftEdit {}

  record SwapColumns() implements DraftEdit {}

  record SetLanguage(Language language) implements DraftEdit {}

  /** Null has the encoding detected. */
  record SetEncoding(@Nullable String encoding) implements DraftEdit {}

  /** Null leaves accents to the language. */
  record SetAccents(@Nullable Accents accents) implements DraftEdit {}

  /** Null has the columns chosen. */
  record SetColumns(@Nullable Columns columns) implements DraftEdit {}

  /** Draws this many answers from the list; 0 plays them all. */
  record SetDrawn(int count) implements DraftEdit {}

  /** Lets an answer that cannot cross stand by itself. */
  record SetApart(boolean apart) implements DraftEdit {}

  /** Lays the words out again: with this seed, or else with the next. */
  record Shuffle(@Nullable Long seed) implements DraftEdit {}

  record SetEffort(int effort) implements DraftEdit {}

  /** Plays without the answers that found no place on the board. */
  record LeaveOutUnplaced() implements DraftEdit {}
}
