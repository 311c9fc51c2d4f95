package crossword.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import crossword.client.console.Console;
import crossword.client.console.Event;
import crossword.client.console.TerminalConsole;
import java.io.BufferedReader;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.OutputStream;
import java.io.PipedInputStream;
import java.io.PipedOutputStream;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import org.jline.terminal.Terminal;
import org.jline.terminal.TerminalBuilder;

/**
 * Goes through the usual commands once, so that Java can list their classes for the {@link
 * ClassArchive}. It uses only the loopback and the folder that it is given.
 */
final class Rehearsal {

  private Rehearsal() {}

  public static void main(String[] arguments) throws IOException {
    Main.prepareLibraries();
    Path puzzles = Files.createDirectories(Path.of(arguments[0], "gamedata"));
    Path numbered =
        Files.writeString(
            puzzles.resolve("numbered.csv"), "ACROSS,,\n2,cat,It purrs\nDOWN,,\n7,rat,It gnaws\n");
    Path list =
        Files.writeString(
            Path.of(arguments[0], "list.csv"),
            "Answer,Question\ncafé,It sells coffee\ncow,It moos\n");
    Main.run("check", numbered.toString(), list.toString());
    Main.run("solve", list.toString());

    PipedInputStream said = new PipedInputStream(1 << 16);
    System.setOut(new PrintStream(new PipedOutputStream(said), true, UTF_8));
    new Thread(
            () ->
                Main.run(
                    "serve",
                    "--bind",
                    "127.0.0.1",
                    "--port",
                    "0",
                    "--gamedata",
                    puzzles.toString()))
        .start();
    String port =
        new BufferedReader(new InputStreamReader(said, UTF_8)).readLine().replaceAll("\\D", "");
    System.setIn(new ByteArrayInputStream("2a dog\n2a cat\n7d rat\n".getBytes(UTF_8)));
    int status = Main.run("play", "127.0.0.1:" + port, "--players", "1");

    askOnATerminal();
    System.exit(status);
  }

  private static void askOnATerminal() throws IOException {
    Terminal terminal =
        TerminalBuilder.builder()
            .system(false)
            .streams(
                new ByteArrayInputStream("Ada\r".getBytes(UTF_8)), OutputStream.nullOutputStream())
            .type("xterm-256color")
            .size(TerminalConsole.usable(0, 0))
            .graphemeCluster(false)
            .build();
    CompletableFuture<Event> answered = new CompletableFuture<>();
    try (TerminalConsole console = new TerminalConsole(terminal, true, true, answered::complete)) {
      console.print("Welcome", Console.Tone.STRONG);
      console.ask("What is your name? ", name -> {});
      answered.completeOnTimeout(new Event.Quit(), 5, TimeUnit.SECONDS).join();
    }
  }
}
