package crossword.testkit;

import static org.assertj.core.api.Assertions.assertThat;

import crossword.protocol.Framing;
import crossword.server.CrosswordServer;
import crossword.server.ServerOptions;
import java.io.File;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ScriptRunnerTest {
  @TempDir Path folder;

  private ScriptResult run(ScriptRunner runner, String script) throws Exception {
    return runner.run(
        Files.writeString(
            folder.resolve("a.script"), script.replace('\'', '"').replace("|", "\r\n")));
  }

  private String failure(ScriptRunner runner, String script) throws Exception {
    ScriptResult result = run(runner, script);
    assertThat(result.status()).isEqualTo(ScriptResult.Status.FAILED);
    return result.detail().replace(folder + File.separator, "").replace('"', '\'');
  }

  @Test
  void aFailureGivesFileLineExpectedActualAndTheField() throws Exception {
    assertThat(
            failure(
                ScriptRunner.embedded(),
                "\uFEFF# Wrong.|ada > {'type':'JOIN'}|ada < {'type':'PROMPT','max':4}"))
        .startsWith(
            """
        a.script:3: ada got something else.
        expected: {'type':'PROMPT','max':4}
          actual: {'type':'PROMPT','ask':'players','min':1,'max':3}
                                                                 ^
         differs: max is >>3<<, not 4""");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '#',
      quoteCharacter = '`',
      value = {
        "ada > {'type':'JOIN'} # :1: The script expects nothing",
        "ada sings|ada quiet # :1: Cannot read",
        "ada quiet|ada < {'type': # :2: That is not JSON",
        "ada < LOBBY # :1: A frame is expected as a JSON object",
        "puzzle gone.csv|ada quiet # :1: There is no file",
        "wait soon|ada quiet # :1: 'soon' is not a time",
        "option colour red|ada quiet # There is no option colour",
        "option rooms many|ada quiet # takes a whole number",
        "ada uses pigeons|ada quiet # There is no framing 'pigeons'",
        "game chess|ada quiet # There is no game",
        "ada quiet|option rooms 2 # :2: 'option' must come before",
        "ada > ${token}|ada quiet # :1: Nothing has been captured as token",
        "ada < {'type':'PONG'} # actual: nothing",
        "ada > {'type':'PING'}|ada quiet # actual: {'type':'PONG'}",
        "ada closed # it is still open",
        "ada > {'type':'PING'}|ada < {'token':'?{t}'} # token is absent",
        "ada > {'type':'LEAVE'}|ada < ... {} # actual: the end of the connection",
        "ada > {'type':'JOIN','players':1}|ada < ... {'type':'LOBBY','players':[{'player':2}]} # players[0].player is >>1<<, not 2"
      })
  void whatCannotBeRightFails(String script, String message) throws Exception {
    assertThat(failure(ScriptRunner.embedded(), script)).contains(message);
  }

  @Test
  void aLiveServerRunsWhatItCanAndSkipsTheRest() throws Exception {
    try (CrosswordServer server =
        CrosswordServer.start(
            new ServerOptions()
                .bind("127.0.0.1")
                .port(0)
                .output(OutputStream.nullOutputStream(), OutputStream.nullOutputStream()))) {
      ScriptRunner runner =
          ScriptRunner.connect("127.0.0.1", server.port()).framing(Framing.WEBSOCKET);

      assertThat(
              run(runner, "ada part 9 {'type':'PING'}|ada quiet|ada rest|ada < {'type':'PONG'}")
                  .status())
          .isEqualTo(ScriptResult.Status.PASSED);
      assertThat(run(runner, "wait 2min|ada quiet").status())
          .isEqualTo(ScriptResult.Status.SKIPPED);
      assertThat(run(runner, "option rooms 2|ada quiet").status())
          .isEqualTo(ScriptResult.Status.SKIPPED);
      assertThat(failure(runner.framing(Framing.LINES).timeout(Duration.ofMillis(100)), "ada < {}"))
          .contains("actual: nothing");
    }
  }

  @Test
  void aProgramThatDoesNotStartIsQuoted() throws Exception {
    assertThat(failure(ScriptRunner.launch("echo no luck on {port}"), "ada quiet"))
        .contains("Cannot connect", "| no luck on");
  }
}
