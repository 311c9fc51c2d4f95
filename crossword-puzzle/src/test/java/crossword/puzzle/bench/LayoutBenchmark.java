package crossword.puzzle.bench;

import static java.util.concurrent.TimeUnit.NANOSECONDS;

import crossword.puzzle.Puzzle;
import crossword.puzzle.format.ReadOptions;
import crossword.puzzle.library.PuzzleFolder;
import crossword.puzzle.library.PuzzleLoader;
import java.nio.file.Files;
import java.nio.file.Path;

/**
 * Lays out each list of a folder and compares it with a table of peers' figures. Arguments: folder,
 * table, and the effort if it is not 1.
 */
public final class LayoutBenchmark {
  private static final int SEEDS = 3;

  private LayoutBenchmark() {}

  public static void main(String[] arguments) throws Exception {
    int effort = arguments.length > 2 ? Integer.parseInt(arguments[2]) : 1;
    // A warm-up.
    new PuzzleLoader(ReadOptions.DEFAULT, 1)
        .load(PuzzleFolder.find(null, Path.of("")).bytesOf("space.csv"));
    double crossings = 0;
    double area = 0;
    int small = 0;
    for (String line : Files.readAllLines(Path.of(arguments[1])).stream().skip(1).toList()) {
      String[] peer = line.split("\t", -1);
      byte[] file = Files.readAllBytes(Path.of(arguments[0], peer[0] + ".csv"));
      double[] mean = new double[2];
      long slowest = 0;
      for (int seed = 1; seed <= SEEDS; seed++) {
        long started = System.nanoTime();
        Puzzle puzzle =
            new PuzzleLoader(ReadOptions.DEFAULT, seed, effort, share -> {}).load(file).puzzle();
        slowest = Math.max(slowest, NANOSECONDS.toMillis(System.nanoTime() - started));
        mean[0] += puzzle.crossings() / Double.parseDouble(peer[2]) / SEEDS;
        mean[1] += puzzle.width() * puzzle.height() / Double.parseDouble(peer[3]) / SEEDS;
      }
      System.out.printf(
          "%-14s crossings %.2f  area %.2f  slowest %d ms%n", peer[0], mean[0], mean[1], slowest);
      if (Integer.parseInt(peer[1]) <= 80) {
        crossings += mean[0];
        area += mean[1];
        small++;
      }
    }
    System.out.printf(
        "up to 80 words: crossings %.3f  area %.3f%n", crossings / small, area / small);
  }
}
