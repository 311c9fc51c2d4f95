package crossword.arcade.tictactoe;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class SeatTest {
  private final List<String> sent = new ArrayList<>();
  private final List<String> screen = new ArrayList<>();
  private final Seat seat = new Seat(sent::add, screen::add);

  @Test
  void aRowAndAColumnWaitForAnOpponentAndForTheTurn() {
    Stream.of("ada", "1 1", "nonsense", "0,2").forEach(seat::type);
    seat.hear("Hello ada you are player 1");
    seat.hear(TicTacToe.NO_OPPONENT);
    seat.retry();
    seat.hear("Player 1 has chosen 1 1");
    assertThat(sent).containsExactly("join ada", "choose 1 1 1", "choose 1 1 1");

    seat.hear("Player 2 has chosen 0 0");

    assertThat(sent).endsWith("choose 1 0 2");
    assertThat(screen)
        .containsSequence("0  O |   |  ", "  ---+---+---", "1    | X |  ")
        .contains("Type a row and a column, such as 1 1, or quit.");
  }
}
