package crossword.classroom.web;

import static java.nio.charset.StandardCharsets.UTF_8;

import crossword.classroom.room.Host;
import crossword.runtime.http.Qr;
import crossword.runtime.http.Reply;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;

/** What anyone may ask for without a key. {@code threads} do the work, off the event loops. */
public record ProjectorRoutes(Host host, HostState state, JoinAddress address, Executor threads) {
  CompletableFuture<Reply> room() {
    return host.view().thenApplyAsync(view -> HostState.reply(state.projector(view)), threads);
  }

  CompletableFuture<Reply> qrCode() {
    return CompletableFuture.supplyAsync(
        () -> new Reply(200, "svg", new Qr(address.url()).svg().getBytes(UTF_8)), threads);
  }
}
