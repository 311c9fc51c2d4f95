package crossword.classroom.web;

import static java.util.Objects.requireNonNullElse;
import static java.util.concurrent.TimeUnit.MILLISECONDS;

import crossword.classroom.draft.DraftEdit;
import crossword.classroom.draft.PuzzleEditor;
import crossword.classroom.report.ResultSheet;
import crossword.classroom.report.SheetFile;
import crossword.classroom.room.Host;
import crossword.classroom.room.HostCommand;
import crossword.classroom.room.HostView;
import crossword.puzzle.BadPuzzleException;
import crossword.puzzle.Puzzle;
import crossword.puzzle.export.Worksheet;
import crossword.runtime.http.Reply;
import crossword.runtime.http.Site;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.Executor;
import java.util.function.BiFunction;

/**
 * The routes under {@code /api/host/}, for a request whose key has been checked. Those that read
 * take GET. Those that change something take POST, and answer with the page's whole state.
 */
public final class HostRoutes {
  private final Host host;
  private final PuzzleEditor editor;
  private final JoinAddress address;
  private final HostState state;
  private final Path data;
  private final Executor threads;
  private final Executor downloads;
  private final CompletableFuture<?> quit = new CompletableFuture<>();

  /**
   * {@code threads} do the work that is too slow for an event loop. {@code downloads} can take
   * seconds, so they have their own.
   */
  public HostRoutes(
      Host host,
      PuzzleEditor editor,
      JoinAddress address,
      HostState state,
      Path data,
      Executor threads,
      Executor downloads) {
    this.host = host;
    this.editor = editor;
    this.address = address;
    this.state = state;
    this.data = data;
    this.threads = threads;
    this.downloads = downloads;
  }

  /** Completes when the host asks for the server to stop. */
  public CompletableFuture<?> quit() {
    return quit;
  }

  CompletableFuture<Reply> answer(String name, Site.Request request) {
    return CompletableFuture.supplyAsync(() -> route(name, request), threads)
        .thenCompose(reply -> reply)
        .exceptionally(HostRoutes::explain);
  }

  private CompletableFuture<Reply> route(String name, Site.Request request) {
    String value = request.parameter("value");
    BiFunction<String, ByteBuffer, DraftEdit> edit = HostRequests.EDITS.get(name);
    if (edit != null) {
      return request.onPost(
          () -> stateAfter(editor.edit(List.of(edit.apply(value, request.body())))));
    }
    return switch (name) {
      case "state" -> request.onGet(() -> state(host.view()));
      case "room" ->
          request.onGet(
              () -> host.view().thenApplyAsync(view -> HostState.reply(state.room(view)), threads));
      case "worksheet" -> request.onGet(() -> worksheet().now());
      case "results" ->
          request.onGet(
              () ->
                  results(value.equals("guesses") ? ResultSheet.BY_GUESS : ResultSheet.BY_PLAYER));
      case "address" -> request.onPost(() -> stateAfter(address.choose(value)));
      case "quit" ->
          request.onPost(() -> state(host.view()).whenComplete((reply, fault) -> quitSoon()));
      default ->
          HostRequests.COMMANDS.containsKey(name) || request.method().equals("POST")
              ? request.onPost(() -> state(run(HostRequests.command(name, value))))
              : Reply.notFound().now();
    };
  }

  /**
   * A round starts on the puzzle that the host chose last, even if that is still being laid out.
   */
  private CompletableFuture<HostView> run(HostCommand command) {
    return command instanceof HostCommand.Start
        ? editor.ready().thenCompose(ready -> host.run(command))
        : host.run(command);
  }

  private CompletableFuture<Reply> stateAfter(CompletableFuture<?> change) {
    return state(change.thenCompose(done -> host.view()));
  }

  private CompletableFuture<Reply> state(CompletableFuture<HostView> room) {
    return room.thenApplyAsync(view -> HostState.reply(state.everything(view)), threads);
  }

  private Reply worksheet() {
    Puzzle puzzle = editor.latest().puzzle();
    try {
      return puzzle == null ? Reply.notFound() : Reply.text(200, Worksheet.PLAIN.html(puzzle));
    } catch (BadPuzzleException bad) {
      throw new IllegalArgumentException(bad.getMessage(), bad);
    }
  }

  private CompletableFuture<Reply> results(ResultSheet sheet) {
    return host.classId()
        .thenApplyAsync(
            classId -> {
              try {
                return Reply.file("csv", SheetFile.write(sheet, data, room -> room == classId));
              } catch (IOException unreadable) {
                throw new CompletionException(unreadable);
              }
            },
            downloads);
  }

  /** Leaves time for the reply to reach the page. */
  private void quitSoon() {
    quit.completeAsync(() -> null, CompletableFuture.delayedExecutor(200, MILLISECONDS));
  }

  private static Reply explain(Throwable fault) {
    Throwable cause =
        fault instanceof CompletionException ? requireNonNullElse(fault.getCause(), fault) : fault;
    if (cause instanceof IllegalArgumentException || cause instanceof IOException) {
      return Reply.text(
          cause instanceof IOException ? 500 : 400, String.valueOf(cause.getMessage()));
    }
    return Reply.text(500, "The server had a fault: " + cause);
  }
}
