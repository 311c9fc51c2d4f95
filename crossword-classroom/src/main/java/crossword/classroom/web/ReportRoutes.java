package crossword.classroom.web;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import crossword.classroom.draft.DraftEdit;
import crossword.classroom.draft.PuzzleDraft;
import crossword.classroom.draft.PuzzleEditor;
import crossword.classroom.report.ResultSheet;
import crossword.classroom.report.RoundReport;
import crossword.classroom.report.RoundSummary;
import crossword.classroom.report.SheetFile;
import crossword.classroom.room.Host;
import crossword.puzzle.Entry;
import crossword.puzzle.Puzzle;
import crossword.puzzle.export.ListExport;
import crossword.runtime.http.Reply;
import crossword.runtime.http.Site;
import crossword.server.journal.StoredGame;
import crossword.server.journal.StoredRoom;
import crossword.server.store.Archive;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.function.IntPredicate;

/**
 * The routes about results. A request chooses with {@code class}, an id from the list of rounds,
 * and {@code round}. With neither it is about the current class.
 */
public record ReportRoutes(Host host, PuzzleEditor editor, Path data, Downloads downloads) {
  CompletableFuture<Reply> rounds() {
    // Asking the room first waits until all that it has done is stored.
    return host.classId()
        .thenCompose(stored -> downloads.run(() -> HostState.reply(RoundSummary.allIn(data))));
  }

  CompletableFuture<Reply> round(Site.Request request) {
    return games(request)
        .thenCompose(games -> downloads.run(() -> HostState.reply(RoundReport.of(games))));
  }

  CompletableFuture<Reply> sheet(Site.Request request) {
    ResultSheet sheet =
        request.parameter("value").equals("guesses") ? ResultSheet.BY_GUESS : ResultSheet.BY_PLAYER;
    IntPredicate rounds = roundsOf(request);
    return classOf(request)
        .thenCompose(
            id ->
                downloads.run(
                    () ->
                        Reply.file(
                            "csv", SheetFile.write(sheet, data, room -> room == id, rounds))));
  }

  /**
   * Opens a new puzzle of a round's words: those whose entries the value lists, or else the weak
   * ones.
   */
  CompletableFuture<?> followUp(Site.Request request) {
    List<String> chosen = List.of(request.parameter("value").split(",", -1));
    return games(request)
        .thenComposeAsync(
            games -> {
              List<Entry> entries =
                  RoundReport.of(games).words().stream()
                      .filter(
                          word ->
                              chosen.equals(List.of(""))
                                  ? word.weak() > 0
                                  : chosen.contains(String.valueOf(word.entry())))
                      .map(word -> games.get(0).saved().puzzle().entries().get(word.entry()))
                      .toList();
              if (entries.isEmpty()) {
                throw new IllegalArgumentException(
                    "There are no missed words to make a puzzle of.");
              }
              return editor.edit(newPuzzle(games.get(0).saved().puzzle(), entries));
            },
            downloads.thread());
  }

  private static List<DraftEdit> newPuzzle(Puzzle played, List<Entry> entries) {
    return List.of(
        new DraftEdit.Upload(
            PuzzleDraft.PASTED, ByteBuffer.wrap(ListExport.text(entries).getBytes(UTF_8))),
        new DraftEdit.SetLanguage(played.language()),
        new DraftEdit.SetAccents(played.language().accents()),
        // These few words may have no letters in common.
        new DraftEdit.SetApart(true),
        new DraftEdit.Rename(
            requireNonNullElse(played.heading().title(), "Crossword") + ": missed words"));
  }

  /**
   * The current class's latest round comes from memory, because the page asks for it every second.
   */
  private CompletableFuture<List<StoredGame>> games(Site.Request request) {
    if (request.parameter("class").isEmpty() && request.parameter("round").isEmpty()) {
      return host.latestGames();
    }
    IntPredicate rounds = roundsOf(request);
    return classOf(request).thenCompose(id -> downloads.run(() -> lastStored(id, rounds)));
  }

  private List<StoredGame> lastStored(long classId, IntPredicate rounds) throws IOException {
    List<StoredRoom> found = new ArrayList<>();
    Archive.forEachRound(data, room -> room == classId, rounds, found::add);
    if (found.isEmpty()) {
      throw new IllegalArgumentException("There is no such round.");
    }
    return found.get(found.size() - 1).games();
  }

  private CompletableFuture<Long> classOf(Site.Request request) {
    String chosen = request.parameter("class");
    return host.classId()
        .thenApply(current -> chosen.isEmpty() ? current : HostRequests.id(chosen));
  }

  private static IntPredicate roundsOf(Site.Request request) {
    String chosen = request.parameter("round");
    long wanted = chosen.isEmpty() ? 0 : HostRequests.id(chosen);
    return round -> wanted == 0 || round == wanted;
  }
}
