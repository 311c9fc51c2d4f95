package crossword.puzzle.format;

import crossword.puzzle.Advice;
import crossword.puzzle.Language;
import java.nio.charset.Charset;
import org.jspecify.annotations.Nullable;

/**
 * How to read a file.
 *
 * @param encoding the file's encoding, or null to have it detected
 * @param swapped whether a word list's two columns change roles
 */
public record ReadOptions(
    @Nullable Charset encoding,
    Language language,
    boolean swapped,
    ListChoices list,
    Advice advice) {
  public static final ReadOptions DEFAULT =
      new ReadOptions(null, Language.NONE, false, ListChoices.NONE, Advice.FLAGS);
}
