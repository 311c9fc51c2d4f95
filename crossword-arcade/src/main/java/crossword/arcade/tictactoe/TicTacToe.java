package crossword.arcade.tictactoe;

import static java.util.concurrent.TimeUnit.SECONDS;

import crossword.arcade.lines.Caller;
import crossword.arcade.lines.LineGame;
import crossword.arcade.lines.LineHandler;
import crossword.runtime.log.Log;
import crossword.runtime.net.Limits;
import io.netty.channel.ChannelPipeline;
import io.netty.util.concurrent.EventExecutor;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.Future;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Seats pairs at tables, and turns their commands into moves of a {@link Grid}. */
public final class TicTacToe implements LineGame {
  static final String NO_OPPONENT = "We do not have two players yet";
  static final String FULL = "We already have two players for this game";
  static final String DRAW = "The game is a draw";
  private static final Duration PATIENCE = Duration.ofMinutes(5);

  private static final class Table {
    final List<Caller> players = new ArrayList<>();
    Grid grid = Grid.EMPTY;
    @Nullable Future<?> silence;
  }

  private final int maxTables;
  private final EventExecutor loop;
  private final Log log;
  private final Map<Caller, Table> seats = new HashMap<>();

  /** Those whose game is over. What they had already sent must not seat them again. */
  private final Set<Caller> finished = new HashSet<>();

  private @Nullable Table filling;
  private int tables;

  public TicTacToe(int maxTables, EventExecutor loop, Log log) {
    if (maxTables < 1) {
      throw new IllegalArgumentException("--tables must be 1 or more.");
    }
    this.maxTables = maxTables;
    this.loop = loop;
    this.log = log;
  }

  public Consumer<ChannelPipeline> pipeline(int maxRate) {
    return LineHandler.pipeline(this, loop, "\n", maxRate);
  }

  @Override
  public void said(Caller caller, String line) {
    List<String> words = List.of(line.strip().split("\\s+"));
    String command = words.get(0).toLowerCase(Locale.ROOT);
    if (line.isBlank() || finished.contains(caller)) {
      return;
    }
    if (command.equals("join")) {
      join(caller, line.strip().substring(command.length()).strip());
    } else if (command.equals("choose") && words.size() == 4) {
      choose(caller, number(words.get(1)), number(words.get(2)), number(words.get(3)));
    } else if (command.equals("quit")) {
      quit(caller);
    } else {
      caller.say("The commands are: join <name>, choose <player> <row> <column>, quit");
    }
  }

  private static int number(String word) {
    return word.matches("\\d{1,9}") ? Integer.parseInt(word) : -1;
  }

  private void join(Caller caller, String name) {
    Optional<String> fault =
        seats.containsKey(caller)
            ? Optional.of("You have already joined")
            : filling == null && tables == maxTables ? Optional.of(FULL) : Limits.nameFault(name);
    if (fault.isPresent()) {
      caller.say(fault.get());
      return;
    }
    Table table = filling != null ? filling : new Table();
    table.players.add(caller);
    seats.put(caller, table);
    caller.admit();
    caller.say("Hello " + name + " you are player " + table.players.size());
    log.out(name + " has joined from " + caller.address() + " as player " + table.players.size());
    if (table.players.size() == 1) {
      filling = table;
      tables++;
    } else {
      filling = null;
      awaitMove(table);
    }
  }

  private void choose(Caller caller, int player, int row, int column) {
    Table table = seats.get(caller);
    if (table == null || table.players.size() < 2) {
      caller.say(table == null && seats.size() >= 2 ? "Illegal player number" : NO_OPPONENT);
      return;
    }
    Optional<String> refusal =
        player == table.players.indexOf(caller) + 1
            ? table.grid.refusal(player, row, column)
            : Optional.of("Illegal player number");
    if (refusal.isPresent()) {
      caller.say(refusal.get());
      return;
    }
    table.grid = table.grid.choose(row, column);
    if (table.grid.won() || table.grid.full()) {
      end(table, table.grid.won() ? "Player " + player + " WINS!!!" : DRAW);
    } else {
      tell(table, "Player " + player + " has chosen " + row + " " + column);
      awaitMove(table);
    }
  }

  /** A player who stays silent for too long has quit, so that the table is not lost for good. */
  private void awaitMove(Table table) {
    if (table.silence != null) {
      table.silence.cancel(false);
    }
    table.silence =
        loop.schedule(
            () -> quit(table.players.get(table.grid.turn() - 1)), PATIENCE.toSeconds(), SECONDS);
  }

  private void quit(Caller caller) {
    Table table = seats.get(caller);
    if (table != null) {
      end(table, "Player " + (table.players.indexOf(caller) + 1) + " has quit");
    } else {
      finished.add(caller);
      caller.hangUp();
    }
  }

  @Override
  public void left(Caller caller) {
    quit(caller);
    finished.remove(caller);
  }

  private void end(Table table, String line) {
    tell(table, line);
    tables--;
    filling = table.equals(filling) ? null : filling;
    if (table.silence != null) {
      table.silence.cancel(false);
    }
    for (Caller player : table.players) {
      seats.remove(player);
      finished.add(player);
      player.hangUp();
    }
  }

  private void tell(Table table, String line) {
    log.out(line);
    table.players.forEach(player -> player.say(line));
  }
}
