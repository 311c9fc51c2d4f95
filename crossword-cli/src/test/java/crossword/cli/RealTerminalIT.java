package crossword.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** The built jar on a pseudo-terminal, whose reads block as those of a virtual one do not. */
@EnabledOnOs(OS.LINUX)
class RealTerminalIT {
  @TempDir Path folder;

  @BeforeEach
  void writePuzzle() throws IOException {
    Program.assumeOnPath("script");
    Program.writePuzzle(folder, Program.PETS);
  }

  private Program onATerminal(String words) throws IOException {
    String command = Program.IN_A_SHELL + " " + words;
    return new Program(
        folder, List.of("env", "TERM=xterm", "script", "-qec", command, "/dev/null"));
  }

  @Test
  void theScoreComesWithNoFurtherKey() throws Exception {
    try (Program server = Program.listening(folder, "serve");
        Program ada = onATerminal("play " + server.address() + " --screen --players 1")) {
      ada.await("Your turn").type("\13").await("Ctrl-Z").type("cat").await("That is correct!");
      // The cursor moves on to 1 down with the BOARD, which comes after the verdict.
      ada.await("> c__").type("ow").await("2 correct answers.").await("Play again?").type("n");

      assertThat(ada.exit()).isZero();
    }
  }

  @Test
  void solvingAloneTakesOneWindowAndEndsWithTheTime() throws Exception {
    try (Program alone = onATerminal("solve gamedata/puzzle.csv")) {
      alone.await("It purrs");
      try (Program second = onATerminal("solve gamedata/puzzle.csv")) {
        assertThat(second.exit()).isOne();
        assertThat(second.out()).contains("open in another window");
      }
      alone.type("cat\tcow");

      alone.await("solved");
      assertThat(alone.exit()).isZero();
      assertThat(alone.out()).containsPattern("solved.* \\d+:\\d\\d");
    }
  }
}
