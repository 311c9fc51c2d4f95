package crossword.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ScriptToolsIT {
  private static final Path CORE = Path.of("../crossword-testkit/scripts/core").toAbsolutePath();

  @TempDir Path folder;

  @Test
  @Tag("long")
  void aLaunchedServerIsGradedAndReported() throws Exception {
    Files.writeString(
        folder.resolve("bad.script"), "ada > {\"type\":\"PING\"}\nada < {\"type\":\"<b>\"}\n");
    try (Program run =
        Program.run(
            folder,
            "script",
            CORE + "/wrong-guess-passes-the-turn.script",
            "bad.script",
            CORE + "/clients/joins.script",
            "--junit",
            "out.xml",
            "--report",
            "out.html",
            "--launch",
            Program.IN_A_SHELL + " serve --bind 127.0.0.1 --port {port} --gamedata {gamedata}")) {
      assertThat(run.exit()).isEqualTo(1);
      assertThat(run.out()).contains("FAIL bad.script:2:", "1 passed, 1 failed, 1 skipped");
      assertThat(Files.readString(folder.resolve("out.xml")))
          .contains("tests=\"3\" failures=\"1\" errors=\"0\" skipped=\"1\"", "&lt;b&gt;");
      assertThat(Files.readString(folder.resolve("out.html")))
          .contains("failed here:", "| Listening on port");
    }
  }

  @Test
  @Tag("long")
  void theConsoleClientPassesTheClientScripts() throws Exception {
    try (Program run =
        Program.run(
            folder,
            "script",
            CORE.toString(),
            "--listen",
            "0",
            "--client",
            Program.IN_A_SHELL + " play 127.0.0.1:{port}")) {
      assertThat(run.exit()).as(run.out()).isZero();
      assertThat(run.out()).contains("7 passed, 0 failed");
    }
  }

  @Test
  void aRunOfNothingButSkipsFails() throws Exception {
    try (Program run = Program.run(folder, "script", CORE + "/clients")) {
      assertThat(run.exit()).isEqualTo(1);
      assertThat(run.err()).contains("Every script was skipped");
    }
  }

  @Test
  void thePythonPlayerFinishesAGameThroughATapThatSplitsEveryFrame() throws Exception {
    Program.assumeOnPath("python3");
    Path player = Path.of("../docs/player.py").toAbsolutePath();
    assertThat(Files.readAllLines(player)).filteredOn(line -> !line.isBlank()).hasSizeLessThan(40);
    Program.writePuzzle(folder, Program.PETS);
    try (Program server = Program.listening(folder, "serve");
        Program tap =
            Program.listening(
                folder, "tap " + server.address() + " --split 9 --record game.script");
        Program python =
            new Program(
                folder, List.of("python3", player.toString(), "127.0.0.1", "" + tap.port()))) {
      python.type("1", "across 1 dog", "across 7 cat", "across 1 cat", "down 1 cow");

      assertThat(python.exit()).as(python.err()).isZero();
      assertThat(python.out()).contains("There is no 7 across.", "Player 1: 2");
      tap.await("1 > read  9 bytes: {\"type\": ")
          .await("1 > frame {\"type\": \"JOIN\"}")
          .await("1 < frame {\"type\":\"SCORE\"")
          .await("1 closed")
          .stop();
    }
    try (Program replay = Program.run(folder, "script", "game.script", "--cuts")) {
      assertThat(replay.exit()).as(replay.out()).isZero();
      assertThat(replay.out()).containsPattern("PASS game.script \\(\\d{3} runs: all");
    }
  }
}
