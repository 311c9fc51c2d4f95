package crossword.cli;

import java.io.File;

/**
 * Tells {@code crossword.cmd} whether to build, because a batch file cannot compare the ages of
 * files. Given the project's folder, it exits with 1 if any source is newer than the jar.
 */
public final class UpToDate {
  private static final String[] IN_THE_PROJECT = {"pom.xml", "docs/course"};
  private static final String[] IN_EACH_MODULE = {
    "pom.xml", "src/main", "src/start", "course", "scripts"
  };

  private UpToDate() {}

  public static void main(String[] arguments) {
    File project = new File(arguments[0]);
    long built = new File(project, "crossword-cli/target/crossword.jar").lastModified();
    boolean changed = anyNewer(project, IN_THE_PROJECT, built);
    for (File module : project.listFiles((folder, name) -> name.startsWith("crossword-"))) {
      changed |= anyNewer(module, IN_EACH_MODULE, built);
    }
    System.exit(changed ? 1 : 0);
  }

  private static boolean anyNewer(File folder, String[] names, long time) {
    for (String name : names) {
      File file = new File(folder, name);
      String[] inside = file.list();
      if (file.lastModified() > time || (inside != null && anyNewer(file, inside, time))) {
        return true;
      }
    }
    return false;
  }
}
