package crossword.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ArcadeIT {
  @TempDir Path folder;

  @Test
  void theBotWinsAGame() throws Exception {
    Files.copy(
        Path.of("../crossword-arcade/scripts/match3/tiny.json"), folder.resolve("tiny.json"));
    try (Program server =
            Program.listening(folder, "match3 serve tiny.json --delay 0.1 --data contest.db");
        Program bot = Program.run(folder, "match3", "bot", "127.0.0.1", "" + server.port())) {
      assertThat(bot.exit()).as(bot.out()).isZero();
      assertThat(bot.out()).contains("Move 1:", "Bye: game completed");
      assertThat(server.err()).isEmpty();
    }
  }

  @Test
  void twoClientsPlayTicTacToe() throws Exception {
    try (Program server = Program.listening(folder, "tictactoe serve");
        Program ada = Program.run(folder, "tictactoe", "play", server.address(), "--name", "ada");
        Program bob = Program.run(folder, "tictactoe", "play", server.address())) {
      ada.type("0 0", "0 1", "0 2").await("you are player 1");
      bob.type("join bob", "0 0", "1 0", "1 1");

      assertThat(List.of(ada.exit(), bob.exit())).containsOnly(0);
      assertThat(bob.out())
          .contains("Position 0 0 is taken, try again", "0  X | X | X")
          .endsWith("Player 1 WINS!!!\n");
    }
  }
}
