package crossword.cli;

import crossword.arcade.match3.Position;
import crossword.arcade.match3.bot.Bot;
import crossword.arcade.match3.server.Contest;
import crossword.arcade.match3.server.Scoreboard;
import crossword.runtime.log.ConsoleLog;
import crossword.runtime.net.Address;
import io.netty.util.concurrent.DefaultThreadFactory;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.concurrent.Callable;
import java.util.concurrent.Executor;
import java.util.concurrent.Executors;
import java.util.concurrent.ThreadLocalRandom;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "match3",
    description = "A contest for match-3 bots, on JSON with no delimiter.",
    subcommands = {Match3Command.Serve.class, Match3Command.Play.class},
    footerHeading = "%nExamples:%n",
    footer = {"  crossword match3 serve --delay 1", "  crossword match3 bot localhost 33306"})
final class Match3Command {
  @Command(
      name = "serve",
      description = "Run the contest. A browser gets the scoreboard on the same port.",
      footerHeading = "%nExamples:%n",
      footer = "  crossword match3 serve game.json --delay 0.5 --data contest.db")
  static final class Serve implements Callable<Integer> {
    @Parameters(
        arity = "0..1",
        paramLabel = "GAME.json",
        description = "The game (default: a built-in one).")
    @Nullable Path game;

    @Option(
        names = "--port",
        paramLabel = "N",
        description = "0 takes any free port (default: 33306).")
    int port = 33306;

    @Option(
        names = "--delay",
        paramLabel = "SECONDS",
        description = "The wait before each request, from 0 to 60 (default: 4).")
    double delay = Contest.Terms.DEFAULT.delay().toSeconds();

    @Option(
        names = "--max-moves",
        paramLabel = "N",
        description = "End a game after this many moves (default: 1000).")
    int maxMoves = Contest.Terms.DEFAULT.maxMoves();

    @Option(
        names = "--data",
        paramLabel = "FILE",
        description = "Keep every result in this SQLite file.")
    @Nullable Path data;

    @Option(
        names = "--advertise",
        paramLabel = "NAME",
        description = "A name that browsers may use, beside this machine's own.")
    @Nullable String advertise;

    @Mixin ListenerFlags listener;

    @Override
    public Integer call() throws IOException {
      if (!(delay >= 0 && delay <= 60) || maxMoves < 1 || maxMoves > 1_000_000) {
        throw new IllegalArgumentException(
            "--delay must be from 0 to 60, and --max-moves from 1 to 1000000.");
      }
      Position opening = Contest.load(game);
      Contest.Terms terms =
          new Contest.Terms(
              Duration.ofMillis(Math.round(delay * 1000)),
              Contest.Terms.DEFAULT.deadline(),
              maxMoves);
      Executor judge =
          Executors.newFixedThreadPool(
              listener.options(port).threads(), new DefaultThreadFactory("judge", true));
      return Listening.untilStopped(
          listener.options(port),
          (loops, log) ->
              new Contest(opening, terms, new Scoreboard(data, log).alsoAt(advertise), judge, log));
    }
  }

  @Command(
      name = "bot",
      description = "Play one game of the contest.",
      footerHeading = "%nExamples:%n",
      footer = "  crossword match3 bot localhost 33306 --team owls")
  static final class Play implements Callable<Integer> {
    @Parameters(index = "0", paramLabel = "HOST")
    String host = "";

    @Parameters(index = "1", paramLabel = "PORT")
    String port = "";

    @Option(
        names = "--team",
        paramLabel = "NAME",
        description = "The name on the scoreboard (default: crossword-bot and a random number).")
    String team = "crossword-bot-" + ThreadLocalRandom.current().nextInt(1_000, 100_000);

    @Option(
        names = "--threads",
        paramLabel = "N",
        description = "Search threads (default: all cores).")
    int threads = Runtime.getRuntime().availableProcessors();

    @Override
    public Integer call() throws IOException, InterruptedException {
      if (threads < 1 || threads > 256) {
        throw new IllegalArgumentException("--threads must be from 1 to 256.");
      }
      try (ConsoleLog log = ConsoleLog.standard()) {
        return new Bot(team, threads, log).play(new Address(host, Address.port(port))) ? 0 : 1;
      }
    }
  }
}
