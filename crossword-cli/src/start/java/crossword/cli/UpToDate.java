package crossword.cli;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.util.Arrays;
import java.util.List;

/**
 * Tells {@code crossword.cmd} whether to build, because a batch file cannot compare the ages of
 * files. Given the project's folder, it exits with 1 if anything that {@code sources.txt} lists is
 * newer than the jar.
 */
public final class UpToDate {
  private UpToDate() {}

  public static void main(String[] arguments) throws IOException {
    File project = new File(arguments[0]);
    long built = new File(project, "crossword-cli/target/crossword.jar").lastModified();
    for (String pattern :
        Files.readAllLines(new File(project, "crossword-cli/src/start/sources.txt").toPath())) {
      if (anyNewer(project, Arrays.asList(pattern.split("/", -1)), built)) {
        System.exit(1);
      }
    }
  }

  /** Follows the steps of a pattern, and from their end looks at everything inside. */
  private static boolean anyNewer(File file, List<String> steps, long time) {
    File[] inside = file.listFiles();
    for (File next : inside == null ? new File[0] : inside) {
      if (steps.isEmpty()
          ? anyNewer(next, steps, time)
          : next.getName().matches(steps.get(0).replace("*", ".*"))
              && anyNewer(next, steps.subList(1, steps.size()), time)) {
        return true;
      }
    }
    return steps.isEmpty() && file.lastModified() > time;
  }
}
