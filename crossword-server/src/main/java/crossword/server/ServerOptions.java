package crossword.server;

import crossword.puzzle.Accents;
import crossword.puzzle.Language;
import crossword.puzzle.Puzzle;
import crossword.puzzle.Setting;
import crossword.puzzle.format.Columns;
import crossword.puzzle.format.ListChoices;
import crossword.puzzle.layout.Layout;
import crossword.runtime.log.ConsoleLog;
import crossword.runtime.net.Address;
import crossword.runtime.net.Limits;
import crossword.runtime.net.Transport;
import java.io.OutputStream;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * How to run a {@link CrosswordServer}. Each setting is named after its flag of {@code serve}, has
 * the same default, and throws {@link IllegalArgumentException} for a value out of range.
 */
public final class ServerOptions {
  private int port = 3456;
  private @Nullable String bind;
  private @Nullable String advertise;
  private @Nullable Path gamedata;
  private @Nullable Long seed;
  private int effort = 1;
  private int maxPlayers = 3;
  private int rooms = 1;
  private int turnSeconds;
  private boolean rotate;
  private @Nullable Path data;
  private @Nullable Charset encoding;
  private @Nullable String language;
  private @Nullable Accents accents;
  private ListChoices list = ListChoices.NONE;
  private final Map<String, String> settled = new LinkedHashMap<>();
  private int threads = Transport.defaultThreads();
  private int maxRate = Limits.FRAMES_A_SECOND;
  private int maxConnections = Limits.CONNECTIONS;
  private OutputStream out = System.out;
  private OutputStream err = System.err;

  /** Creates the options of {@code serve} with no flag. */
  public ServerOptions() {}

  /** Sets the port; 0 takes any free one. */
  public ServerOptions port(int value) {
    port = within("port", value, 0, 65_535);
    return this;
  }

  public int port() {
    return port;
  }

  /** Sets the address to listen on; null for every interface. */
  public ServerOptions bind(@Nullable String value) {
    bind = value;
    return this;
  }

  public @Nullable String bind() {
    return bind;
  }

  /**
   * Sets the name or address that players are given, and that browsers may use; null for this
   * machine's own.
   */
  public ServerOptions advertise(@Nullable String value) {
    advertise = value == null ? null : Address.parse(value, 80).host();
    return this;
  }

  public @Nullable String advertise() {
    return advertise;
  }

  /** Sets the folder of puzzle files; null for {@code ./gamedata} or the built-in puzzles. */
  public ServerOptions gamedata(@Nullable Path value) {
    gamedata = value;
    return this;
  }

  public @Nullable Path gamedata() {
    return gamedata;
  }

  /** Sets the seed for the choice of files and for layout. */
  public ServerOptions seed(long value) {
    seed = value;
    return this;
  }

  public @Nullable Long seed() {
    return seed;
  }

  /** Sets how long layout searches for a dense board: 1, or up to 100. */
  public ServerOptions effort(int value) {
    effort = within("effort", value, 1, Layout.MAX_EFFORT);
    return this;
  }

  public int effort() {
    return effort;
  }

  /** Sets the most players in a game. */
  public ServerOptions maxPlayers(int value) {
    maxPlayers = within("max-players", value, 1, 8);
    return this;
  }

  public int maxPlayers() {
    return maxPlayers;
  }

  /** Sets how many games may run side by side. */
  public ServerOptions rooms(int value) {
    rooms = within("rooms", value, 1, 1_000_000);
    return this;
  }

  public int rooms() {
    return rooms;
  }

  /** Sets the time for a turn; 0 for no limit. */
  public ServerOptions turnSeconds(int value) {
    turnSeconds = within("turn-seconds", value, 0, 86_400);
    return this;
  }

  public int turnSeconds() {
    return turnSeconds;
  }

  /** Sets whether the turn passes after every move, even a right answer. */
  public ServerOptions rotate(boolean value) {
    rotate = value;
    return this;
  }

  public boolean rotate() {
    return rotate;
  }

  /** Sets the SQLite file that keeps games; null to keep nothing. */
  public ServerOptions data(@Nullable Path value) {
    data = value;
    return this;
  }

  public @Nullable Path data() {
    return data;
  }

  /** Sets the encoding of puzzle files; null to detect it. */
  public ServerOptions encoding(@Nullable Charset value) {
    encoding = value;
    return this;
  }

  public @Nullable Charset encoding() {
    return encoding;
  }

  /** Sets the language whose rules decide which accents matter. */
  public ServerOptions language(@Nullable String value) {
    language = Language.of(value).tag();
    return this;
  }

  public @Nullable String language() {
    return language;
  }

  /** Sets whether accents are "required" or "forgiven"; null leaves that to the language. */
  public ServerOptions accents(@Nullable String value) {
    accents = Accents.parse(value);
    return this;
  }

  public @Nullable String accents() {
    return accents == null ? null : accents.toString();
  }

  /**
   * Sets the columns of a list's answers and questions, such as "2,3"; null to have them chosen.
   */
  public ServerOptions columns(@Nullable String value) {
    list = list.withColumns(Columns.parse(value));
    return this;
  }

  public @Nullable String columns() {
    Columns columns = list.columns();
    return columns == null ? null : columns.toString();
  }

  /**
   * Answers a question about the puzzle files, as the flag of that name does: "separator",
   * "header", "lists", "html", "whole", "either", "keep" or "leave-out".
   */
  public ServerOptions settle(String flag, String value) {
    list = list.with(Setting.named(flag), value);
    settled.put(flag, value);
    return this;
  }

  public Map<String, String> settled() {
    return Map.copyOf(settled);
  }

  /** Sets how many answers are drawn from a list; 0 plays them all. */
  public ServerOptions pick(int value) {
    list = list.withPick(within("pick", value, 0, Puzzle.MAX_ENTRIES));
    return this;
  }

  public int pick() {
    return list.pick();
  }

  /** Sets whether an answer that cannot cross may stand by itself. */
  public ServerOptions apart(boolean value) {
    list = list.withApart(value);
    return this;
  }

  public boolean apart() {
    return list.apart();
  }

  /** Sets the number of event loops. */
  public ServerOptions threads(int value) {
    threads = within("threads", value, 1, 256);
    return this;
  }

  public int threads() {
    return threads;
  }

  /** Sets the frames a second that a connection may send; 0 for any number. */
  public ServerOptions maxRate(int value) {
    maxRate = within("max-rate", value, 0, 1_000_000);
    return this;
  }

  public int maxRate() {
    return maxRate;
  }

  /** Sets the most connections at a time. */
  public ServerOptions maxConnections(int value) {
    maxConnections = within("max-connections", value, 1, 1_000_000);
    return this;
  }

  public int maxConnections() {
    return maxConnections;
  }

  /**
   * Sends what would go to standard output to {@code lines}, and standard error to {@code news}.
   */
  public ServerOptions output(OutputStream lines, OutputStream news) {
    out = lines;
    err = news;
    return this;
  }

  ConsoleLog openLog() {
    return new ConsoleLog(out, err);
  }

  private static int within(String flag, int value, int least, int most) {
    if (value < least || value > most) {
      throw new IllegalArgumentException(
          "--" + flag + " must be from " + least + " to " + most + ", not " + value + ".");
    }
    return value;
  }
}
