package crossword.arcade.wordgame;

import static java.util.concurrent.TimeUnit.SECONDS;

import crossword.arcade.lines.Caller;
import crossword.arcade.lines.LineGame;
import crossword.arcade.lines.LineHandler;
import crossword.runtime.log.Log;
import crossword.runtime.net.Limits;
import io.netty.channel.ChannelPipeline;
import io.netty.util.concurrent.EventExecutor;
import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.Future;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.random.RandomGenerator;
import org.jspecify.annotations.Nullable;

/** Turns players' lines into moves of a {@link Round} and a {@link Rota}, and tells everyone. */
public final class WordGame implements LineGame {
  public static final int DEFAULT_GUESSES = 4;
  private static final Duration PATIENCE = Duration.ofMinutes(2);

  /** Everyone hears of each arrival, so the work grows with the square of this. */
  private static final int MAX_PLAYERS = 4_000;

  private static final int CROWD = 50;

  private final Supplier<Round> rounds;
  private final EventExecutor loop;
  private final Log log;
  private final Map<Caller, String> players = new LinkedHashMap<>();
  private Rota rota = Rota.EMPTY;
  private Round round;
  private @Nullable Future<?> silence;

  public WordGame(
      List<String> words, int guesses, RandomGenerator random, EventExecutor loop, Log log) {
    if (guesses < 1) {
      throw new IllegalArgumentException("--guesses must be 1 or more.");
    }
    this.loop = loop;
    this.log = log;
    rounds = () -> new Round(words.get(random.nextInt(words.size())), "", guesses);
    round = rounds.get();
  }

  public Consumer<ChannelPipeline> pipeline(int maxRate) {
    return LineHandler.pipeline(this, loop, "\r\n", maxRate);
  }

  @Override
  public void connected(Caller caller) {
    log.out("Connection from " + caller.address());
    caller.say("Welcome to our word game. What is your name?");
  }

  @Override
  public void said(Caller caller, String line) {
    String name = players.get(caller);
    if (name == null) {
      introduce(caller, line.strip());
    } else if (!name.equals(rota.turn())) {
      if (!line.isBlank()) {
        log.out(name + " tried to guess out of turn.");
        caller.say("It is not your turn to guess.");
      }
    } else if (!line.matches("[a-z]") || round.tried(line.charAt(0))) {
      caller.say(
          line.matches("[a-z]")
              ? line + " has already been guessed."
              : "Please type one lower-case letter, from a to z.");
      caller.say("Your guess?");
    } else {
      guess(caller, name, line.charAt(0));
    }
  }

  private void introduce(Caller caller, String name) {
    if (players.size() >= MAX_PLAYERS) {
      caller.say("The game is full: it takes " + MAX_PLAYERS + " players.");
      caller.hangUp();
      return;
    }
    Optional<String> fault =
        players.containsValue(name) ? Optional.of("That name is taken.") : Limits.nameFault(name);
    if (fault.isPresent()) {
      caller.say(fault.get() + " What is your name?");
      return;
    }
    caller.admit();
    players.put(caller, name);
    rota = rota.join(name);
    announce(name + " has just joined.");
    round.status().forEach(caller::say);
    prompt(players.size() == 1);
  }

  private void guess(Caller guesser, String name, char letter) {
    announce(name + " guesses: " + letter);
    round = round.guess(letter);
    if (!round.has(letter)) {
      guesser.say(letter + " is not in the word.");
      rota = rota.pass();
    }
    if (round.won() || round.lost()) {
      announce("The word was " + round.word() + ".");
      String ending = round.won() ? "Game over! " + name + " won!" : "No guesses left. Game over.";
      log.out(ending);
      players
          .keySet()
          .forEach(
              each ->
                  tell(each, round.won() && each.equals(guesser) ? "Game over! You win!" : ending));
      announce("Let's start a new game.");
      round = rounds.get();
    }
    showTurn();
  }

  @Override
  public void left(Caller caller) {
    String name = players.remove(caller);
    if (name == null) {
      log.out("Disconnect from " + caller.address());
      return;
    }
    boolean hadTurn = name.equals(rota.turn());
    rota = rota.leave(name);
    announce(name + " has left.");
    if (hadTurn) {
      showTurn();
    }
  }

  private void showTurn() {
    List<String> status = round.status();
    players.keySet().forEach(each -> status.forEach(line -> tell(each, line)));
    prompt(true);
  }

  private void prompt(boolean newTurn) {
    String turn = rota.turn();
    String whoseTurn = "It's " + turn + "'s turn.";
    players.forEach((caller, name) -> tell(caller, name.equals(turn) ? "Your guess?" : whoseTurn));
    if (newTurn && silence != null) {
      silence.cancel(false);
    }
    if (newTurn && turn != null) {
      log.out(whoseTurn);
      silence =
          loop.scheduleWithFixedDelay(
              this::skipSilentPlayer, PATIENCE.toSeconds(), PATIENCE.toSeconds(), SECONDS);
    }
  }

  private void skipSilentPlayer() {
    if (players.size() > 1) {
      announce(rota.turn() + " took too long.");
      rota = rota.pass();
      showTurn();
    }
  }

  private void announce(String line) {
    log.out(line);
    players.keySet().forEach(each -> tell(each, line));
  }

  /** Says a line that every player hears. A crowd hears those in batches, the larger the later. */
  private void tell(Caller player, String line) {
    if (players.size() > CROWD) {
      player.sayWithin(players.size() / 2, line);
    } else {
      player.say(line);
    }
  }
}
