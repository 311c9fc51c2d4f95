package crossword.client.console;

import static java.util.Objects.requireNonNullElse;

import crossword.protocol.ClientFrame;
import crossword.protocol.ServerFrame;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Plays a game line by line: prints each frame, and asks when it is this player's turn. */
public final class LineByLineView implements GameView {
  private static final Set<Class<?>> ENDS_THE_QUESTION =
      Set.of(
          ServerFrame.Result.class,
          ServerFrame.Reveal.class,
          ServerFrame.Pass.class,
          ServerFrame.Pause.class,
          ServerFrame.Score.class);

  private final Console console;
  private final Consumer<ClientFrame> server;
  private final Narrator narrator;
  private ServerFrame.@Nullable Board board;

  /** The turn that this player may move in, if any. */
  private ServerFrame.@Nullable Prompt ownTurn;

  /**
   * A move with no answer yet. If the connection drops it is sent again, and its turn number makes
   * it count once.
   */
  private @Nullable ClientFrame unanswered;

  private @Nullable Integer unansweredTurn;
  private boolean toldOfWrapping;

  public LineByLineView(Console console, Consumer<ClientFrame> server) {
    this.console = console;
    this.server = server;
    narrator = new Narrator(console::print);
  }

  @Override
  public void show(ServerFrame frame) {
    boolean typedHere =
        frame instanceof ServerFrame.Result result
            && unanswered instanceof ClientFrame.Guess guess
            && guess.answer().equals(result.answer())
            && result.player() == narrator.you();
    if (endsTheQuestion(frame)) {
      endTurn();
    }
    narrator.tell(frame, typedHere);
    if (frame instanceof ServerFrame.Board next) {
      board = next;
      printBoard(next);
    } else if (frame instanceof ServerFrame.Prompt prompt && prompt.ask().equals("guess")) {
      startTurn(prompt);
    } else if (frame instanceof ServerFrame.Problem problem) {
      refused(problem);
    }
  }

  private void printBoard(ServerFrame.Board next) {
    List<String> grid = BoardPicture.grid(next);
    grid.forEach(console::print);
    BoardPicture.questions(next).forEach(console::print);
    int width = grid.stream().mapToInt(BoardPicture::columns).max().orElse(0);
    if (width > console.columns() && !toldOfWrapping) {
      toldOfWrapping = true;
      console.print(
          "This board needs "
              + width
              + " columns, so its rows wrap. Widen the window, or use play --screen.",
          Console.Tone.STRONG);
    }
  }

  /** A new round also drops a move that is still waiting, which was meant for another puzzle. */
  private boolean endsTheQuestion(ServerFrame frame) {
    if (frame instanceof ServerFrame.Lobby lobby) {
      return !Objects.equals(lobby.round(), narrator.round());
    }
    int mover =
        frame instanceof ServerFrame.Result result
            ? result.player()
            : frame instanceof ServerFrame.Reveal hint ? hint.player() : narrator.you();
    return ENDS_THE_QUESTION.contains(frame.getClass())
        && (mover == narrator.you() || !narrator.playsTogether());
  }

  private void endTurn() {
    console.withdraw();
    ownTurn = null;
    unanswered = null;
  }

  private void startTurn(ServerFrame.Prompt prompt) {
    if (narrator.playsTogether() && prompt.equals(ownTurn)) {
      return;
    }
    int player = requireNonNullElse(prompt.player(), 0);
    ClientFrame toResend = Objects.equals(unansweredTurn, prompt.turn()) ? unanswered : null;
    endTurn();
    if (player != narrator.you()) {
      console.print(narrator.name(player) + "'s turn.");
      return;
    }
    ownTurn = prompt;
    if (toResend != null) {
      send(toResend, prompt);
      return;
    }
    if (prompt.seconds() != null) {
      console.print("You have " + prompt.seconds() + " seconds.");
    }
    console.discardTyping();
    ask(prompt);
  }

  private void ask(ServerFrame.Prompt prompt) {
    if (board != null) {
      new MoveDialog(
              console,
              board,
              (clue, typed) ->
                  send(GameView.move(clue, typed, prompt.turn(), narrator.round()), prompt))
          .askDirection();
    }
  }

  private void send(ClientFrame move, ServerFrame.Prompt prompt) {
    unanswered = move;
    unansweredTurn = prompt.turn();
    server.accept(move);
  }

  private void refused(ServerFrame.Problem problem) {
    console.print(problem.message(), Console.Tone.BAD);
    if (ownTurn != null && unanswered != null) {
      unanswered = null;
      ask(ownTurn);
    }
  }

  @Override
  public void expectReturn() {
    console.withdraw();
    ownTurn = null;
    narrator.expectReturn();
  }

  @Override
  public void connectionLost(String why) {
    expectReturn();
    console.print(why, Console.Tone.BAD);
  }
}
