package crossword.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import crossword.arcade.tictactoe.TicTacToe;
import crossword.arcade.tictactoe.TicTacToeClient;
import crossword.runtime.log.ConsoleLog;
import crossword.runtime.net.Address;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "tictactoe",
    description = "Tic-tac-toe, on text lines.",
    subcommands = {TicTacToeCommand.Serve.class, TicTacToeCommand.Play.class},
    footerHeading = "%nExamples:%n",
    footer = {"  crossword tictactoe serve", "  crossword tictactoe play localhost"})
final class TicTacToeCommand {
  private static final int PORT = 3458;

  @Command(
      name = "serve",
      description = "Run the tic-tac-toe server.",
      footerHeading = "%nExamples:%n",
      footer = "  crossword tictactoe serve --tables 10")
  static final class Serve implements Callable<Integer> {
    @Option(
        names = "--port",
        paramLabel = "N",
        description = "0 takes any free port (default: 3458).")
    int port = PORT;

    @Option(
        names = "--tables",
        paramLabel = "N",
        description = "Pairs that may play at once (default: 1).")
    int tables = 1;

    @Mixin ListenerFlags listener;

    @Override
    public Integer call() throws IOException {
      return Listening.untilStopped(
          listener.options(port),
          (loops, log) -> new TicTacToe(tables, loops.next(), log).pipeline(listener.maxRate));
    }
  }

  @Command(
      name = "play",
      description = "Play: type a row and a column, or the protocol's own commands.",
      footerHeading = "%nExamples:%n",
      footer = "  crossword tictactoe play localhost --name Ada")
  static final class Play implements Callable<Integer> {
    @Parameters(
        arity = "0..1",
        paramLabel = "HOST[:PORT]",
        description = "The server (default: localhost).")
    String server = "localhost";

    @Option(names = "--name", paramLabel = "NAME", description = "Your name (default: ask).")
    @Nullable String name;

    @Override
    public Integer call() throws IOException {
      try (ConsoleLog screen = ConsoleLog.standard()) {
        TicTacToeClient.play(
            Address.parse(server, PORT),
            name,
            new BufferedReader(new InputStreamReader(System.in, UTF_8)),
            screen);
      }
      return 0;
    }
  }
}
