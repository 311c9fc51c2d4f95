package crossword.classroom;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import crossword.classroom.draft.Documents;
import crossword.classroom.draft.DraftEdit;
import crossword.classroom.draft.PuzzleEditor;
import crossword.puzzle.library.PuzzleFolder;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Layouts run only when the test says so. */
class PuzzleEditorTest {
  private final Deque<Runnable> layouts = new ArrayDeque<>();
  @AutoClose private VirtualClassroom room;
  private PuzzleEditor editor;

  @BeforeEach
  void open(@TempDir Path folder) throws Exception {
    room = new VirtualClassroom(folder.resolve("host.db"));
    editor =
        new PuzzleEditor(
            new Documents(room.store, Map.of()),
            PuzzleFolder.find(folder, folder),
            room.host,
            layouts::add);
  }

  private CompletableFuture<?> upload(String list) {
    return editor.edit(
        List.of(new DraftEdit.Upload("list", ByteBuffer.wrap(list.getBytes(UTF_8)))));
  }

  @Test
  void theRoomTakesCommandsWhileALayoutRuns() {
    room.join("Ada");
    room.command("start");

    CompletableFuture<?> uploaded = upload("cat,Q\ntoad,Q");

    assertThat(room.command("pause").view().paused()).isTrue();
    assertThat(uploaded).isNotDone();
    assertThat(editor.progress()).isZero();
  }

  @Test
  void aReplacedLayoutIsCancelledAndBothRequestsAreAnsweredWithTheNewBoard() {
    List<CompletableFuture<?>> requests =
        List.of(upload("cat,Q\ntoad,Q"), upload("cow,Q\nwasp,Q\nape,Q"));

    layouts.remove().run();
    assertThat(editor.latest().puzzle()).isNull();
    layouts.remove().run();
    assertThat(requests).as("before the commit").noneMatch(CompletableFuture::isDone);
    room.commitAll();

    assertThat(requests).allMatch(CompletableFuture::isDone);
    assertThat(editor.latest().puzzle().entries()).hasSize(3);
    assertThat(editor.progress()).isNull();
  }

  @Test
  void anEditThatChangesNothingLaysNothingOut() {
    upload("cat,Q\ntoad,Q");
    layouts.remove().run();
    room.commitAll();

    assertThat(upload("cat,Q\ntoad,Q")).isDone();
    assertThat(layouts).isEmpty();
  }
}
