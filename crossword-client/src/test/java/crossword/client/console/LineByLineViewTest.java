package crossword.client.console;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.concurrent.TimeUnit.SECONDS;
import static org.assertj.core.api.Assertions.assertThat;

import crossword.client.session.VirtualClient;
import crossword.protocol.ClientFrame;
import crossword.protocol.Direction;
import crossword.protocol.ServerFrame;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class LineByLineViewTest {
  private static final String DIRECTION =
      "Would you like to answer a question across (a) or down (d)? ";

  private final ByteArrayOutputStream out = new ByteArrayOutputStream();
  private final BlockingQueue<Event> events = new LinkedBlockingQueue<>();
  private final List<ClientFrame> sent = new ArrayList<>();
  private Console console;
  private LineByLineView handler;

  static ServerFrame.Board board(Integer acrossSolvedBy, String corner) {
    return new ServerFrame.Board(
        null,
        null,
        null,
        3,
        2,
        List.of(List.of(corner, "", ""), Arrays.asList("", null, null)),
        List.of(
            new ServerFrame.Board.Clue(
                1, Direction.ACROSS, 0, 0, 3, "Purrs", null, acrossSolvedBy, null, null, null),
            new ServerFrame.Board.Clue(
                1, Direction.DOWN, 0, 0, 2, "Firm\033[2J", "1,1", null, null, null, null)),
        null,
        null,
        null,
        null);
  }

  @Test
  void inAHostedRoundOnlyTheStandingsNameTheWinner() {
    start("");
    show(
        new ServerFrame.Lobby(
            "ROOM",
            1,
            "t",
            null,
            lobby(1, 1, "Ada").players(),
            null,
            "race",
            null,
            null,
            null,
            null,
            null,
            null));
    show(
        new ServerFrame.Score(
            List.of(new ServerFrame.Score.Line(1, "Ada", 1, null)), List.of(1), true));
    ServerFrame.Standings over =
        new ServerFrame.Standings(2, 2, List.of(), true, List.of("Bob"), null, null, null);
    show(over);
    show(over);

    assertThat(out.toString(UTF_8))
        .containsOnlyOnce("Your place is 2 of 2.")
        .containsOnlyOnce("is the winner.")
        .contains("Bob is the winner.");
  }

  static ServerFrame.Lobby lobby(int you, int needed, String... names) {
    return new ServerFrame.Lobby(
        "ROOM",
        you,
        "t",
        needed,
        IntStream.range(0, names.length)
            .mapToObj(
                i -> new ServerFrame.Lobby.Seat(i + 1, names[i], true, 0, "127.0.0.1", null, null))
            .toList(),
        null,
        null,
        null,
        null,
        null,
        null,
        null,
        null);
  }

  private void start(String typed, ServerFrame... frames) {
    console =
        new PipedConsole(new ByteArrayInputStream(typed.getBytes(UTF_8)), out, true, events::add);
    handler = new LineByLineView(console, sent::add);
    Arrays.stream(frames).forEach(this::show);
  }

  private void show(ServerFrame frame) {
    VirtualClient.show(frame, handler);
  }

  @AfterEach
  void closeConsole() {
    Optional.ofNullable(console).ifPresent(Console::close);
  }

  private void type(int lines) throws InterruptedException {
    for (int i = 0; i < lines; i++) {
      ((Event.Task) events.poll(10, SECONDS)).work().run();
    }
  }

  private List<String> printed() {
    return out.toString(UTF_8).lines().toList();
  }

  @Test
  void aDirectionWithNoOpenQuestionIsNotAnOptionAndABadNumberRepeatsOnlyItself() throws Exception {
    start(
        "a\n D \n2\nx\n1\n co \n",
        lobby(1, 1, "Player 1"),
        board(1, "C"),
        ServerFrame.Prompt.guess(1, 4, null));
    type(6);

    assertThat(printed())
        .containsExactly(
            " 1C   _   _",
            "  _",
            "Down",
            "1 Firm\uFFFD[2J (1,1)",
            DIRECTION + "a",
            "That is not a valid option.",
            DIRECTION + " D ",
            "Which number? 2",
            "That is not a valid option.",
            "Which number? x",
            "That is not a valid option.",
            "Which number? 1",
            "What is your guess for 1 down?  co ");
    assertThat(sent).containsExactly(new ClientFrame.Guess(Direction.DOWN, 1, "co", 4, null));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "down|1|a co",
        "1D|a co",
        "1 down|a co",
        "d1|a co",
        "1d a co",
        "01-Down: a co",
        "down 1 a co",
        "1a cat|2d co|1 dog|1|1 d a co"
      })
  void theFirstAnswerMayNameTheEntryOrBeTheWholeMove(String lines) throws Exception {
    start(
        lines.replace('|', '\n') + "\n",
        lobby(1, 1, "Ada"),
        board(1, "C"),
        ServerFrame.Prompt.guess(1, 4, null));
    type(lines.split("\\|", -1).length);

    assertThat(sent).containsExactly(new ClientFrame.Guess(Direction.DOWN, 1, "a co", 4, null));
  }

  @Test
  void theSecondOfThreeHearsWhoIsInAndWhoIsAwaited() {
    start("", lobby(2, 3, "Ada", "Player 2"), lobby(2, 3, "Ada", "Player 2", "Cy"));

    assertThat(printed())
        .containsExactly(
            "There is a game waiting for you.",
            "Ada has already joined.",
            "Waiting for player 3.",
            "Cy has joined from 127.0.0.1.");
  }

  @Test
  void aLostTurnEndsItsQuestionAndPipedInputWaitsForTheNext() throws Exception {
    start(
        "a\n1\n?\n",
        lobby(1, 1, "Ada"),
        board(null, ""),
        ServerFrame.Prompt.guess(1, 1, null),
        new ServerFrame.Pass(1, 1, "timeout"));
    type(1);
    assertThat(printed()).endsWith(DIRECTION, "Your time is up.");

    show(ServerFrame.Prompt.guess(1, 2, null));
    type(2);

    assertThat(sent).containsExactly(new ClientFrame.Hint(Direction.ACROSS, 1, 2, null));
  }

  @Test
  void aGuessThatADropLeftUnansweredIsSentAgainForTheSameTurn() throws Exception {
    start("a\n1\ncat\n", lobby(1, 1, "Ada"), board(null, ""), ServerFrame.Prompt.guess(1, 1, null));
    type(3);

    handler.connectionLost("Lost.");
    List.of(lobby(1, 1, "Ada"), board(null, ""), ServerFrame.Prompt.guess(1, 1, null))
        .forEach(this::show);

    assertThat(sent)
        .hasSize(2)
        .containsOnly(new ClientFrame.Guess(Direction.ACROSS, 1, "cat", 1, null));
    assertThat(printed())
        .contains("You are back in the game.")
        .containsOnlyOnce("The game is beginning.");
  }

  private static ServerFrame.Lobby together(int round) {
    return new ServerFrame.Lobby(
        "ROOM",
        1,
        "t",
        null,
        lobby(1, 2, "Ada", "Bob").players(),
        null,
        "together",
        null,
        round,
        null,
        null,
        null,
        null);
  }

  @Test
  void aGuessThatIsWaitingWhenANewRoundStartsIsDropped() throws Exception {
    start("a\n1\ncat\n", together(1), board(null, ""), ServerFrame.Prompt.guess(1, 1, null));
    type(3);

    handler.connectionLost("Lost.");
    List.of(together(2), board(null, ""), ServerFrame.Prompt.guess(1, 1, null)).forEach(this::show);

    assertThat(sent).containsExactly(new ClientFrame.Guess(Direction.ACROSS, 1, "cat", 1, 1));
    assertThat(printed()).endsWith(DIRECTION);
  }

  @Test
  void inTogetherATeammatesMoveDoesNotEndTheQuestion() throws Exception {
    start("d\n1\nco\n", together(1), board(null, ""), ServerFrame.Prompt.guess(1, 1, null));
    type(2);

    List.of(
            new ServerFrame.Result(
                2, 1, Direction.ACROSS, 1, "cat", true, List.of("C", "A", "T"), null, null),
            board(2, "C"))
        .forEach(this::show);
    type(1);

    assertThat(sent).containsExactly(new ClientFrame.Guess(Direction.DOWN, 1, "co", 1, 1));
  }

  @Test
  void aNearMissAndTheWordsToLearnAreTold() {
    start(
        "",
        together(1),
        board(null, ""),
        new ServerFrame.Result(1, 1, Direction.ACROSS, 1, "kat", false, null, null, "one_letter"),
        new ServerFrame.Result(1, 2, Direction.ACROSS, 1, "tiger", false, null, null, "length"),
        new ServerFrame.Review(
            List.of(new ServerFrame.Review.Word(1, Direction.ACROSS, "CAT", List.of("kat")))));

    assertThat(printed())
        .containsSubsequence(
            "One letter out.", "3 letters.", "Words to learn", "CAT: Purrs (you typed kat)");
  }

  @Test
  void squaresWidenTogetherForWideLettersAndLongNumbers() {
    ServerFrame.Board board =
        new ServerFrame.Board(
            null,
            null,
            null,
            2,
            2,
            List.of(List.of("猫", "A"), List.of("", "B")),
            List.of(
                new ServerFrame.Board.Clue(
                    100, Direction.ACROSS, 0, 0, 2, "Q", null, null, null, null, null)),
            null,
            null,
            null,
            null);

    assertThat(BoardPicture.grid(board)).containsExactly("100猫    A", "   _     B");
  }
}
