package crossword.classroom.web;

import static java.nio.charset.StandardCharsets.UTF_8;

import crossword.classroom.draft.PuzzleEditor;
import crossword.puzzle.Puzzle;
import crossword.puzzle.export.Homework;
import crossword.puzzle.export.IpuzExport;
import crossword.puzzle.export.ListExport;
import crossword.puzzle.export.Worksheet;
import crossword.runtime.http.Reply;
import crossword.runtime.http.Site;
import java.io.IOException;
import java.util.concurrent.CompletableFuture;
import java.util.function.Function;

/**
 * The open puzzle as a file. Pages go as plain text, so that no browser runs them as this site's.
 */
public record ExportRoutes(PuzzleEditor editor, Downloads downloads) {
  CompletableFuture<Reply> worksheet(Site.Request request) {
    String versions = request.parameter("versions");
    Worksheet worksheet =
        new Worksheet(
            request.parameter("word-bank").equals("on"),
            request.parameter("first-letters").equals("on"),
            versions.isEmpty() ? 1 : HostRequests.number(versions, 1, Worksheet.MAX_VERSIONS));
    return ofOpenPuzzle(puzzle -> downloads.run(() -> Reply.text(200, worksheet.html(puzzle))));
  }

  CompletableFuture<Reply> export(String kind) {
    return ofOpenPuzzle(puzzle -> downloads.run(() -> file(kind, puzzle)));
  }

  private static Reply file(String kind, Puzzle puzzle) throws IOException {
    return switch (kind) {
      case "html" -> Reply.text(200, Homework.html(puzzle));
      case "zip" -> new Reply(200, "zip", Homework.scorm(puzzle));
      case "ipuz" -> new Reply(200, "json", IpuzExport.json(puzzle).getBytes(UTF_8));
      case "csv" -> new Reply(200, "csv", ListExport.text(puzzle.entries()).getBytes(UTF_8));
      default -> throw new IllegalArgumentException("Choose html, zip, ipuz or csv.");
    };
  }

  /** Waits for the layout of an edit that has just come, so that the file has it. */
  private CompletableFuture<Reply> ofOpenPuzzle(Function<Puzzle, CompletableFuture<Reply>> reply) {
    return editor
        .ready()
        .thenCompose(
            ready -> {
              Puzzle puzzle = editor.latest().puzzle();
              return puzzle == null
                  ? Reply.text(404, "Open a puzzle with no faults first.").now()
                  : reply.apply(puzzle);
            });
  }
}
