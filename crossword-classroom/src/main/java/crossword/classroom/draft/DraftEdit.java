package crossword.classroom.draft;

import crossword.puzzle.Accents;
import crossword.puzzle.Language;
import crossword.puzzle.format.Columns;
import java.nio.ByteBuffer;
import org.jspecify.annotations.Nullable;

/** What a host can do to the puzzle that they are getting ready. */
public sealed interface DraftEdit {
  /** Uses a file that was uploaded or pasted. */
  record Upload(String name, ByteBuffer file) implements DraftEdit {}

  /** Uses a file of the server's puzzle folder. */
  record Pick(String name) implements DraftEdit {}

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
