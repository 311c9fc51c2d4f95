package crossword.cli;

import crossword.client.console.BoardPicture;
import crossword.protocol.ServerFrame;
import crossword.puzzle.BadPuzzleException;
import crossword.puzzle.Puzzle;
import crossword.puzzle.export.BoardFrame;
import crossword.puzzle.library.CheckReport;
import crossword.puzzle.library.LoadedPuzzle;
import crossword.runtime.text.SafeText;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(
    name = "check",
    description = "Read puzzle files, and show each one's board or its faults.",
    footerHeading = "%nExamples:%n",
    footer = {"  crossword check gamedata/*", "  crossword check words.xlsx --seed 7 --json"})
final class CheckCommand implements Callable<Integer> {
  @Parameters(
      arity = "1..*",
      paramLabel = "FILE",
      description = "A numbered CSV, a word list, a .puz or an .ipuz.")
  List<Path> files = List.of();

  @Option(names = "--json", description = "Print one line of JSON for each file.")
  boolean json;

  @Mixin PuzzleFlags flags;
  @Spec CommandSpec spec;

  @Override
  public Integer call() {
    PrintWriter out = spec.commandLine().getOut();
    PrintWriter err = spec.commandLine().getErr();
    int status = 0;
    for (Path file : files) {
      try {
        LoadedPuzzle loaded = flags.load(file, err);
        if (json) {
          out.println(CheckReport.ok(file.toString(), loaded));
        } else {
          PuzzleFlags.report(file, loaded.warnings(), "warning: ", err);
          show(file, loaded.puzzle(), out);
        }
      } catch (BadPuzzleException bad) {
        status = 1;
        if (json) {
          out.println(CheckReport.failed(file.toString(), bad.faults()));
        } else {
          PuzzleFlags.report(file, bad.faults(), "", err);
        }
      }
    }
    return status;
  }

  private static void show(Path file, Puzzle puzzle, PrintWriter out) {
    ServerFrame.Board board = BoardFrame.withAnswers(puzzle);
    out.println(
        SafeText.of(
            file
                + ": "
                + puzzle.entries().size()
                + " answers, "
                + puzzle.width()
                + " by "
                + puzzle.height()
                + " squares, "
                + puzzle.crossings()
                + (puzzle.crossings() == 1 ? " crossing." : " crossings.")));
    Stream.of(BoardPicture.heading(board), BoardPicture.grid(board), BoardPicture.questions(board))
        .flatMap(List::stream)
        .forEach(out::println);
  }
}
