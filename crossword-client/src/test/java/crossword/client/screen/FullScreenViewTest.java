package crossword.client.screen;

import static org.assertj.core.api.Assertions.assertThat;

import crossword.client.console.BoardPicture;
import crossword.client.console.Event;
import crossword.client.console.LineByLineView;
import crossword.protocol.ClientFrame;
import crossword.protocol.Direction;
import crossword.protocol.ServerFrame;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class FullScreenViewTest {
  static final ServerFrame.Prompt OWN_TURN = ServerFrame.Prompt.guess(1, 1, null);

  static ServerFrame.Lobby lobby(String mode, Integer round) {
    List<ServerFrame.Lobby.Seat> seats =
        List.of(
            new ServerFrame.Lobby.Seat(1, "Ada", true, 0, null, null, null),
            new ServerFrame.Lobby.Seat(2, "Bob", true, 0, null, null, null));
    return new ServerFrame.Lobby(
        "ROOM",
        1,
        "t",
        mode == null ? 2 : null,
        seats,
        null,
        mode,
        null,
        round,
        null,
        null,
        null,
        null);
  }

  /** CAT across and COW down, with CAT solved by this seat, or by none. */
  static ServerFrame.Board pets(Integer solver) {
    return new ServerFrame.Board(
        null,
        null,
        null,
        3,
        3,
        List.of(
            solver == null ? List.of("", "", "") : List.of("C", "A", "T"),
            Arrays.asList("", null, null),
            Arrays.asList("", null, null)),
        List.of(
            new ServerFrame.Board.Clue(
                1, Direction.ACROSS, 0, 0, 3, "It purrs", null, solver, null, null, null),
            new ServerFrame.Board.Clue(
                1, Direction.DOWN, 0, 0, 3, "It moos\033[2J", null, null, null, null, null)),
        null,
        null,
        null,
        null);
  }

  /** A full grid with an entry on each row, whose last row is all Z. */
  private static ServerFrame.Board square(int side) {
    return new ServerFrame.Board(
        null,
        null,
        null,
        side,
        side,
        IntStream.range(0, side)
            .mapToObj(row -> Collections.nCopies(side, row == side - 1 ? "Z" : ""))
            .toList(),
        IntStream.range(0, side)
            .mapToObj(
                row ->
                    new ServerFrame.Board.Clue(
                        row + 1,
                        Direction.ACROSS,
                        row,
                        0,
                        side,
                        "Long ".repeat(25) + "end",
                        null,
                        null,
                        null,
                        null,
                        null))
            .toList(),
        null,
        null,
        null,
        null);
  }

  private static ServerFrame.Result guessed(int seat, String answer, boolean correct) {
    return new ServerFrame.Result(seat, 1, Direction.ACROSS, 1, answer, correct, null, null, null);
  }

  @Test
  void aSmallGridHasRuledSquaresWithTheirNumbersAndShowsWhatIsTyped() throws Exception {
    try (VirtualScreen screen = new VirtualScreen(80, 24, true)) {
      screen.show(lobby(null, null), pets(null), OWN_TURN).type("cq\177a");

      assertThat(screen.rows().subList(0, 10))
          .containsExactly(
              " Your turn",
              " Ada 0   Bob 0",
              "",
              "┌1──┬───┬───┐  Across",
              "│ c │ a │ · │    1 It purrs",
              "├───┼───┴───┘  Down",
              "│ · │            1 It moos\uFFFD[2J",
              "├───┤",
              "│ · │",
              "└───┘");
      assertThat(screen.rows()).contains("1 across: It purrs (3)").endsWith("> ca_");
    }
  }

  @Test
  void solvedSquaresHaveTheirSolversColourUnlessColourIsOff() throws Exception {
    try (VirtualScreen coloured = new VirtualScreen(80, 24, true);
        VirtualScreen plain = new VirtualScreen(80, 24, false)) {
      coloured.show(lobby(null, null), pets(2));
      plain.show(lobby(null, null), pets(2));

      assertThat(coloured.backgroundOf("T │"))
          .isEqualTo(coloured.backgroundOf("Bob"))
          .isNotEqualTo(coloured.backgroundOf("Ada"));
      assertThat(plain.backgroundOf("T │")).isEqualTo(-1);
      assertThat(plain.text()).isEqualTo(coloured.text());
    }
  }

  @Test
  void fifteenByFifteenFitsEightyByTwentyFourWithNumbersQuestionsAndNews() throws Exception {
    try (VirtualScreen screen = new VirtualScreen(80, 24, true)) {
      screen.show(
          lobby(null, null),
          square(15),
          guessed(1, "one", false),
          guessed(2, "two", false),
          guessed(1, "three", false));

      assertThat(screen.rows().get(16)).startsWith("¹⁵Z" + "  Z".repeat(14)).contains("14 Long");
      assertThat(screen.text())
          .contains(
              "Long end (15)", "Bob guessed \"two\" for 1 across. That is incorrect.", "\"three\"");

      screen.resize(120, 40);
      assertThat(screen.text()).contains("├15─┼", "│ Z │").doesNotContain("¹");
    }
  }

  @Test
  void theNewsFillsTheEmptyRowsWithTheLatestGuesses() throws Exception {
    try (VirtualScreen screen = new VirtualScreen(80, 24, true)) {
      screen.show(lobby(null, null), pets(null));
      IntStream.rangeClosed(1, 30).forEach(i -> screen.show(guessed(2, "try " + i, false)));

      assertThat(screen.rows())
          .filteredOn(row -> row.contains("guessed"))
          .hasSize(8)
          .last()
          .asString()
          .contains("try 30");
    }
  }

  @Test
  void aLargeGridScrollsToTheCursorAndNoSizeOfTerminalBreaksTheScreen() throws Exception {
    try (VirtualScreen screen = new VirtualScreen(80, 24, true)) {
      screen.show(lobby(null, null), square(40), OWN_TURN);
      assertThat(screen.text()).contains("↓", "→").doesNotContain("Z");

      assertThat(screen.type("40a\r").text()).contains("Z Z Z", "↑", "40 across");
      screen.type("4");
      for (int side = 5; side < 60; side += 3) {
        screen.resize(side, 65 - side);
        assertThat(screen.lastRow()).endsWith(": 4");
      }
    }
  }

  @Test
  void aWholeMoveMayBeTypedAndADraftWaitsForItsTurn() throws Exception {
    try (VirtualScreen screen = new VirtualScreen(80, 24, true)) {
      screen
          .show(lobby(null, null), pets(null), ServerFrame.Prompt.guess(2, 1, 30))
          .type("1d cow\r");
      screen.pass(12).type("\t\t");
      assertThat(screen.sent).isEmpty();
      assertThat(screen.rows()).contains(" Bob's turn   18 s left").endsWith("> cow");

      screen.show(ServerFrame.Prompt.guess(1, 2, null)).type("\r\r");
      screen.show(ServerFrame.Prompt.guess(1, 3, null)).type("\033[C?\r");
      assertThat(screen.sent)
          .containsExactly(
              new ClientFrame.Guess(Direction.DOWN, 1, "cow", 2, null),
              new ClientFrame.Hint(Direction.ACROSS, 1, 3, null));
    }
  }

  @Test
  void aGuessThatALostConnectionSwallowedComesBackToTheLine() throws Exception {
    try (VirtualScreen screen = new VirtualScreen(80, 24, true)) {
      screen.show(lobby(null, null), pets(null), OWN_TURN).type("cat\r");
      screen.view.connectionLost("Lost.");

      assertThat(screen.rows()).contains("Lost.").endsWith("> cat");
    }
  }

  @Test
  void inTogetherATeammatesAnswerDoesNotSendHalfAWordToTheNextEntry() throws Exception {
    try (VirtualScreen screen = new VirtualScreen(80, 24, true)) {
      screen.show(lobby("together", 3), pets(null), OWN_TURN).type("ca");
      screen
          .show(
              guessed(2, "cat", true),
              pets(2),
              OWN_TURN,
              new ServerFrame.Standings(2, 5, List.of(), null, null, 3, 90, null))
          .type("t\rcow\r");

      assertThat(screen.rows().get(0)).isEqualTo(" Solve together   1:30  Place 2 of 5, points 3");
      assertThat(screen.sent)
          .containsExactly(new ClientFrame.Guess(Direction.DOWN, 1, "cow", 1, 3));
    }
  }

  @Test
  void theScoreGivesTheTerminalBackWithTheSolvedGrid() throws Exception {
    try (VirtualScreen screen = new VirtualScreen(80, 24, true)) {
      screen.show(
          lobby(null, null),
          pets(2),
          new ServerFrame.Score(
              List.of(new ServerFrame.Score.Line(2, "Bob", 1, null)), List.of(2), null));

      assertThat(screen.rows())
          .containsSubsequence("¹C  A  T", "Final Score", "Bob is the winner.")
          .noneMatch(row -> row.contains("Ctrl-C") || row.contains("It purrs"));
    }
  }

  @Test
  void aClosedWindowIsNotTakenForLeavingOnTheScreenOrAtAQuestion() throws Exception {
    try (VirtualScreen screen = new VirtualScreen(80, 24, true);
        VirtualScreen plain = new VirtualScreen(80, 24, true)) {
      screen.show(lobby(null, null), pets(null));
      plain.console.ask("Play again? ", typed -> {});
      assertThat(plain.press("\4")).isEqualTo(new Event.Quit());
      plain.console.ask("Play again? ", typed -> {});
      assertThat(plain.press("y\r")).isInstanceOf(Event.Task.class);
      plain.console.ask("Play again? ", typed -> {});

      assertThat(List.of(screen.hangUp(), plain.hangUp())).containsOnly(new Event.TerminalGone());
    }
  }

  @Test
  void aRightToLeftBoardIsMirroredAndShowsItsCirclesAndLetterCounts() throws Exception {
    ServerFrame.Board board =
        new ServerFrame.Board(
            null,
            null,
            null,
            3,
            2,
            List.of(List.of("א", "ב", ""), Arrays.asList("", null, null)),
            List.of(
                new ServerFrame.Board.Clue(
                    1, Direction.ACROSS, 0, 0, 3, "Q", null, null, null, 4, null)),
            true,
            List.of(List.of(0, 1)),
            null,
            null);
    try (VirtualScreen screen = new VirtualScreen(80, 24, true)) {
      assertThat(screen.show(board).text())
          .contains("┌───┬───┬1──┐", "│ · │ ב*│ א │", "Q (4 letters in 3 squares)");
    }
    assertThat(BoardPicture.grid(board)).containsExactly("  _   ב* 1א", "          _");
  }

  @Test
  void plainPlayKeepsLinesThatWereTypedAhead() throws Exception {
    try (VirtualScreen screen = new VirtualScreen(80, 24, true)) {
      LineByLineView plain = new LineByLineView(screen.console, screen.sent::add);
      plain.tell(lobby(null, null));
      plain.showBoard(pets(null));
      screen.typeAhead("1a one\ra\r1\rtwo\r1d three\r");

      for (int turn = 1; turn <= 3; turn++) {
        plain.startTurn(ServerFrame.Prompt.guess(1, turn, null));
        while (screen.sent.size() < turn) {
          ((Event.Task) screen.press("")).work().run();
        }
      }

      assertThat(screen.sent).extracting("answer").containsExactly("one", "two", "three");
    }
  }

  @Test
  void plainPlayPointsToTheScreenOnceIfTheBoardWraps() throws Exception {
    try (VirtualScreen screen = new VirtualScreen(90, 200, true)) {
      LineByLineView plain = new LineByLineView(screen.console, frame -> {});
      plain.showBoard(square(22));
      assertThat(screen.text()).doesNotContain("--screen");

      plain.showBoard(square(23));
      plain.showBoard(square(23));
      assertThat(screen.text())
          .containsOnlyOnce("This board needs 91 columns")
          .contains("--screen");
    }
  }
}
