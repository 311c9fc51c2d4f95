package crossword.testkit.seeded;

import static crossword.testkit.seeded.ScriptText.error;
import static crossword.testkit.seeded.ScriptText.frame;

import crossword.testkit.seeded.Player.Leaving;
import crossword.testkit.seeded.RandomPuzzle.Entry;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Random games. The seed picks the words, the order and the filling, but every situation that a
 * script is about comes up with every seed, so that a mark does not depend on it.
 */
final class RoomScripts {
  private static final List<String> CLIENTS =
      List.of("ada", "bob", "cy", "dee", "eve", "fay", "gus", "hal");

  private final Dice dice;
  private final ScriptText script;
  private final RandomPuzzle puzzle;
  private RoomRules room;
  private int arrivals;

  RoomScripts(Dice dice, ScriptText script, RandomPuzzle puzzle) {
    this.dice = dice;
    this.script = script;
    this.puzzle = puzzle;
    room = new RoomRules(puzzle);
  }

  private Player newcomer(@Nullable String name) {
    return new Player(script, CLIENTS.get(arrivals++ % CLIENTS.size()), name);
  }

  private Player joining(@Nullable String name, @Nullable Integer players) {
    Player player = newcomer(name);
    room.join(player, players);
    return player;
  }

  void anyLobby() {
    Player first = joining(dice.word(), dice.between(4, 99));
    Player opener = joining(dice.awkwardText(), null);
    Player impatient = joining(dice.word(), null);
    joining(null, null);
    room.leave(impatient, Leaving.RESET);
    room.leave(first, Leaving.CLOSE);
    guessAnything(opener);
    dice.shuffled(List.of(0, -dice.between(1, 9), 4, 257)).forEach(room::choose);
    room.choose(3);
    guessAnything(opener);
    joinAgain(opener);
    newcomerApart().leave(Leaving.CLOSE);
    room.leave(room.present().get(1), Leaving.RESET);
    joining(null, dice.between(1, 2));
    room.leave(opener, Leaving.CLOSE);
    joining(dice.word(20), dice.between(4, 9));
    joining(dice.awkwardText(), null);
    Player late = newcomer(null);
    guessAnything(late);
    room.join(late, dice.between(1, 3));
    joinAgain(dice.oneOf(room.present()));
    room.present().forEach(Player::pingPong);
    script.step(
        room.mover().who,
        "never sees",
        Collections.max(puzzle.entries(), Comparator.comparingInt(entry -> entry.answer().length()))
            .answer());
  }

  private void joinAgain(Player player) {
    player.send(frame("JOIN").put("players", 1));
    player.expect(error("unexpected_frame"));
  }

  private void guessAnything(Player player) {
    guess(player, dice.oneOf(puzzle.entries()), dice.word(), null);
  }

  private void guess(Player player, Entry entry, String answer, @Nullable Integer turn) {
    room.guess(player, entry.number(), entry.direction(), answer, turn);
  }

  private void move(Entry entry, String answer) {
    guess(room.mover(), entry, answer, dice.oneIn(2) ? room.turn() : null);
  }

  private void solve(int count) {
    for (int i = 0; i < count; i++) {
      Entry entry = dice.oneOf(room.unsolved());
      String small = entry.answer().toLowerCase(Locale.ROOT);
      move(
          entry,
          List.of(
                  small,
                  entry.answer(),
                  "  " + small,
                  entry.answer().charAt(0) + small.substring(1) + "  ")
              .get(room.unsolved().size() % 4));
    }
  }

  private void miss() {
    move(dice.oneOf(room.unsolved()), dice.word() + "q");
  }

  private void start(int players) {
    room = new RoomRules(puzzle);
    boolean asked = dice.oneIn(2);
    joining(dice.oneIn(2) ? null : dice.word(), asked ? null : players);
    if (asked) {
      room.choose(players);
    }
    while (!room.hasStarted()) {
      joining(dice.oneIn(2) ? null : dice.awkwardText(), null);
    }
  }

  void anyGuess() {
    start(3);
    List<UnaryOperator<String>> spoilers =
        List.of(
            word -> word.substring(0, word.length() - 1),
            word -> word.substring(0, 1),
            word -> word.substring(1),
            word -> word + "q",
            word -> "q" + word,
            word -> word.substring(0, word.length() - 1) + "q",
            word -> "q" + word.substring(1),
            word -> word.substring(0, 2) + "q" + word.substring(3),
            word -> " " + dice.awkwardText() + " ",
            word -> word + dice.word(50));
    List<Runnable> moves = new ArrayList<>();
    for (UnaryOperator<String> spoiler : spoilers) {
      moves.add(
          () -> {
            Entry entry = dice.oneOf(room.unsolved());
            move(entry, spoiler.apply(entry.answer().toLowerCase(Locale.ROOT)));
          });
    }
    moves.add(() -> move(room.unsolved().get(0), room.unsolved().get(1).answer()));
    moves.addAll(Collections.nCopies(puzzle.entries().size() - 3, () -> solve(1)));
    moves.addAll(Collections.nCopies(2, this::refusedGuesses));
    solve(1);
    dice.shuffled(moves).forEach(Runnable::run);
    room.present().forEach(Player::pingPong);
  }

