package crossword.classroom;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.ObjectMapper;
import crossword.classroom.draft.CheckedDraft;
import crossword.classroom.draft.Documents;
import crossword.classroom.draft.DraftEdit;
import crossword.classroom.draft.Library;
import crossword.classroom.draft.PuzzleDraft;
import crossword.classroom.draft.PuzzleEditor;
import crossword.puzzle.Accents;
import crossword.puzzle.Language;
import crossword.puzzle.format.Columns;
import crossword.puzzle.format.ListChoices;
import crossword.puzzle.library.PuzzleFolder;
import crossword.runtime.files.Resources;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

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
            new Library(new Documents(room.store, room.data)),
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

  private CheckedDraft after(DraftEdit... edits) {
    editor.edit(List.of(edits));
    layouts.remove().run();
    return editor.latest();
  }

  private static DraftEdit file(String name, String text) {
    return new DraftEdit.Upload(name, ByteBuffer.wrap(text.getBytes(UTF_8)));
  }

  @Test
  void whatWasChosenForOneFileDoesNotStickToTheNext() {
    after(
        file("old.csv", "x,cat,Q\nx,toad,R"),
        new DraftEdit.SetEncoding("windows-1251"),
        new DraftEdit.SetColumns(new Columns(1, 2)),
        new DraftEdit.SetDrawn(1),
        new DraftEdit.SetLanguage(Language.of("es")),
        new DraftEdit.SetApart(true));

    assertThat(after(file("new.csv", "café,Q\nthé,R")).puzzle().entries())
        .extracting(entry -> entry.answer().text())
        .containsExactlyInAnyOrder("CAFÉ", "THÉ");
    assertThat(editor.latest().draft().language()).isEmpty();
    assertThat(editor.latest().draft().list()).isEqualTo(ListChoices.NONE);
  }

  @Test
  void pastedTextIsNeverDecodedAgain() {
    assertThat(
            after(file("Pasted list", "café,Q"), new DraftEdit.SetEncoding("windows-1251"))
                .puzzle()
                .entries()
                .get(0)
                .answer()
                .text())
        .isEqualTo("CAFÉ");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "cat,Q/dog,Q | Let words stand apart",
        "1,cat,Q/2,cow,R | Columns and header",
        "cat,\uFFFD/cow,R | Encoding"
      })
  void aMessageNamesAControlOfThePageAndNoFlag(String list, String control) {
    assertThat(after(file("list", list.replace('/', '\n'))).report().toString())
        .contains("“" + control + "”")
        .doesNotContain("--");
    assertThat(Resources.text(PuzzleEditor.class, "/crossword/pages/host-words.js"))
        .contains(control);
  }

  @Test
  void everyChoiceIsStored() throws Exception {
    PuzzleDraft draft =
        after(
                file("list", "Q,cat\nR,dog"),
                new DraftEdit.SetColumns(new Columns(1, 0)),
                new DraftEdit.SetDrawn(2),
                new DraftEdit.SetApart(true),
                new DraftEdit.SetAccents(Accents.FORGIVEN))
            .draft();
    ObjectMapper json = new ObjectMapper();

    assertThat(json.readValue(json.writeValueAsString(draft), PuzzleDraft.class)).isEqualTo(draft);
  }
}
