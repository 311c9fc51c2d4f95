package crossword.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

@Tag("long")
class BundleIT {
  @TempDir Path folder;

  /** Runs the bundle's launcher where the PATH has no java. */
  private Program launch(String words) throws IOException {
    String command = "PATH=$PWD/bin JAVA_HOME= exec 'un packed/Crossword/crossword' " + words;
    return new Program(folder, List.of("sh", "-c", command));
  }

  @Test
  @Timeout(400)
  void theBundleReadsHostsAndPlaysWithNoOtherJava() throws Exception {
    Program.assumeOnPath("unzip");
    String unpack =
        " bundle -o b.zip && unzip -q b.zip -d 'un packed' && mkdir bin && ln -s $(command -v dirname) bin";
    try (Program bundle = new Program(folder, List.of("sh", "-c", Program.IN_A_SHELL + unpack))) {
      assertThat(bundle.exitWithin(Duration.ofMinutes(4))).as(bundle.err()).isZero();
    }
    Program.writePuzzle(folder, Program.PETS);
    Files.writeString(
        folder.resolve("old.csv"),
        "кот,Он мурлычет\nкит,Он плавает\n",
        Charset.forName("x-MacCyrillic"));

    try (Program check = launch("check old.csv --encoding x-MacCyrillic");
        Program server = launch("serve --bind 127.0.0.1 --port 0 --data games.db");
        Program host = launch("host gamedata/puzzle.csv --bind 127.0.0.1 --port 0 --no-browser");
        Program player = launch("play " + server.address() + " --players 1")) {
      player.type("1a cat", "1d cow");

      assertThat(List.of(check.exit(), player.exit())).containsOnly(0);
      assertThat(check.out()).contains("К");
      assertThat(player.out()).contains("2 correct answers");
      host.await("Your private host page");
    }
  }

  @Test
  void aFolderWithNoJmodsIsNamed() throws Exception {
    try (Program bundle = Program.run(folder, "bundle", "--jmods", "nowhere")) {
      assertThat(bundle.exit()).isOne();
      assertThat(bundle.err()).contains("There is no java.base.jmod in nowhere.");
    }
  }
}
