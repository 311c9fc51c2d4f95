package crossword.cli;

import crossword.puzzle.BadPuzzleException;
import crossword.puzzle.export.CsvExport;
import crossword.puzzle.export.IpuzExport;
import crossword.puzzle.export.Worksheet;
import crossword.puzzle.library.LoadedPuzzle;
import crossword.runtime.files.FileFaults;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Set;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(
    name = "export",
    description = "Write a puzzle as a worksheet to print, an .ipuz or a numbered CSV.",
    footerHeading = "%nExamples:%n",
    footer = {
      "  crossword export words.xlsx -o worksheet.html",
      "  crossword export words.csv -o puzzle.ipuz --seed 7"
    })
final class ExportCommand implements Callable<Integer> {
  @Parameters(paramLabel = "FILE", description = "Any puzzle file.")
  Path file = Path.of("");

  @Option(
      names = {"-o", "--output"},
      required = true,
      paramLabel = "OUT",
      description = "Ends in .html, .ipuz or .csv.")
  Path output = Path.of("");

  @Mixin PuzzleFlags flags;
  @Spec CommandSpec spec;

  @Override
  public Integer call() throws IOException {
    String kind = output.toString().replaceFirst(".*\\.", "").toLowerCase(Locale.ROOT);
    if (!Set.of("html", "ipuz", "csv").contains(kind)) {
      throw new IllegalArgumentException("The output's name must end in .html, .ipuz or .csv.");
    }
    if (Files.exists(output) && Files.exists(file) && Files.isSameFile(file, output)) {
      throw new IllegalArgumentException(
          "The output would replace " + file + ". Choose another name.");
    }
    PrintWriter err = spec.commandLine().getErr();
    try {
      LoadedPuzzle loaded = flags.load(file, err);
      PuzzleFlags.report(file, loaded.warnings(), "warning: ", err);
      FileFaults.write(
          output,
          kind.equals("html")
              ? Worksheet.html(loaded.puzzle())
              : kind.equals("ipuz")
                  ? IpuzExport.json(loaded.puzzle())
                  : CsvExport.text(loaded.puzzle()));
      return 0;
    } catch (BadPuzzleException bad) {
      PuzzleFlags.report(file, bad.faults(), "", err);
      return 1;
    }
  }
}
