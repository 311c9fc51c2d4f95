package crossword.classroom.draft;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import crossword.server.store.ManualStore;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class FullLibraryTest {

  @Test
  void aLibraryPastItsLimitOpensAndTakesNoMore(@TempDir Path folder) throws Exception {
    Path data = folder.resolve("host.db");
    try (ManualStore store = new ManualStore(data)) {
      Documents documents = new Documents(store, data);
      Map<String, Object> all = new HashMap<>();
      for (int id = 1; id <= Library.MOST_PUZZLES + 1; id++) {
        all.put("puzzle/" + id, new LibraryPuzzle(id, "P" + id, 0, false, PuzzleDraft.NONE, null));
      }
      documents.write(all, List.of());
      store.commitOne();

      Library library = new Library(documents);

      assertThat(library.get(7).name()).isEqualTo("P7");
      assertThatThrownBy(() -> library.newId(1)).hasMessageContaining("The library is full");
      library.delete(1);
      library.delete(2);
      assertThat(library.newId(1)).isGreaterThan(Library.MOST_PUZZLES + 1);
      assertThatThrownBy(() -> library.newId((int) Library.MOST_BYTES))
          .hasMessageContaining("256 MiB");
    }
  }
}
