package crossword.client;

import crossword.client.console.Console;
import crossword.runtime.net.Address;
import java.util.Locale;
import java.util.function.Consumer;
import java.util.function.IntConsumer;
import org.jspecify.annotations.Nullable;

/** The questions before a game: which server, which seat, how many players. */
final class JoinDialog {
  private static final int DEFAULT_PORT = 3456;

  private final Console console;

  JoinDialog(Console console) {
    this.console = console;
  }

  void askServer(Consumer<Address> then) {
    console.ask(
        "Enter the server hostname: ", host -> askPort(host.isEmpty() ? "localhost" : host, then));
  }

  private void askPort(String host, Consumer<Address> then) {
    console.ask(
        "Enter the server port: ",
        port -> {
          Address server;
          try {
            server = Address.parse(host, port.isEmpty() ? DEFAULT_PORT : Address.port(port));
          } catch (IllegalArgumentException wrong) {
            console.print(String.valueOf(wrong.getMessage()), Console.Tone.BAD);
            askServer(then);
            return;
          }
          then.accept(server);
        });
  }

  /**
   * {@code most} is null when the server has not said; it will then refuse a number that is too
   * high.
   */
  void askPlayers(@Nullable Integer most, IntConsumer then) {
    console.ask(
        "How many players will there be? ",
        typed -> {
          int players = typed.matches("\\d{1,9}") ? Integer.parseInt(typed) : 0;
          if (players >= 1 && (most == null || players <= most)) {
            then.accept(players);
          } else {
            console.print(
                most == null
                    ? "Please enter a number."
                    : "Please enter a number from 1 to " + most + ".");
            askPlayers(most, then);
          }
        });
  }

  void askName(Consumer<String> then) {
    console.ask("What is your name? ", then);
  }

  void offerReturn(Consumer<Boolean> then) {
    console.ask(
        "You had a seat in a game on this server. Take it back? (Y/n) ",
        typed -> then.accept(!typed.toLowerCase(Locale.ROOT).startsWith("n")));
  }
}
