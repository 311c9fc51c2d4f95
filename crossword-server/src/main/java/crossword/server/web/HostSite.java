package crossword.server.web;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;
import static java.util.concurrent.TimeUnit.MILLISECONDS;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import crossword.puzzle.BadPuzzleException;
import crossword.puzzle.Clue;
import crossword.puzzle.Remarks;
import crossword.puzzle.export.Worksheet;
import crossword.puzzle.format.Formats;
import crossword.puzzle.format.Spreadsheet;
import crossword.puzzle.library.PuzzleFolder;
import crossword.puzzle.library.PuzzleLoader;
import crossword.runtime.http.Qr;
import crossword.runtime.http.Reply;
import crossword.runtime.http.Site;
import crossword.runtime.net.Address;
import crossword.runtime.net.Lan;
import crossword.runtime.text.Digests;
import crossword.server.journal.KeptRoom;
import crossword.server.journal.Results;
import crossword.server.room.Host;
import crossword.server.room.HostView;
import crossword.server.store.Archive;
import io.netty.handler.codec.http.HttpHeaderNames;
import io.netty.handler.codec.http.HttpHeaders;
import io.netty.handler.codec.http.HttpRequest;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.Executor;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The pages of {@code host}, and the functions behind them. Everything under {@code /api/host}
 * needs the host's key as a bearer token. The projector needs none, so no key is ever on the big
 * screen. All but the key check runs on the worker thread, one request at a time.
 */
public final class HostSite implements Site {
  private static final ObjectMapper JSON = new ObjectMapper();
  private static final String API = "/api/host/";
  private static final int KEYS_KEPT = 5;

  private final Pages pages = new Pages(true);
  private final CompletableFuture<?> quit = new CompletableFuture<>();
  private final String key = Digests.secret();
  private final Host host;
  private final PuzzleFolder shelf;
  private final Executor worker;
  private final Path data;
  private final Desk desk;
  private final List<String> keyHashes;
  private volatile String joinAddress = "";
  private int port;
  private final Preparation preparation;

  public HostSite(Host host, PuzzleFolder shelf, Executor worker, Path data) {
    this.host = host;
    this.shelf = shelf;
    this.worker = worker;
    this.data = data;
    String kept = host.desk().join();
    try {
      desk = kept.isEmpty() ? new Desk() : JSON.readValue(kept, Desk.class);
    } catch (JsonProcessingException e) {
      throw new UncheckedIOException(e);
    }
    // Only hashes are stored, so each start has a new key. Pages that hold a recent one stay open.
    keyHashes =
        Stream.concat(Stream.of(Digests.sha256(key.getBytes(UTF_8))), desk.keyHashes.stream())
            .limit(KEYS_KEPT)
            .toList();
    desk.keyHashes = keyHashes;
    preparation = new Preparation(desk, shelf);
  }

  /**
   * Takes what the command line gave, and lays the puzzle out. What it leaves out stays as it was
   * stored.
   */
  public void open(
      int listening,
      @Nullable String advertised,
      @Nullable Path file,
      Map<String, String> settings) {
    CompletableFuture.runAsync(
            () -> {
              port = listening;
              List<String> own = Lan.addresses();
              advertise(
                  advertised != null
                      ? advertised
                      : own.contains(desk.address) && !desk.address.startsWith("127.")
                          ? desk.address
                          : own.get(0));
              try {
                if (file != null) {
                  desk.put(String.valueOf(file.getFileName()), PuzzleLoader.bytesOf(file));
                }
              } catch (BadPuzzleException unreadable) {
                throw new CompletionException(
                    new IOException(unreadable.faults().get(0).in(String.valueOf(file))));
              }
              settings.forEach((name, value) -> change(name, value, new byte[0]));
              reload();
            },
            worker)
        .join();
  }

  public String joinAddress() {
    return joinAddress;
  }

  public String key() {
    return key;
  }

  /** Completes when the host asks for the server to stop. */
  public CompletableFuture<?> quit() {
    return quit;
  }

