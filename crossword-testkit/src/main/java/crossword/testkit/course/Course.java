package crossword.testkit.course;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.net.URI;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The course's files, which the build copies into the jar in the project's own layout. */
public final class Course implements AutoCloseable {
  private final @Nullable FileSystem jar;
  private final Path root;
  private final List<CourseStage> stages = new ArrayList<>();

  public Course() throws IOException {
    URI files = URI.create(requireNonNull(Course.class.getResource("files")).toString());
    jar = files.getScheme().equals("jar") ? FileSystems.newFileSystem(files, Map.of()) : null;
    root = Path.of(files);
    for (Path page : filesIn(pages())) {
      if (String.valueOf(page.getFileName()).matches("\\d+-.*")) {
        stages.add(CourseStage.of(page, this::nameOf));
      }
    }
  }

  static List<Path> filesIn(Path folder) throws IOException {
    try (Stream<Path> files = Files.walk(folder)) {
      return files.filter(Files::isRegularFile).sorted().toList();
    }
  }

  Path pages() {
    return root.resolve("docs/course");
  }

  Path scripts() {
    return root.resolve("crossword-testkit/scripts");
  }

  Path starter(StarterLanguage language) {
    return root.resolve("crossword-testkit/course/starters/" + language);
  }

  /** Holds, for each of the project's solutions, its language and its fingerprints. */
  Path fingerprints() {
    return root.resolve("crossword-testkit/course/solutions.fingerprints");
  }

  Path gradescope() {
    return root.resolve("crossword-testkit/course/gradescope");
  }

  /** Returns a script's path in a student's folder. */
  String nameOf(Path script) {
    return "scripts/" + scripts().relativize(script).toString().replace('\\', '/');
  }

  public List<CourseStage> stages() {
    return List.copyOf(stages);
  }

  public CourseStage stage(int number) {
    if (number < 1 || number > stages.size()) {
      throw new IllegalArgumentException(
          "There is no stage " + number + ". They run from 1 to " + stages.size() + ".");
    }
    return stages.get(number - 1);
  }

  @Override
  public void close() throws IOException {
    if (jar != null) {
      jar.close();
    }
  }
}
