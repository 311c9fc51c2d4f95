package crossword.client.console;

import crossword.protocol.Direction;
import crossword.protocol.ServerFrame;
import crossword.runtime.net.Limits;
import java.util.List;
import java.util.function.BiConsumer;

/**
 * Asks for one move: direction, number, guess. Each question is repeated until its answer is valid.
 * The first answer may be a {@link TypedMove}, which saves the later questions.
 */
final class MoveDialog {
  private final Console console;
  private final List<ServerFrame.Board.Clue> open;
  private final BiConsumer<ServerFrame.Board.Clue, String> chosen;

  /** {@code chosen} gets the entry and what was typed for it. */
  MoveDialog(
      Console console, ServerFrame.Board board, BiConsumer<ServerFrame.Board.Clue, String> chosen) {
    this.console = console;
    this.open = board.entries().stream().filter(ServerFrame.Board.Clue::open).toList();
    this.chosen = chosen;
  }

  void askDirection() {
    console.ask("Would you like to answer a question across (a) or down (d)? ", this::firstAnswer);
  }

  private void firstAnswer(String typed) {
    TypedMove move = TypedMove.parse(typed, open).orElse(null);
    if (move == null) {
      open.stream()
          .map(ServerFrame.Board.Clue::direction)
          .filter(direction -> TypedMove.names(typed, direction))
          .findFirst()
          .ifPresentOrElse(this::askNumber, () -> rejectAndAsk(this::askDirection));
    } else if (move.guess().isEmpty()) {
      askGuess(move.clue());
    } else {
      guessed(move.clue(), move.guess());
    }
  }

  private void askNumber(Direction direction) {
    console.ask(
        "Which number? ",
        typed ->
            open.stream()
                .filter(
                    clue -> clue.direction() == direction && typed.matches("0*" + clue.number()))
                .findFirst()
                .ifPresentOrElse(this::askGuess, () -> rejectAndAsk(() -> askNumber(direction))));
  }

  private void askGuess(ServerFrame.Board.Clue clue) {
    console.ask(
        "What is your guess for " + clue.number() + " " + clue.direction() + "? ",
        typed -> guessed(clue, typed));
  }

  private void guessed(ServerFrame.Board.Clue clue, String typed) {
    if (typed.isEmpty()) {
      rejectAndAsk(() -> askGuess(clue));
    } else if (typed.codePointCount(0, typed.length()) > Limits.GUESS_CHARACTERS) {
      console.print("A guess may have " + Limits.GUESS_CHARACTERS + " characters at most.");
      askGuess(clue);
    } else {
      chosen.accept(clue, typed);
    }
  }

  private void rejectAndAsk(Runnable question) {
    console.print("That is not a valid option.");
    question.run();
  }
}
