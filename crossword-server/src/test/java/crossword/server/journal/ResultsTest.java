package crossword.server.journal;

import static org.assertj.core.api.Assertions.assertThat;

import crossword.protocol.Direction;
import crossword.puzzle.Label;
import crossword.server.VirtualServer;
import crossword.server.game.Move;
import java.util.List;
import org.junit.jupiter.api.Test;

class ResultsTest {
  private static KeptRoom.KeptGame racer(int id, String name, boolean right, long at) {
    Move move = new Move.Guess(new Label(1, Direction.ACROSS), right ? "cat" : "dog");
    return new KeptRoom.KeptGame(
        new Change.GameSaved(id, 1, 1, VirtualServer.PETS, List.of(name), 0, 0),
        99L,
        List.of(new Change.TurnEnded(id, 1, 1, name, "guess", move, right, 1, at)));
  }

  @Test
  void aRaceHasOneWinnerThoughEveryoneHasAGameOfTheirOwn() {
    KeptRoom room =
        new KeptRoom(
            new Change.RoomSaved(1, "ROOM", 0, null, "{}", List.of()),
            "",
            false,
            List.of(
                racer(2, "Slow", true, 9),
                racer(3, "Quick", true, 5),
                racer(4, "Wrong", false, 1)));

    assertThat(Results.byPlayer(List.of(room)))
        .extracting(row -> row.get(6) + " " + row.get(10))
        .containsExactly("player winner", "Slow no", "Quick yes", "Wrong no");
  }
}
