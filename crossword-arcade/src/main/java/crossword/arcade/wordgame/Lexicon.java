package crossword.arcade.wordgame;

import static java.nio.charset.StandardCharsets.UTF_8;

import crossword.runtime.files.FileFaults;
import crossword.runtime.files.Resources;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The words that a game may pick. */
public final class Lexicon {
  private Lexicon() {}

  /**
   * Reads one word a line, from the file or else the built-in list, without those that are not all
   * a to z.
   */
  public static List<String> read(@Nullable Path file) throws IOException {
    String text =
        file == null
            ? Resources.text(Lexicon.class, "words.txt")
            : new String(FileFaults.read(file), UTF_8);
    List<String> words =
        text.replace("\uFEFF", "")
            .lines()
            .map(String::strip)
            .filter(Pattern.compile("[a-z]+").asMatchPredicate())
            .toList();
    if (words.isEmpty()) {
      throw new IOException(
          file + " has no word of the lower-case letters a to z alone on a line.");
    }
    return words;
  }
}