  /** Each error alone, and each together with the ones that it must come before. */
  private void refusedGuesses() {
    Player mover = room.mover();
    Player other = dice.oneOf(room.present().stream().filter(each -> !each.equals(mover)).toList());
    Entry open = dice.oneOf(room.unsolved());
    Entry solved =
        dice.oneOf(
            puzzle.entries().stream().filter(entry -> !room.unsolved().contains(entry)).toList());
    for (int turn : List.of(room.turn() - 1, room.turn() + 1, 0)) {
      guess(mover, open, open.answer(), turn);
    }
    guess(other, solved, open.answer(), room.turn() - 1);
    guess(other, open, open.answer(), room.turn());
    guess(other, solved, solved.answer(), null);
    room.guess(other, 99, "down", open.answer(), null);
    room.guess(mover, 99, "down", open.answer(), room.turn() + 1);
    for (int number : List.of(0, -1, dice.between(40, 9_999))) {
      room.guess(mover, number, open.direction(), open.answer(), room.turn());
    }
    guess(mover, solved, dice.word(), null);
    Player stranger = newcomerApart();
    guess(stranger, open, open.answer(), null);
    stranger.leave(Leaving.CLOSE);
  }

  private Player newcomerApart() {
    return new Player(script, "stranger", null);
  }

  /** The first plain game and the last show what the others have left behind. */
  void anyGame() {
    List<Runnable> games =
        new ArrayList<>(
            List.of(this::abandonedLobby, this::abandonedGame, this::leaverWins, this::tie));
    List<Leaving> ways = dice.shuffled(List.of(Leaving.values()));
    IntStream.range(0, ways.size())
        .forEach(game -> games.add(() -> leaversOnAndOffTheirTurn(game, ways.get(game))));
    plainGame(3);
    for (Runnable game : dice.shuffled(games)) {
      game.run();
    }
    plainGame(1);
  }

  private void plainGame(int players) {
    start(players);
    playOut();
  }

  private void playOut() {
    while (!room.unsolved().isEmpty()) {
      if (dice.oneIn(3)) {
        miss();
      }
      solve(1);
    }
  }

  private void abandonedLobby() {
    room = new RoomRules(puzzle);
    room.leave(joining(dice.word(), null), Leaving.CLOSE);
    joining(dice.word(), 3);
    joining(dice.word(), null);
    everyoneLeaves();
    plainGame(1);
  }

  private void abandonedGame() {
    start(2);
    solve(1);
    miss();
    solve(1);
    everyoneLeaves();
    plainGame(3);
  }

  private void everyoneLeaves() {
    dice.shuffled(room.present())
        .forEach(player -> room.leave(player, dice.oneOf(List.of(Leaving.values()))));
  }

  private void leaverWins() {
    start(2);
    solve(room.unsolved().size() - 1);
    room.leave(room.mover(), Leaving.CLOSE);
    Player late = newcomerApart();
    room.join(late, null);
    Player last = room.mover();
    last.followNextWith(frame("JOIN").put("players", 3));
    solve(1);
    last.leave(Leaving.CLOSE);
  }

  private void tie() {
    start(3);
    int half = room.unsolved().size() / 2;
    solve(room.unsolved().size() % 2);
    miss();
    solve(half);
    miss();
    solve(half);
  }

  /**
   * The four games have the leavers in different seats, so that skipping wraps round, and skips
   * two.
   */
  private void leaversOnAndOffTheirTurn(int game, Leaving how) {
    start(3);
    for (int i = 0; i < game; i++) {
      miss();
    }
    solve(1);
    List<Player> players = room.present();
    room.leave(players.get((players.indexOf(room.mover()) + 1 + game / 3) % 3), how);
    miss();
    miss();
    room.leave(room.mover(), how);
    miss();
    playOut();
  }

  void longLife() {
    ConnectionScripts clients = new ConnectionScripts(dice, script);
    clients.passersBy(8);
    script.step("host counts its sockets");
    for (int game = 0; game < 12; game++) {
      start(game % 3 + 1);
      clients.passersBy(91);
      room.join(newcomerApart(), null);
      if (game % 3 == 2) {
        room.leave(room.mover(), Leaving.RESET);
      }
      playOut();
    }
    script.step("host sees no more sockets").step("host sees it idle");
  }
}
