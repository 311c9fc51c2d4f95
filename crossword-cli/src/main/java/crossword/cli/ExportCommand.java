package crossword.cli;

import crossword.puzzle.BadPuzzleException;
import crossword.puzzle.Puzzle;
import crossword.puzzle.export.CsvExport;
import crossword.puzzle.export.Homework;
import crossword.puzzle.export.IpuzExport;
import crossword.puzzle.export.Worksheet;
import crossword.puzzle.library.LoadedPuzzle;
import crossword.runtime.files.FileFaults;
import java.io.ByteArrayInputStream;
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
    description = "Write a puzzle as a worksheet to print, homework, an .ipuz or a numbered CSV.",
    footerHeading = "%nExamples:%n",
    footer = {
      "  crossword export words.xlsx -o worksheet.html",
      "  crossword export words.csv -o homework.html --practice",
      "  crossword export words.csv -o puzzle.ipuz --seed 7"
    })
final class ExportCommand implements Callable<Integer> {
  @Parameters(paramLabel = "FILE", description = "Any puzzle file.")
  Path file = Path.of("");

  @Option(
      names = {"-o", "--output"},
      required = true,
      paramLabel = "OUT",
      description = "Ends in .html, .ipuz, .csv, or .zip for homework as SCORM 1.2.")
  Path output = Path.of("");

  @Option(names = "--word-bank", description = "List the answers on the worksheet.")
  boolean wordBank;

  @Option(
      names = "--first-letters",
      description = "Give each answer's first letter on the worksheet.")
  boolean firstLetters;

  @Option(
      names = "--versions",
      paramLabel = "N",
      description = "Print N boards of the same words, lettered from A, each with its key.")
  int versions = 1;

  @Option(
      names = "--practice",
      description =
          "Write a page that plays offline, in place of a worksheet. The answers are inside it.")
  boolean practice;

  @Mixin PuzzleFlags flags;
  @Spec CommandSpec spec;

  @Override
  public Integer call() throws IOException {
    String kind = output.toString().replaceFirst(".*\\.", "").toLowerCase(Locale.ROOT);
    if (!Set.of("html", "ipuz", "csv", "zip").contains(kind)) {
      throw new IllegalArgumentException(
          "The output's name must end in .html, .ipuz, .csv or .zip.");
    }
    if (practice && !kind.equals("html") && !kind.equals("zip")) {
      throw new IllegalArgumentException(
          "With --practice, the output's name must end in .html or .zip.");
    }
    Worksheet worksheet = new Worksheet(wordBank, firstLetters, versions);
    boolean homework = practice || kind.equals("zip");
    if (!worksheet.equals(Worksheet.PLAIN) && (homework || !kind.equals("html"))) {
      throw new IllegalArgumentException(
          "--word-bank, --first-letters and --versions are for a worksheet: an .html without --practice.");
    }
    if (Files.exists(output) && Files.exists(file) && Files.isSameFile(file, output)) {
      throw new IllegalArgumentException(
          "The output would replace " + file + ". Choose another name.");
    }
    PrintWriter err = spec.commandLine().getErr();
    try {
      LoadedPuzzle loaded = flags.load(file, err);
      PuzzleFlags.report(file, loaded.warnings(), "warning: ", err);
      Puzzle puzzle = loaded.puzzle();
      switch (kind) {
        case "zip" -> FileFaults.write(output, new ByteArrayInputStream(Homework.scorm(puzzle)));
        case "ipuz" -> FileFaults.write(output, IpuzExport.json(puzzle));
        case "csv" -> FileFaults.write(output, CsvExport.text(puzzle));
        default ->
            FileFaults.write(output, practice ? Homework.html(puzzle) : worksheet.html(puzzle));
      }
      if (homework) {
        err.println(
            "The answers are inside " + output + ", where a pupil who looks can find them.");
      }
      return 0;
    } catch (BadPuzzleException bad) {
      PuzzleFlags.report(file, bad.faults(), "", err);
      return 1;
    }
  }
}
