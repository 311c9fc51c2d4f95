package crossword.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import crossword.protocol.ClientFrame;
import crossword.protocol.ErrorCode;
import crossword.protocol.ServerFrame;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.net.InetAddress;
import java.net.Socket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.DriverManager;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Faults of the machine, met by the built jar. */
@org.junit.jupiter.api.condition.EnabledOnOs(org.junit.jupiter.api.condition.OS.LINUX)
@Tag("long")
class FaultsIT {
  @TempDir Path folder;

  /** Starts a server from a shell, with {@code before} run first and these options for Java. */
  private Program server(String before, String options, String words) throws IOException {
    return new Program(
        folder,
        List.of(
            "sh",
            "-c",
            before
                + " exec \"$0\" -XX:TieredStopAtLevel=1 "
                + options
                + " -jar \"$1\" "
                + words
                + " --port 0 --bind 127.0.0.1",
            Program.JAVA,
            Program.JAR));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {"serve|{\"type\":\"PING\"}|PONG", "wordgame serve|Ada|Welcome"})
  void withNoDescriptorsLeftClientsWaitAndAreServedLater(String command, String line, String answer)
      throws Exception {
    List<Socket> sockets = new ArrayList<>();
    try (Program server = server("ulimit -n 128;", "", command)) {
      for (int i = 0; i < 150; i++) {
        sockets.add(new Socket(InetAddress.getLoopbackAddress(), server.port()));
      }
      server.awaitErr("New clients must wait");
      assertThat(ask(sockets.get(0), line)).contains(answer);

      for (Socket early : sockets.subList(0, 149)) {
        early.close();
      }

      assertThat(ask(sockets.get(149), line)).contains(answer);
      assertThat(server.stop()).isZero();
      assertThat(server.err()).doesNotContain("\tat ");
    } finally {
      for (Socket socket : sockets) {
        socket.close();
      }
    }
  }

  private static String ask(Socket socket, String line) throws IOException {
    socket.setSoTimeout(20_000);
    socket.getOutputStream().write((line + "\n").getBytes(UTF_8));
    return new BufferedReader(new InputStreamReader(socket.getInputStream(), UTF_8)).readLine();
  }

  @Test
  void aDeletedDataFileIsNotCalledSavedAndNoTemporaryFileStays() throws Exception {
    Path temporary = Files.createDirectory(folder.resolve("tmp"));
    try (Program server = server("", "-Djava.io.tmpdir=tmp", "serve --data games.db");
        Wire ada = new Wire(server.port())) {
      ada.send(ClientFrame.Join.as("Ada", 2)).await(ServerFrame.Lobby.class);
      Files.delete(folder.resolve("games.db"));

      assertThat(server.stop()).isEqualTo(1);

      assertThat(ada.await(ServerFrame.Problem.class))
          .isEqualTo(ErrorCode.SHUTTING_DOWN.frame("The server is shutting down."));
      assertThat(server.err()).contains("games.db was deleted");
      assertThat(temporary).isEmptyDirectory();
    }
  }

  @Test
  void anUnusableTemporaryFolderIsNamed() throws Exception {
    try (Program server = server("", "-Djava.io.tmpdir=/dev/null/tmp", "serve --data games.db")) {
      assertThat(server.exit()).isEqualTo(1);
      // Netty says first that it has found another folder for itself.
      assertThat(server.err().lines())
          .hasSizeLessThan(3)
          .last()
          .asString()
          .contains("temporary folder /dev/null/tmp");
    }
  }

  @Test
  void aHostWhoseFirstWriteFailsSaysWhyAndStops() throws Exception {
    try (Program first = server("", "", "host --no-browser --data host.db")) {
      first.await("Games are kept");
      assertThat(first.stop()).isZero();
    }
    try (java.sql.Connection file =
            DriverManager.getConnection("jdbc:sqlite:" + folder.resolve("host.db"));
        Statement statement = file.createStatement()) {
      statement.executeUpdate(
          "CREATE TRIGGER full BEFORE INSERT ON documents BEGIN SELECT RAISE(FAIL, 'no space left'); END");
    }

    try (Program second = server("", "", "host --no-browser --data host.db")) {
      assertThat(second.exit()).isEqualTo(1);
      assertThat(second.err()).contains("no space left").doesNotContain("\tat ");
    }
  }
}
