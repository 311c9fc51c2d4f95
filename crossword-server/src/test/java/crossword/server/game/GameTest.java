package crossword.server.game;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import crossword.protocol.Direction;
import crossword.protocol.ErrorCode;
import crossword.puzzle.Boards;
import crossword.puzzle.Label;
import crossword.puzzle.Puzzle;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class GameTest {
  private static final Label ACROSS_1 = new Label(1, Direction.ACROSS);
  private static final Label DOWN_1 = new Label(1, Direction.DOWN);
  private static final Puzzle PETS =
      Boards.drawn(
          """
      CAT
      O..
      W..
      """);

  private static Game play(Game game, Move move) {
    return ((Outcome.Played) game.play(game.seat(), move)).next();
  }

  private static Game guess(Game game, Label label, String text) {
    return play(game, new Move.Guess(label, text));
  }

  @Test
  void aRightGuessScoresAndKeepsTheTurnWhateverItsCase() {
    Game start = Game.start(PETS, 2);
    Game game = guess(start, ACROSS_1, " cAt ");

    assertThat(game.seat()).isEqualTo(1);
    assertThat(game.progress().points(1)).isEqualTo(1);
    assertThat(game.progress().letters(DOWN_1)).containsExactly("C", "", "");
    assertThat(start.progress().letters(DOWN_1)).containsOnly("");
  }

  @Test
  void wrongGuessesPassTheTurnInJoiningOrderAndRoundAgain() {
    assertThat(
            Stream.iterate(Game.start(PETS, 3), game -> guess(game, ACROSS_1, "dog"))
                .limit(5)
                .map(Game::seat))
        .containsExactly(1, 2, 3, 1, 2);
  }

  @Test
  void refusalsComeInTheOrderOfTheProtocol() {
    Game game = guess(Game.start(PETS, 2), ACROSS_1, "cat");
    Label missing = new Label(9, Direction.DOWN);

    assertThat(game.refusal(2, missing).orElseThrow().code()).isEqualTo(ErrorCode.NOT_YOUR_TURN);
    assertThat(game.refusal(1, missing).orElseThrow().code()).isEqualTo(ErrorCode.NO_SUCH_CLUE);
    assertThat(game.refusal(1, ACROSS_1).orElseThrow().code()).isEqualTo(ErrorCode.ALREADY_SOLVED);
    assertThat(game.refusal(1, DOWN_1)).isEmpty();
  }

  @Test
  void equalPointsAreATie() {
    Game game =
        guess(guess(guess(Game.start(PETS, 3), ACROSS_1, "cat"), DOWN_1, "cod"), DOWN_1, "cow");

    assertThat(game.isOver()).isTrue();
    assertThat(game.winners()).containsExactly(1, 2);
  }

  @Test
  void hintsShowOneSquareEachAndTheLastClosesTheEntryForNoPoint() {
    List<Game> games =
        Stream.iterate(Game.start(PETS, 2), game -> play(game, new Move.Hint(ACROSS_1)))
            .limit(4)
            .toList();

    assertThat(games)
        .extracting(
            game -> String.join("", game.progress().letters(ACROSS_1)),
            Game::seat,
            game -> game.progress().isClosedByHint(0))
        .containsExactly(
            tuple("", 1, false),
            tuple("C", 2, false),
            tuple("CA", 1, false),
            tuple("CAT", 2, true));
    assertThat(games.get(3).progress().points(1)).isZero();
  }

  @Test
  void theTurnSkipsAbsentSeatsAndStaysIfAllAre() {
    assertThat(Game.start(PETS, 3).skipAbsent(seat -> seat == 3).seat()).isEqualTo(3);
    assertThat(Game.start(PETS, 3).pass().skipAbsent(seat -> false).seat()).isEqualTo(2);
  }
}
