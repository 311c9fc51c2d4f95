package crossword.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import crossword.classroom.report.ResultList;
import crossword.classroom.report.ResultSheet;
import crossword.classroom.report.SheetFile;
import crossword.puzzle.format.Spreadsheet;
import crossword.runtime.files.FileFaults;
import crossword.runtime.files.StateFolder;
import crossword.runtime.text.SafeText;
import crossword.server.store.Archive;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.PrintWriter;
import java.nio.channels.Channels;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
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
    PrintWriter out = spec.commandLine().getOut();
    boolean neverHosted = data.equals(HOST_DATA) && !Files.exists(data);
    if (output == null && !guesses) {
      List<String> games = new ArrayList<>();
      if (!neverHosted) {
        Archive.forEachRound(data, room -> true, round -> games.addAll(ResultList.lines(round)));
      }
      (games.isEmpty()
              ? Stream.of("No games are stored in " + data + ".")
              : games.stream().sorted())
          .map(SafeText::of)
          .forEach(out::println);
      return 0;
    }
    if (output != null
        && Files.exists(output)
        && Files.exists(data)
        && Files.isSameFile(output, data)) {
      throw new IllegalArgumentException(
          "The output would replace " + data + ". Choose another name.");
    }
    ResultSheet sheet = guesses ? ResultSheet.BY_GUESS : ResultSheet.BY_PLAYER;
    try (InputStream csv =
        neverHosted
            ? new ByteArrayInputStream(Spreadsheet.csv(List.of(sheet.header())).getBytes(UTF_8))
            : Channels.newInputStream(SheetFile.write(sheet, data, room -> true))) {
      if (output == null) {
        new InputStreamReader(csv, UTF_8).transferTo(out);
        out.flush();
      } else {
        FileFaults.write(output, csv);
      }
    }
    return 0;
  }
}
