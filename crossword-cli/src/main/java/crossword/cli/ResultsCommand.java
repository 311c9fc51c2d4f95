package crossword.cli;

import crossword.puzzle.format.Spreadsheet;
import crossword.runtime.files.FileFaults;
import crossword.runtime.files.StateFolder;
import crossword.runtime.text.SafeText;
import crossword.server.journal.KeptRoom;
import crossword.server.journal.Results;
import crossword.server.store.Archive;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

@Command(
    name = "results",
    description = "List stored games, or write them as CSV.",
    footerHeading = "%nExamples:%n",
    footer = {
      "  crossword results",
      "  crossword results --data games.db --guesses -o guesses.csv"
    })
final class ResultsCommand implements Callable<Integer> {
  static final Path HOST_DATA = StateFolder.path().resolve("host.db");

  @Option(
      names = "--data",
      paramLabel = "FILE",
      description = "The data file (default: the one that host keeps).")
  Path data = HOST_DATA;

  @Option(
      names = {"-o", "--output"},
      paramLabel = "OUT.csv",
      description = "Write a row for each player.")
  @Nullable Path output;

  @Option(names = "--guesses", description = "Write a row for each guess instead.")
  boolean guesses;

  @Spec CommandSpec spec;

  @Override
  public Integer call() throws IOException {
    List<KeptRoom> rooms =
        data.equals(HOST_DATA) && !Files.exists(data) ? List.of() : Archive.read(data);
    PrintWriter out = spec.commandLine().getOut();
    if (output != null
        && Files.exists(output)
        && Files.exists(data)
        && Files.isSameFile(output, data)) {
      throw new IllegalArgumentException(
          "The output would replace " + data + ". Choose another name.");
    } else if (output != null) {
      FileFaults.write(
          output, Spreadsheet.csv(guesses ? Results.byGuess(rooms) : Results.byPlayer(rooms)));
    } else if (guesses) {
      out.append(Spreadsheet.csv(Results.byGuess(rooms))).flush();
    } else {
      List<String> games = Results.summary(rooms);
      (games.isEmpty() ? List.of("No games are stored in " + data + ".") : games)
          .forEach(line -> out.println(SafeText.of(line)));
    }
    return 0;
  }
}
