package crossword.testkit.handin;

import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * What one student handed in.
 *
 * @param name what the marks call it
 * @param id the student's number in Moodle or Canvas, or empty
 * @param student the student's name, as far as the files tell it
 */
public record HandIn(String name, String id, String student, List<Item> items) {
  /** Opens a file's bytes. */
  interface Source {
    InputStream open() throws IOException;
  }

  /** One file, with the names of its folders and then its own. */
  record Item(List<String> path, Source source) {
    /** What an archive, a file manager or an editor adds is no part of the work. */
    private static final Pattern CLUTTER =
        Pattern.compile(
            "(?s)__MACOSX|__pycache__|\\._.*|\\.DS_Store|Thumbs\\.db|\\.git|\\.?venv|\\.idea");

    static boolean isClutter(String name) {
      return CLUTTER.matcher(name).matches();
    }

    /** Returns nothing for clutter. No name can lead out of the folder that it is unpacked in. */
    static Optional<Item> inArchive(String name, Source source) {
      List<String> path =
          Stream.of(name.split("[/\\\\]", -1)).filter(part -> !part.matches("\\.{0,2}")).toList();
      return path.isEmpty() || path.stream().anyMatch(Item::isClutter)
          ? Optional.empty()
          : Optional.of(new Item(path, source));
    }

    Item withoutFirstName() {
      return new Item(path.subList(1, path.size()), source);
    }
  }
}
