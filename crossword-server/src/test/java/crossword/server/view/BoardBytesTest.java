package crossword.server.view;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import crossword.protocol.FrameJson;
import crossword.puzzle.Boards;
import crossword.puzzle.Entry;
import crossword.puzzle.Puzzle;
import crossword.server.game.Game;
import crossword.server.game.Move;
import crossword.server.game.Outcome;
import org.junit.jupiter.api.Test;

class BoardBytesTest {
  @Test
  void theSplicedBoardIsTheOneThatJacksonWouldWrite() throws Exception {
    Puzzle puzzle = Boards.load("A title}\nNew York,\"Say \"\"}\"\"\"\ntoadéy,Q\ncat,Q\n").puzzle();
    Game game = Game.start(puzzle, 2);
    for (int i = 0; !game.over(); i++) {
      Entry entry = puzzle.entries().get(i % 3);
      Move move =
          i == 4
              ? new Move.Guess(entry.label(), entry.answer().text())
              : new Move.Hint(entry.label());
      game = game.play(game.seat(), move) instanceof Outcome.Played played ? played.next() : game;

      assertThat(BoardBytes.of(puzzle).encode(game))
          .asString(UTF_8)
          .isEqualTo(new String(FrameJson.write(GameFrames.board(game)), UTF_8));
    }
  }
}
