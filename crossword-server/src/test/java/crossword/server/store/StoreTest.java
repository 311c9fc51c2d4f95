package crossword.server.store;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowableOfType;
import static org.assertj.core.api.Assertions.tuple;

import crossword.protocol.ServerFrame;
import crossword.puzzle.format.Spreadsheet;
import crossword.runtime.files.Resources;
import crossword.runtime.files.SqliteFile;
import crossword.runtime.log.ConsoleLog;
import crossword.server.ServerOptions;
import crossword.server.VirtualServer;
import crossword.server.assembly.RunningServer;
import crossword.server.journal.Change;
import crossword.server.journal.KeptRoom;
import crossword.server.journal.Results;
import crossword.server.web.HostSite;
import java.io.IOException;
import java.io.OutputStream;
import java.net.URI;
import java.net.http.HttpClient;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.SQLException;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class StoreTest {
  @TempDir Path folder;

  private Path fixture() throws IOException {
    return Files.write(folder.resolve("games.db"), Resources.bytes(StoreTest.class, "format-1.db"));
  }

  @Test
  void aFileOfTheFirstFormatOpensAndItsGameGoesOn() throws Exception {
    try (Store store = new Store(fixture(), Long.MAX_VALUE);
        VirtualServer server = new VirtualServer()) {
      store.takeKept().stream()
          .filter(room -> room.room().hosting() == null)
          .forEach(server.rooms::restore);
      List<ServerFrame> frames =
          server
              .join("'token':'" + Resources.text(StoreTest.class, "format-1.token").strip() + "'")
              .frames();

      assertThat(((ServerFrame.Lobby) frames.get(0)).players())
          .extracting(ServerFrame.Lobby.Seat::name, ServerFrame.Lobby.Seat::correct)
          .containsExactly(tuple("=Zoë", 1), tuple("Player 2", 0));
      assertThat(((ServerFrame.Board) frames.get(1)).cells())
          .extracting(row -> row.get(0))
          .containsExactly("C", "O", "");
      assertThat(frames).endsWith(ServerFrame.Prompt.guess(1, 4, null));
    }
  }

  @Test
  void namesAndGuessesStayTextInASpreadsheet() throws Exception {
    List<KeptRoom> rooms = Archive.read(fixture());

    assertThat(Spreadsheet.csv(Results.byPlayer(rooms))).contains(",'=Zoë,1,1,0,no,no");
    assertThat(Spreadsheet.csv(Results.byGuess(rooms)))
        .contains("1 down,It moos,COW,'@SUM(A1),wrong");
  }

  private static void assertRefusedUntouched(Path file, String reason) throws IOException {
    byte[] before = Files.readAllBytes(file);
    assertThatThrownBy(() -> new Store(file, 0))
        .isInstanceOf(IOException.class)
        .hasMessageContaining(reason);
    assertThat(file).hasBinaryContent(before);
  }

  private Path patched(int at, byte[] bytes) throws IOException {
    return Files.write(
        fixture(), ByteBuffer.wrap(Files.readAllBytes(fixture())).put(at, bytes).array());
  }

  @Test
  void aFileThatCannotBeTrustedIsLeftAsItIs() throws Exception {
    assertRefusedUntouched(patched(63, new byte[] {2}), "newer Crossword");
    assertRefusedUntouched(patched(68, new byte[4]), "not of crossword games");
    assertRefusedUntouched(patched(4096, new byte[8192]), "damaged");
    assertRefusedUntouched(
        Files.writeString(folder.resolve("list.csv"), "cat,It purrs\n"), "damaged");
    Store first = new Store(fixture(), 0);
    assertRefusedUntouched(folder.resolve("games.db"), "Another server");
    first.close();
  }

  @Test
  void aSeatInAStoredLobbyIsFreedIfNobodyComesBackForIt() {
    try (VirtualServer server = new VirtualServer()) {
      server.rooms.restore(
          new KeptRoom(
              new Change.RoomSaved(
                  1,
                  "ROOM",
                  2,
                  VirtualServer.PETS,
                  null,
                  List.of(new Change.Member("Ada", "hash", "127.0.0.1", false, 0, 1))),
              "",
              false,
              List.of()));

      server.network.advance(Duration.ofMinutes(1));

      assertThat(server.join("").heard()).containsExactly("PROMPT");
    }
  }

  @Test
  void aHostedRoomOfTheFirstFormatOpensWithItsDesk() throws Exception {
    Path file =
        Files.write(
            folder.resolve("host.db"), Resources.bytes(StoreTest.class, "format-1-hosted.db"));
    CompletableFuture<HostSite> site = new CompletableFuture<>();
    ConsoleLog log =
        new ConsoleLog(OutputStream.nullOutputStream(), OutputStream.nullOutputStream());
    try (RunningServer server =
        new RunningServer(
            new ServerOptions().bind("127.0.0.1").port(0).data(file),
            log,
            (assembly, kept) -> {
              site.complete(assembly.host(kept, file));
              return site.join();
            })) {
      site.join().open(server.port(), "127.0.0.1", null, Map.of());
      java.net.http.HttpRequest request =
          java.net.http.HttpRequest.newBuilder(
                  URI.create(site.join().joinAddress() + "api/host/state"))
              .header("authorization", "Bearer " + site.join().key())
              .build();

      assertThat(
              HttpClient.newHttpClient()
                  .send(request, java.net.http.HttpResponse.BodyHandlers.ofString())
                  .body())
          .contains(
              "\"language\":\"es\"",
              "\"answer\":\"COW\"",
              "\"phase\":\"playing\"",
              "\"name\":\"Red team\",\"correct\":1");
    }
  }

  @Test
  void aFullDiskIsNamedAndTakesNothingAway() throws Exception {
    Path path = fixture();
    try (SqliteFile file = SqliteFile.own(path, StoredForm.FORMAT)) {
      file.number("PRAGMA max_page_count = 1");
      SQLException full =
          catchThrowableOfType(
              SQLException.class,
              () ->
                  file.transaction(
                      () -> {
                        file.update("DELETE FROM turns");
                        file.update("INSERT INTO boards VALUES ('big', ?)", "x".repeat(100_000));
                      }));

      assertThat(file.explain(full)).hasMessageContaining("The disk is full");
    }
    assertThat(Archive.read(path).get(0).games().get(0).turns()).hasSize(3);
  }
}
