package crossword.client.screen;

import static crossword.client.screen.FullScreenViewTest.OWN_TURN;
import static crossword.client.screen.FullScreenViewTest.lobby;
import static crossword.client.screen.FullScreenViewTest.pets;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import crossword.protocol.ClientFrame;
import crossword.protocol.Direction;
import crossword.protocol.ServerFrame;
import java.io.IOException;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Keys on a virtual terminal. None of these slips may cost a turn. */
class SlipsTest {
  @AutoClose private VirtualScreen screen;

  @BeforeEach
  void openTheScreen() throws IOException {
    screen = new VirtualScreen(80, 24, true);
  }

  private VirtualScreen ownTurnOn(ServerFrame.Board board) {
    return screen.show(lobby(null, null), board, OWN_TURN);
  }

  private List<String> guesses() {
    return screen.sent.stream()
        .map(ClientFrame.Guess.class::cast)
        .map(
            guess ->
                guess.number()
                    + " "
                    + guess.direction()
                    + " "
                    + guess.answer().toLowerCase(Locale.ROOT))
        .toList();
  }

  /** One entry across, whose known letters are those of the pattern. */
  private static ServerFrame.Board row(String pattern, Integer letterCount, Boolean digits) {
    List<String> cells =
        Stream.of(pattern.split("")).map(square -> square.replace("_", "")).toList();
    ServerFrame.Board.Clue clue =
        new ServerFrame.Board.Clue(
            1, Direction.ACROSS, 0, 0, cells.size(), "Q", null, null, null, letterCount, null);
    return new ServerFrame.Board(
        "A title",
        "An author",
        null,
        cells.size(),
        1,
        List.of(cells),
        List.of(clue),
        null,
        null,
        null,
        digits);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "17d|There is no entry \"17d\"",
        "99a dog|There is no entry \"99a dog\"",
        "dog11d|There is no entry \"11d\"",
        "dog1d|1 down: It moos",
        "ca|1 across needs 3 letters.",
        "tiger|1 across needs 3 letters, not 5."
      })
  void aSlipIsNotSentAndTheScreenSaysWhy(String keys, String why) throws Exception {
    assertThat(ownTurnOn(pets(null)).type(keys + "\r").text()).contains(why);
    assertThat(screen.sent).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "do1d cow\r",
        "do1 down cow\r",
        "1d: cow\r",
        "1d,  cow\r",
        "1d - cow\r",
        "\033[Bcow\r",
        " cow\r",
        "\033[6~c o-w\r",
        "\tcox\177w\r",
        "\txow\033[H\033[3~c\r"
      })
  void thereAreManyWaysToOneGuess(String keys) throws Exception {
    ownTurnOn(pets(null)).type(keys);

    assertThat(guesses()).containsExactly("1 down cow");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "\033[H",
        "\033OF",
        "\033[1~",
        "\033[4~",
        "\033[5~",
        "\033[6~",
        "\033[3~",
        "\033[1;5C",
        "\033[15~",
        "\033OS",
        "\033x",
        "\033[[B",
        "\033[<0;3;4M"
      })
  void noSpecialKeyTypesAnything(String key) throws Exception {
    assertThat(ownTurnOn(pets(null)).type(key).lastRow()).isEqualTo("> ___");
  }

  @ParameterizedTest
  @CsvSource({
    "TIS___,tissue,tissue", "TIS___,sue,tissue", "C___L,ame,camel", "C___L,came,camel",
        "C___L,amel,camel", "_A_A_A,banna,banana",
    "CAF_,é,café", "CAFÉ_,cafes,cafés", "_______,New York,newyork", "_______,straße,strasse",
        "CAT,'',cat", "__,क्षण,क्षण"
  })
  void knownLettersMayBeTypedOrSkipped(String known, String typed, String guess) throws Exception {
    ownTurnOn(row(known, null, null)).type(typed + "\r");

    assertThat(guesses()).containsExactly("1 across " + guess);
  }

  @Test
  void lettersThatMayBeOneShortOrMaySkipNeedASecondEnter() throws Exception {
    assertThat(ownTurnOn(row("L____", null, null)).type("lama\r").text())
        .contains("needs 5 letters", "again for Llama");
    assertThat(screen.sent).isEmpty();

    screen.type("\r");

    assertThat(guesses()).containsExactly("1 across llama");
  }

  @Test
  void aWordThatGoesAgainstAKnownLetterIsNotSentEvenIfThatCameLater() throws Exception {
    ownTurnOn(pets(null)).type("1d dog\t").show(pets(2)).type("\r");

    assertThat(screen.text()).contains("Letter 1 of 1 down is C, not d.");
    assertThat(screen.sent).isEmpty();
  }

  @Test
  void digitsGoIntoSquaresIfAnswersHaveThem() throws Exception {
    ownTurnOn(row("____", null, true)).type("r2d2\r");

    assertThat(guesses()).containsExactly("1 across r2d2");
  }

  @ParameterizedTest
  @ValueSource(strings = {"heart\r", "*hea\rrt\r"})
  void aSquareMayHoldSeveralLetters(String keys) throws Exception {
    ownTurnOn(row("___", 5, null)).type(keys);

    assertThat(guesses()).containsExactly("1 across heart");
  }

  @Test
  void aWrongGuessIsRubbedOutSoThatEnterCannotSendItAgain() throws Exception {
    ownTurnOn(pets(null)).type("dog\r\r");
    screen.show(
        new ServerFrame.Result(1, 1, Direction.ACROSS, 1, "dog", false, null, null, null),
        pets(null),
        ServerFrame.Prompt.guess(1, 2, null));

    assertThat(screen.type("\r").lastRow()).isEqualTo("> ___");
    assertThat(guesses()).containsExactly("1 across dog");
  }

  @Test
  void aWrongGuessGivesBackTheLetterThatItCovered() throws Exception {
    ownTurnOn(pets(null)).type("1d cow1a dog\r");
    screen.show(
        new ServerFrame.Result(1, 1, Direction.ACROSS, 1, "dog", false, null, null, null),
        pets(null));

    assertThat(screen.type("1d\r").lastRow()).isEqualTo("> cow");
  }

  @Test
  void anEnterTooManyDoesNotSendTheDraftThatTheCursorMovedOnTo() throws Exception {
    ownTurnOn(pets(null)).type("1d cod1a cat\r");
    screen.show(pets(1), ServerFrame.Prompt.guess(1, 2, null));

    assertThat(screen.type("\r").text()).contains("Press Enter again to guess cod for 1 down.");
    assertThat(guesses()).containsExactly("1 across cat");
    screen.type("\r");
    assertThat(guesses()).containsExactly("1 across cat", "1 down cod");
  }

  @Test
  void controlCAsksFirstAndControlLMendsTheScreen() throws Exception {
    String before = ownTurnOn(pets(null)).type("c").text();
    assertThat(screen.type("\3").text()).contains("give up your seat?");
    assertThat(screen.type("n").quit).isFalse();

    screen.scribble("Message from root");

    assertThat(screen.type("\14").text()).isEqualTo(before);
    assertThat(screen.type("\3y").quit).isTrue();
  }

  @Test
  void aKeyShowsAllTheKeysAndTheCrossingQuestionIsInSight() throws Exception {
    assertThat(ownTurnOn(pets(null)).rows()).anyMatch(row -> row.startsWith("1 down: It moos"));
    assertThat(screen.type("\13").text())
        .contains("Home, End", "Ctrl-U", "hint")
        .as("a remote terminal cannot suspend")
        .doesNotContain("Ctrl-Z");
    assertThat(screen.type("x").lastRow()).isEqualTo("> ___");
  }

  @Test
  void aWatcherIsOfferedOnlyKeysThatWorkAndAnIdleScreenSetsNoTimer() throws Exception {
    screen.show(row("___", null, null), OWN_TURN);

    assertThat(screen.text())
        .contains("Watching", "A title · An author")
        .doesNotContain("guesses", "hint");
    assertThat(screen.type("cat\r").lastRow()).isEqualTo("> ___");
    assertThat(screen.type("\13").text()).contains("Home, End").doesNotContain("Guess", "Erase");
    assertThat(screen.timers).isEmpty();
  }

  @Test
  void noRunOfKeysSendsAGuessThatWasNotOnTheScreen() throws Exception {
    String[] keys = "c a t o w c o w 1 1 7 a d ? * / - é".split(" ", -1);
    String[] special = {
      "\r", "\r", "\r", " ", "\t", "\177", "\25", "\3", "\13", "\033[A", "\033[B", "\033[C",
      "\033[D", "\033[H", "\033[F", "\033[3~", "\033[5~"
    };
    Random random = new Random(1);
    ownTurnOn(pets(null));
    int checked = 0;
    for (int step = 0, turn = 1; step < 4_000; step++) {
      String key =
          random.nextInt(5) < 3
              ? keys[random.nextInt(keys.length)]
              : special[random.nextInt(special.length)];
      List<String> rows = screen.rows();
      screen.type(key);
      if (!screen.sent.isEmpty() && screen.sent.get(0) instanceof ClientFrame.Guess guess) {
        assertThat(key).isEqualTo("\r");
        assertThat(rows).as("step " + step).contains("> " + guess.answer());
        assertThat(rows.get(20)).startsWith("1 " + guess.direction() + ":");
        assertThat(guess.answer())
            .as("step " + step)
            .matches("(?iu)" + inSquares(rows, guess.direction()));
        checked++;
      }
      if (!screen.sent.isEmpty() || random.nextInt(60) == 0) {
        screen.sent.clear();
        screen.show(
            pets(random.nextBoolean() ? 2 : null), ServerFrame.Prompt.guess(1, ++turn, null));
      }
    }
    assertThat(checked).isGreaterThan(20);
  }

  /**
   * Reads an entry off the drawn grid, as a pattern. A square with several letters shows a plus.
   */
  private static String inSquares(List<String> rows, Direction direction) {
    return IntStream.range(0, 3)
        .mapToObj(
            i ->
                direction == Direction.ACROSS
                    ? rows.get(4).charAt(2 + 4 * i)
                    : rows.get(4 + 2 * i).charAt(2))
        .map(letter -> letter == '+' ? ".+" : Pattern.quote(letter.toString()))
        .collect(joining());
  }
}
