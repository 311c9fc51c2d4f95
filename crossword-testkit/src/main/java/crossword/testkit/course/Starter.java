package crossword.testkit.course;

import crossword.runtime.files.FileFaults;
import crossword.testkit.stage.BoardFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.regex.MatchResult;
import java.util.stream.Stream;

/** Writes a student's folder: a starter, the pages, and all that the pages link to. */
public final class Starter {
  private final Course course;
  private final Path folder;

  private Starter(Course course, Path folder) {
    this.course = course;
    this.folder = folder;
  }

  public static void write(Course course, StarterLanguage language, Path folder)
      throws IOException {
    Starter starter = new Starter(course, folder);
    boolean inUse;
    try {
      inUse = starter.isInUse();
      if (!inUse) {
        starter.write(language);
      }
    } catch (IOException fault) {
      throw FileFaults.cannot("write to", folder, fault);
    }
    if (inUse) {
      throw new IOException(folder + " is not empty, so nothing was written. Name a new folder.");
    }
  }

  /** A new repository, with only hidden files such as {@code .git}, counts as empty. */
  private boolean isInUse() throws IOException {
    if (!Files.exists(folder)) {
      return false;
    }
    try (Stream<Path> files = Files.list(folder)) {
      return files.anyMatch(file -> !String.valueOf(file.getFileName()).startsWith("."));
    }
  }

  private void write(StarterLanguage language) throws IOException {
    for (Path file : Course.filesIn(course.starter(language))) {
      Files.copy(file, place(course.starter(language).relativize(file).toString()));
    }
    for (Path page : Course.filesIn(course.pages())) {
      writePage(page);
    }
    for (Path file : Course.filesIn(course.scripts())) {
      if (file.toString().endsWith(".csv")) {
        Files.copy(file, place(course.nameOf(file)));
      }
    }
    Files.writeString(place("board.json"), BoardFile.of(course.scripts().resolve("core/pets.csv")));
  }

  /** A file outside the pages' folder is copied too, and its link is made to point at the copy. */
  private void writePage(Path page) throws IOException {
    String text = Files.readString(page);
    for (MatchResult link : CourseStage.LINK.matcher(text).results().toList()) {
      if (link.group(2).startsWith("../")) {
        Path target = page.resolveSibling(link.group(2)).normalize();
        String copy =
            target.startsWith(course.scripts())
                ? course.nameOf(target)
                : "reference/" + target.getFileName();
        Files.copy(target, place(copy), StandardCopyOption.REPLACE_EXISTING);
        text = text.replace(link.group(), "[" + link.group(1) + "](../" + copy + ")");
      }
    }
    Files.writeString(place("pages/" + page.getFileName()), text);
  }

  private Path place(String name) throws IOException {
    Path file = folder.resolve(name).toAbsolutePath();
    Files.createDirectories(file.getParent());
    return file;
  }
}
