package crossword.classroom;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import crossword.runtime.files.Resources;
import java.io.IOException;
import java.net.InetAddress;
import java.net.Socket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class PrivacyTest {

  @TempDir Path folder;

  private List<Path> filesWith(String text) throws IOException {
    List<Path> found = new ArrayList<>();
    try (Stream<Path> files = Files.list(folder)) {
      for (Path file : files.toList()) {
        if (new String(Files.readAllBytes(file), ISO_8859_1).contains(text)) {
          found.add(file.getFileName());
        }
      }
    }
    return found;
  }

  @Test
  void whenADeletionIsAnsweredNoFileHoldsTheNames() throws IOException {
    try (RunningClassroom host = new RunningClassroom(folder.resolve("host.db"))) {
      host.post("pick?value=space.csv", "");
      host.join("Bartholomew").close();
      String id = host.post("start", "").at("/room/classId").asText();
      assertThat(filesWith("Bartholomew")).isNotEmpty();

      host.post("delete-class?value=" + id, "");

      assertThat(filesWith("Bartholomew")).isEmpty();
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"format-1-three-rounds.db", "format-2-hosted.db"})
  void norDoesTheCopyOfAnOlderFormat(String fixture) throws IOException {
    Path data = Files.write(folder.resolve("host.db"), Resources.bytes(PrivacyTest.class, fixture));
    try (RunningClassroom host = new RunningClassroom(data)) {
      List<String> names = host.get("round").get("pupils").findValuesAsText("name");
      String stored = "\"" + names.get(0) + "\"";
      assertThat(filesWith(stored)).anyMatch(file -> file.toString().contains("format"));

      for (String id : Set.copyOf(host.get("rounds").findValuesAsText("classId"))) {
        host.post("delete-class?value=" + id, "");
      }

      assertThat(filesWith(stored)).isEmpty();
    }
  }

  @ParameterizedTest
  @CsvSource({
    "/api/projector, 192.168.1.5:3456, 200",
    "/api/projector, '[::1]:3456', 200",
    "/api/projector, localhost, 200",
    "/api/projector, teachers-laptop:3456, 200",
    "/api/projector, Laptop.local., 200",
    "/api/projector, quiz.school.example:3456, 200",
    "/api/projector, rebound.example:3456, 421",
    "/api/projector, localhost.rebound.example, 421",
    "/ws, rebound.example, 421"
  })
  void aNameThatAnotherSiteCouldOwnIsNotAnswered(String path, String name, int status)
      throws IOException {
    try (RunningClassroom host = new RunningClassroom(folder.resolve("host.db"));
        Socket browser = new Socket(InetAddress.getLoopbackAddress(), host.classroom.port())) {
      host.post("address?value=quiz.school.example", "");

      browser
          .getOutputStream()
          .write(("GET " + path + " HTTP/1.1\r\nHost: " + name + "\r\n\r\n").getBytes(UTF_8));

      String reply = new String(browser.getInputStream().readAllBytes(), UTF_8);
      assertThat(reply).startsWith("HTTP/1.1 " + status);
      assertThat(reply.contains("--advertise ")).isEqualTo(status == 421);
    }
  }
}
