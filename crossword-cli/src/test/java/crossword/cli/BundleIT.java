package crossword.cli;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import crossword.runtime.files.Folders;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@Tag("long")
class BundleIT {
  @TempDir static Path home;
  @TempDir Path folder;

  /** Runs the bundle's launcher where the PATH has no java. */
  private static Program launch(Path where, String words) throws IOException {
    String command =
        "PATH='%1$s/bin' JAVA_HOME= exec '%1$s/un packed/Crossword/crossword' ".formatted(home);
    return new Program(where, List.of("sh", "-c", command + words));
  }

  private static void inAShell(Path where, String command) throws Exception {
    try (Program shell = new Program(where, List.of("sh", "-c", command))) {
      assertThat(shell.exitWithin(Duration.ofMinutes(4))).as(shell.err()).isZero();
    }
  }

  @BeforeAll
  @Timeout(400)
  static void unpack() throws Exception {
    Program.assumeOnPath("unzip");
    inAShell(
        home,
        Program.IN_A_SHELL
            + " bundle -o b.zip && unzip -q b.zip -d 'un packed' && mkdir bin && ln -s $(command -v dirname) bin");
    inAShell(home, "'un packed/Crossword/crossword' --version");
  }

  @Test
  void theBundleReadsHostsAndPlaysWithNoOtherJava() throws Exception {
    Program.writePuzzle(folder, Program.PETS);
    try (Program server = launch(folder, "serve --bind 127.0.0.1 --port 0 --data games.db");
        Program host =
            launch(folder, "host gamedata/puzzle.csv --bind 127.0.0.1 --port 0 --no-browser");
        Program player = launch(folder, "play " + server.address() + " --players 1")) {
      player.type("1a cat", "1d cow");

      assertThat(player.exit()).isZero();
      assertThat(player.out()).contains("2 correct answers");
      host.await("Your private host page");
      server.awaitErr("The ssh host key's fingerprint");
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"wordgame serve", "tictactoe serve", "match3 serve", "tap 127.0.0.1:1"})
  void eachSmallServerListens(String words) throws Exception {
    try (Program server = launch(folder, words + " --bind 127.0.0.1 --port 0")) {
      assertThat(server.port()).isPositive();
    }
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "--help",
        "completion",
        "solve",
        "check old.csv --encoding x-MacCyrillic",
        "check western.csv --json",
        "export western.csv --language sv --word-bank -o out/sheet.html",
        "export western.csv -o out/puzzle.ipuz",
        "results --data games.db --guesses",
        "script ping.script",
        "course start out/mine --language python",
      })
  void aCommandSaysAndWritesWhatTheJarDoes(String words) throws Exception {
    List<String> outcomes = new ArrayList<>();
    for (boolean inTheZip : List.of(true, false)) {
      Files.createDirectories(folder.resolve("out"));
      Files.writeString(
          folder.resolve("old.csv"),
          "кот,Он мурлычет\nкит,Он плавает\n",
          Charset.forName("x-MacCyrillic"));
      Files.writeString(
          folder.resolve("western.csv"),
          "åra,Man ror med den\nzebra,Randigt djur\närta,Grön kula\n",
          ISO_8859_1);
      Files.writeString(
          folder.resolve("ping.script"), "ada > {\"type\":\"PING\"}\nada < {\"type\":\"PONG\"}\n");
      Files.write(
          folder.resolve("games.db"),
          Files.readAllBytes(
              Path.of(
                  "../crossword-server/src/test/resources/crossword/server/store/format-2.db")));
      try (Program run = inTheZip ? launch(folder, words) : Program.run(folder, words.split(" "))) {
        assertThat(run.exit()).as(run.err()).isZero();
        outcomes.add(run.out() + run.err() + textsIn(folder.resolve("out")));
      }
      Folders.delete(folder.resolve("out"));
    }
    assertThat(outcomes.get(0)).isEqualTo(outcomes.get(1));
  }

  private static String textsIn(Path written) throws IOException {
    StringBuilder texts = new StringBuilder();
    try (Stream<Path> files = Files.walk(written)) {
      for (Path file : files.filter(Files::isRegularFile).sorted().toList()) {
        texts.append(file).append(Files.readString(file));
      }
    }
    return texts.toString();
  }

  @Test
  void theClassArchiveIsUsedAndIsMadeAgainAfterAMove() throws Exception {
    String usesArchive =
        "JDK_JAVA_OPTIONS=-Xlog:class+load '%s/Crossword/crossword' check -h | grep 'cli.CheckCommand source: shared'";
    inAShell(
        folder, "unzip -q '" + home + "/b.zip' -d first && first/Crossword/crossword --version");
    inAShell(folder, usesArchive.formatted("first"));
    inAShell(folder, "mv first moved && moved/Crossword/crossword --version >said 2>&1");

    assertThat(folder.resolve("said")).content().matches("crossword \\S+\\R");
    inAShell(folder, usesArchive.formatted("moved"));
  }

  @Test
  void aFolderWithNoJmodsIsNamed() throws Exception {
    try (Program bundle = Program.run(folder, "bundle", "--jmods", "nowhere")) {
      assertThat(bundle.exit()).isOne();
      assertThat(bundle.err()).contains("There is no java.base.jmod in nowhere.");
    }
  }
}
