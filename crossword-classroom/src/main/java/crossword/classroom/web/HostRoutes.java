package crossword.classroom.web;

import static java.util.Objects.requireNonNullElse;
import static java.util.concurrent.TimeUnit.MILLISECONDS;

import crossword.classroom.draft.DraftEdit;
import crossword.classroom.draft.PuzzleEditor;
import crossword.classroom.room.Host;
import crossword.classroom.room.HostCommand;
import crossword.classroom.room.HostView;
import crossword.runtime.http.Reply;
import crossword.runtime.http.Site;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.Executor;
import java.util.function.BiFunction;
import java.util.function.Supplier;

/**
 * The routes under {@code /api/host/}, for a request whose key has been checked. Those that read
 * take GET. Those that change something take POST, and answer with the page's whole state.
 */
public final class HostRoutes {
  private final Host host;
  private final PuzzleEditor editor;
  private final JoinAddress address;
  private final HostState state;
  private final ReportRoutes reports;
  private final ExportRoutes exports;
  private final Executor threads;
  private final Supplier<CompletableFuture<?>> eraseDeleted;

  private final CompletableFuture<?> quit = new CompletableFuture<>();

  /** {@code threads} do the work that is too slow for an event loop. */
  public HostRoutes(
      Host host,
      PuzzleEditor editor,
      JoinAddress address,
      HostState state,
      ReportRoutes reports,
      ExportRoutes exports,
      Executor threads,
      Supplier<CompletableFuture<?>> eraseDeleted) {
    this.host = host;
    this.editor = editor;
    this.address = address;
    this.state = state;
    this.reports = reports;
    this.exports = exports;
    this.threads = threads;
    this.eraseDeleted = eraseDeleted;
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
      case "worksheet" -> request.onGet(() -> exports.worksheet(request));
      case "export" -> request.onGet(() -> exports.export(value));
      case "results" -> request.onGet(() -> reports.sheet(request));
      case "rounds" -> request.onGet(reports::rounds);
      case "round" -> request.onGet(() -> reports.round(request));
      case "follow-up" -> request.onPost(() -> stateAfter(reports.followUp(request)));
      case "delete-class" ->
          request.onPost(
              () ->
                  stateAfter(
                      host.run(HostRequests.command(name, value))
                          .thenCompose(view -> eraseDeleted.get())));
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

  /** Leaves time for the reply to reach the page. */
  private void quitSoon() {
    quit.completeAsync(() -> null, CompletableFuture.delayedExecutor(200, MILLISECONDS));
  }

  private static Reply explain(Throwable fault) {
    Throwable cause =
        fault instanceof CompletionException ? requireNonNullElse(fault.getCause(), fault) : fault;
    if (cause instanceof UncheckedIOException wrapped) {
      cause = wrapped.getCause();
    }
    if (cause instanceof IllegalArgumentException || cause instanceof IOException) {
      return Reply.text(
          cause instanceof IOException ? 500 : 400, String.valueOf(cause.getMessage()));
    }
    return Reply.text(500, "The server had a fault: " + cause);
  }
}
