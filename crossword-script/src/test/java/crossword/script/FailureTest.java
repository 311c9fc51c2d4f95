package crossword.script;

import static crossword.script.Scripts.failure;
import static java.util.concurrent.TimeUnit.SECONDS;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import crossword.script.live.Launched;
import crossword.script.live.ShellCommand;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Semaphore;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A failure teaches. */
class FailureTest {
  private static final Conversations ECHO = Conversations.with(Scripts::echo);
  @TempDir Path folder;

  @Test
  void itShowsThePurposeTheStepsTheBytesAndTheFirstWrongOne() throws IOException {
    assertThat(failure(ECHO, folder, "\uFEFF# It echoes.\r||ada > héllo|wait 2s|ada < hélp"))
        .isEqualTo(
            """
            a.script:5: ada got something else.
            expected: hélp
              actual: héllo
                         ^
             differs: at byte 5
            The script checks:
              It echoes.
            The last steps, and what really passed:
               3  ada > héllo
                       0 ms  ada > (connected)
                       0 ms  ada > 7 bytes: héllo\\n
               4  wait 2s
                       0 ms  ada < 7 bytes: héllo\\n
               5  ada < hélp""");
  }

  @Test
  void theMarkStandsUnderTheWrongValueInJsonAndTheWrongByteInHex() throws IOException {
    assertThat(failure(ECHO, folder, "ada > {\"a\": [1, {\"b\": 2}]}|ada < {\"a\":[1,{\"b\":3}]}"))
        .contains(
            """
              actual: {"a": [1, {"b": 2}]}
                                      ^
             differs: a[1].b is >>2<<, not 3
            """);
    assertThat(failure(ECHO, folder, "ada hex 20 02 01 05|ada <hex 20 02 ?? 00"))
        .contains(
            """
            expected: 20 02 ?? 00
              actual: 20 02 01 05
                               ^
            """);
  }

  @Test
  void aWrongByteFarIntoAMessageIsStillShown() throws IOException {
    List<String> lines =
        failure(ECHO, folder, "ada > ${x*5000}Y|ada < ${x*5000}Z").lines().toList();
    assertThat(lines.get(3).indexOf('^'))
        .isEqualTo(lines.get(2).indexOf('Y'))
        .isEqualTo(lines.get(1).indexOf('Z'))
        .isLessThan(80);
  }

  @Test
  void aStallAndHalfAMessageReadDifferently() throws IOException {
    assertThat(failure(ECHO, folder, "ada < hi"))
        .contains("actual: nothing, after 0 ms of virtual time, with no timer left");
    assertThat(failure(ECHO, folder, "ada raw hi|ada < hi"))
        .contains("actual: 2 bytes of a message that did not end: hi");
  }

  @Test
  void aSearchInVainListsWhatItSkipped() throws IOException {
    assertThat(
            failure(
                ECHO,
                folder,
                "ada > {\"is\":\"a\",\"n\":1}|ada > {\"is\":\"b\"}|ada < ... {\"is\":\"a\",\"n\":2}"))
        .contains(
            """
             skipped: {"is":"a","n":1}
                      (n is >>1<<, not 2)
             skipped: {"is":"b"}
                then: nothing, after 0 ms of virtual time, with no timer left
            """);
  }

  @Test
  @DisabledOnOs(OS.WINDOWS)
  void aLaunchedProgramsLastWordsAndStatusAreShown() throws IOException {
    assertThat(
            failure(
                Conversations.launch(
                    "printf 'Traceback\\n\\033[2Jno luck\\n' >&2; exit 3 # {port}"),
                folder,
                "ada quiet"))
        .contains(
            "the server ended before it listened",
            "The server ended with status 3, and printed:\n  | Traceback\n  | \\x1b[2Jno luck");
  }

  @Test
  @EnabledOnOs(OS.LINUX)
  void whatAProgramLeftInTheBackgroundIsEndedToo() throws Exception {
    Semaphore printed = new Semaphore(0);
    long orphan;
    try (Launched program =
        new Launched(
            new ShellCommand("(setsid sleep 60 & echo $! > pid); echo started", folder),
            printed::release)) {
      assertThat(printed.tryAcquire(20, SECONDS)).isTrue();
      assertThat(program.report("It")).contains("  | started");
      orphan = Long.parseLong(Files.readString(folder.resolve("pid")).strip());
      assertThat(ProcessHandle.of(orphan).flatMap(process -> process.info().command())).isPresent();
    }
    assertThat(ProcessHandle.of(orphan).flatMap(process -> process.info().command())).isEmpty();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '@',
      quoteCharacter = '`',
      value = {
        "ada hex 1 2|ada quiet @ :1: \"1\" is not hex",
        "ada quiet|ada <hex GG @ :2: \"GG\" is not hex",
        "ada hex 01 ??|ada quiet @ :1: ?? stands for any byte",
        "ada never sees @ :1: Cannot read",
        "ada 0 times < hi @ :1: \"0 times\" expects nothing",
        "ada resets @ :1: The script expects nothing",
        "ada uses length|ada quiet @ :1: There is only one framing",
        "option rooms 2|ada quiet @ are for the crossword's own ScriptRunner"
      })
  void aMistakeInTheScriptIsNamedWithItsLine(String script, String words) throws IOException {
    assertThat(failure(ECHO, folder, script)).contains(words);
  }

  @Test
  void theReportDrawsEachConversationMarksTheFailureAndKeepsTextAsText() throws IOException {
    Path page = folder.resolve("report.html");
    Conversations.report(
        List.of(
            Scripts.run(ECHO, folder, "ada > one|ada < one"),
            Scripts.run(ECHO, folder, "# <img>|bob > <script>|bob < two")),
        page);
    assertThat(Files.readString(page))
        .contains(
            "1 passed, 1 failed",
            "class=\"arrow to-server\" style=\"--at:0\">&lt;script&gt;\\n",
            "class=\"arrow to-client\" style=\"--at:0\">one\\n")
        .containsOnlyOnce("failed here:</b> bob &lt; two")
        .doesNotContain("<script", "<img", "<link", "http");
  }

  @Test
  void junitTestsFailWithTheSameWords() throws Throwable {
    Files.writeString(folder.resolve("good.script"), "ada > hi\nada < hi");
    Files.writeString(folder.resolve("wrong.script"), "ada > hi\nada < ho");
    List<DynamicTest> tests = ECHO.tests(folder).toList();
    tests.get(0).getExecutable().execute();
    assertThatThrownBy(tests.get(1).getExecutable()::execute)
        .hasMessageContaining("wrong.script:2: ada got something else.");
  }
}
