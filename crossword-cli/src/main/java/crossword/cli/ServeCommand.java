package crossword.cli;

import static java.util.Objects.requireNonNullElseGet;

import crossword.runtime.log.ConsoleLog;
import crossword.runtime.net.Address;
import crossword.runtime.net.Lan;
import crossword.server.ServerOptions;
import crossword.server.startup.RunningServer;
import java.io.IOException;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
    name = "serve",
    description = "Run the crossword server.",
    footerHeading = "%nExamples:%n",
    footer = {
      "  crossword serve",
      "  crossword serve --rooms 50 --turn-seconds 60 --data games.db"
    })
final class ServeCommand implements Callable<Integer> {
  @Option(
      names = "--port",
      paramLabel = "N",
      description = "0 takes any free port (default: 3456).")
  int port = 3456;

  @Option(
      names = "--gamedata",
      paramLabel = "DIR",
      description = "The puzzle folder (default: ./gamedata, or else the built-in puzzles).")
  @Nullable Path gamedata;

  @Option(
      names = "--max-players",
      paramLabel = "N",
      description = "The most players in a game, up to 8 (default: 3).")
  int maxPlayers = 3;

  @Option(
      names = "--rooms",
      paramLabel = "N",
      description = "Games that may run side by side (default: 1).")
  int rooms = 1;

  @Option(
      names = "--turn-seconds",
      paramLabel = "N",
      description = "Pass a turn after this long (default: never).")
  int turnSeconds;

  @Option(names = "--rotate", description = "Pass the turn after every move, even a right answer.")
  boolean rotate;

  @Option(
      names = "--data",
      paramLabel = "FILE",
      description = "Keep games in this SQLite file, and take them up again after a restart.")
  @Nullable Path data;

  @Option(
      names = "--advertise",
      paramLabel = "NAME",
      description =
          "The name that players are given, and that browsers may use (default: this machine's address on the LAN).")
  @Nullable String advertise;

  @Mixin PuzzleFlags puzzles;
  @Mixin ListenerFlags listener;
  @Mixin WaysToJoin ways;
  @Mixin Discovery discovery;

  @Override
  public Integer call() throws IOException {
    ServerHeap.keep();
    ServerOptions options =
        puzzles
            .applyTo(listener.options(port))
            .advertise(advertise)
            .gamedata(gamedata)
            .maxPlayers(maxPlayers)
            .rooms(rooms)
            .turnSeconds(turnSeconds)
            .rotate(rotate)
            .data(data);
    PuzzleFlags.checkFolder(gamedata);
    ConsoleLog log = ConsoleLog.standard();
    try (RunningServer server = RunningServer.serve(options, log, ways.besideTheFramings())) {
      Signals.onStop(server::close);

      Address address =
          new Address(
              requireNonNullElseGet(options.advertise(), () -> Lan.addressFor(listener.bind)),
              server.port());
      log.err("Players join in any of these ways:");
      ways.fromATerminal(address).forEach(log::err);
      log.err("  http://" + address + "/ in a browser");
      discovery.announce(listener.bind, server.port(), log);
      server.awaitClose();
    }
    return 0;
  }
}