  private void advertise(String address) {
    if (!address.matches("[\\w.:\\[\\]-]{1,200}")) {
      throw new IllegalArgumentException(Remarks.quote(address) + " is not an address.");
    }
    desk.address = address;
    joinAddress = "http://" + Address.parse(address, port) + "/";
  }

  private boolean hasKey(HttpHeaders headers) {
    return keyHashes.contains(
        Digests.sha256(
            headers
                .get(HttpHeaderNames.AUTHORIZATION, "")
                .replaceFirst("^Bearer ", "")
                .getBytes(UTF_8)));
  }

  @Override
  public int maxBodyBytes(HttpRequest head) {
    return hasKey(head.headers()) ? Formats.MAX_FILE_BYTES + 1 : Site.super.maxBodyBytes(head);
  }

  @Override
  public CompletableFuture<Reply> answer(Request request) {
    if (request.path().equals("/qr.svg")) {
      return CompletableFuture.supplyAsync(
          () -> new Reply(200, "svg", new Qr(joinAddress).svg().getBytes(UTF_8)));
    }
    if (request.path().equals("/api/projector")) {
      return host.view().thenApplyAsync(view -> json(room(view).without("hardest")));
    }
    if (!request.path().startsWith(API)) {
      return pages.answer(request);
    }
    if (!hasKey(request.headers())) {
      return Reply.text(403, "This needs the host's link, which the host command printed.").now();
    }
    return CompletableFuture.supplyAsync(
            () -> call(request.path().substring(API.length()), request), worker)
        .exceptionally(
            fault ->
                Reply.text(
                    400, String.valueOf(requireNonNullElse(fault.getCause(), fault).getMessage())));
  }

  private Reply call(String name, Request request) {
    String value = request.parameter("value");
    try {
      if (request.method().equals("GET")) {
        return fetch(name, value);
      }
      if (name.equals("quit")) {
        quit.completeAsync(() -> null, CompletableFuture.delayedExecutor(200, MILLISECONDS));
      } else if (change(name, value, request.body().array())) {
        reload();
      }
      return json(state());
    } catch (IOException e) {
      throw new CompletionException(e);
    }
  }

  private Reply fetch(String name, String value) throws IOException {
    if (name.equals("results")) {
      List<KeptRoom> kept =
          Archive.read(data).stream().filter(room -> room.room().id() == host.roomId()).toList();
      return new Reply(
          200,
          "csv",
          Spreadsheet.csv(value.equals("guesses") ? Results.byGuess(kept) : Results.byPlayer(kept))
              .getBytes(UTF_8));
    }
    if (name.equals("worksheet") && preparation.puzzle != null) {
      return Reply.text(200, Worksheet.html(preparation.puzzle));
    }
    return name.equals("state")
        ? json(state())
        : name.equals("room") ? json(room(host.view().join())) : Reply.notFound();
  }

  /** Returns whether the desk changed. Anything else is a command for the room. */
  private boolean change(String name, String value, byte[] body) {
    if (name.equals("address")) {
      advertise(value);
    } else if (!preparation.edit(name, value, body)) {
      host.command(name, value).join();
      return false;
    }
    return true;
  }

  private void reload() {
    preparation.layOut();
    host.prepare(preparation.puzzle, JSON.valueToTree(desk).toString()).join();
  }

  private ObjectNode room(HostView view) {
    return JSON.<ObjectNode>valueToTree(view).put("join", joinAddress);
  }

  private ObjectNode state() throws IOException {
    return JSON.createObjectNode()
        .put("language", desk.language)
        .put("encoding", desk.encoding)
        .put("address", desk.address)
        .put("data", data.toAbsolutePath().toString())
        .putPOJO("addresses", Lan.addresses())
        .putPOJO("puzzles", shelf.names())
        .putPOJO("unplaced", preparation.unplaced.stream().map(Clue::written).toList())
        .putPOJO("report", preparation.report)
        .putPOJO("room", room(host.view().join()));
  }

  private static Reply json(JsonNode node) {
    return new Reply(200, "json", node.toString().getBytes(UTF_8));
  }
}
