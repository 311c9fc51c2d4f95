package crossword.classroom.web;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.SerializationFeature;
import com.fasterxml.jackson.databind.node.ObjectNode;
import crossword.classroom.draft.CheckedDraft;
import crossword.classroom.draft.Library;
import crossword.classroom.draft.PuzzleEditor;
import crossword.classroom.room.HostView;
import crossword.puzzle.Clue;
import crossword.puzzle.library.PuzzleFolder;
import crossword.runtime.files.FileFaults;
import crossword.runtime.http.Reply;
import crossword.runtime.net.Lan;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.CompletionException;
import org.jspecify.annotations.Nullable;

/** What the host's page and the projector show, as JSON. */
public final class HostState {
  private static final ObjectMapper JSON =
      new ObjectMapper().enable(SerializationFeature.WRITE_ENUMS_USING_TO_STRING);

  /** A puzzle in the list of the library. */
  private record Listed(long id, String name, @Nullable Integer words) {}

  private final PuzzleEditor editor;
  private final PuzzleFolder folder;
  private final JoinAddress address;
  private final Path data;

  public HostState(PuzzleEditor editor, PuzzleFolder folder, JoinAddress address, Path data) {
    this.editor = editor;
    this.folder = folder;
    this.address = address;
    this.data = data;
  }

  ObjectNode room(HostView view) {
    return JSON.<ObjectNode>valueToTree(view)
        .put("join", address.url())
        .put("layoutProgress", editor.progress())
        .put("revision", editor.revision() + " " + address.chosen());
  }

  /** Leaves out what is for the host's eyes only. */
  ObjectNode projector(HostView view) {
    return room(view)
        .put("removedCount", view.removed().size())
        .without(
            List.of(
                "layoutProgress",
                "revision",
                "hardest",
                "leavers",
                "removed",
                "groups",
                "sameAddress"));
  }

  /** Returns all that the host's page shows, answers included. It reads the disk. */
  ObjectNode everything(HostView view) {
    // The revision is read first, so that a page never has a newer one than its state.
    ObjectNode room = room(view);
    CheckedDraft checked = editor.latest();
    try {
      return JSON.createObjectNode()
          .put("language", checked.draft().language())
          .put("encoding", checked.draft().encoding())
          .put("accents", Objects.toString(checked.draft().accents(), ""))
          .put("columns", Objects.toString(checked.draft().list().columns(), ""))
          .put("draw", checked.draft().list().pick())
          .put("apart", checked.draft().list().apart())
          .put("header", Objects.toString(checked.draft().list().header(), ""))
          .put("readingChosen", checked.draft().hasChosenReading())
          .put("effort", checked.draft().effort())
          .put("open", checked.kept().id())
          .put("name", checked.kept().shownName())
          .put("renumber", checked.kept().renumbered())
          .put(
              "deleted", editor.library().lastDeleted().map(Library.Listed::shownName).orElse(null))
          .putPOJO(
              "library",
              editor.library().all().stream()
                  .map(kept -> new Listed(kept.id(), kept.shownName(), kept.words()))
                  .toList())
          .putPOJO("table", checked.table())
          .put("address", address.chosen())
          .put("data", data.toAbsolutePath().toString())
          .putPOJO("addresses", Lan.addresses())
          .putPOJO("puzzles", folder.names())
          .putPOJO("unplaced", checked.unplaced().stream().map(Clue::written).toList())
          .putPOJO("report", checked.report())
          .putPOJO("room", room);
    } catch (IOException unreadable) {
      throw new CompletionException(FileFaults.cannot("list", folder, unreadable));
    }
  }

  static Reply reply(Object value) {
    return new Reply(200, "json", JSON.valueToTree(value).toString().getBytes(UTF_8));
  }
}
