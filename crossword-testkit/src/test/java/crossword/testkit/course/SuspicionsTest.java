package crossword.testkit.course;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import crossword.testkit.course.Marker.Marked;
import crossword.testkit.handin.HandIn;
import crossword.testkit.handin.Likeness;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SuspicionsTest {
  private static final Path SOLUTIONS = Path.of("course/solutions");

  @TempDir Path folder;

  /** The jar has no solutions, only these hashes of them. */
  @Test
  void theFingerprintsAreThoseOfTodaysSolutions() throws IOException {
    StringBuilder lines = new StringBuilder();
    for (String language : List.of("C", "Java", "JavaScript", "Python")) {
      Set<Integer> own =
          Likeness.of(SOLUTIONS.resolve(language.toLowerCase(Locale.ROOT))).fingerprints();
      lines.append(
          own.stream().map(Integer::toHexString).collect(joining(" ", language + " ", "\n")));
    }
    Path fresh = Files.writeString(Path.of("target/solutions.fingerprints"), lines);

    assertThat(Files.mismatch(fresh, Path.of("course/solutions.fingerprints")))
        .as("Copy " + fresh + " into course.")
        .isEqualTo(-1);
  }

  private Marked student(String name, String file, String text) throws IOException {
    Path work = Files.createDirectories(folder.resolve(name));
    Files.writeString(work.resolve(file), text);
    return new Marked(
        new HandIn(name, "", name, List.of()),
        new Marks(List.of(), ""),
        Optional.of(Likeness.of(work)),
        new Commands("", "java -jar mine.jar {port}", ""));
  }

  @Test
  void aRenamedSolutionOurJarAndTwinsAreToldOfAndOwnWorkIsNot() throws IOException {
    StringBuilder solution = new StringBuilder();
    for (Path file : Course.filesIn(SOLUTIONS.resolve("python"))) {
      solution.append(Files.readString(file).replace("client", "peer").replace("frame", "msg"));
    }
    byte[] noise = new byte[100_000];
    new Random(1).nextBytes(noise);
    try (ZipOutputStream jar =
        new ZipOutputStream(
            Files.newOutputStream(
                Files.createDirectory(folder.resolve("eve")).resolve("mine.jar")))) {
      jar.putNextEntry(new ZipEntry("crossword/server/CrosswordServer.class"));
      jar.write(noise);
    }
    List<Marked> all =
        List.of(
            student("ada", "all.py", solution.toString()),
            student("bob", "server.py", "print(1 + 2)\n"),
            student("cy", "mine.py", "# All my own.\r\nprint( 1+2 )"),
            student("dee", "server.py", "print(1 - 2)\n"),
            student("eve", "notes.txt", ""));

    try (Course course = new Course()) {
      assertThat(
              all.stream()
                  .map(new Suspicions(course, all)::about)
                  .map(notes -> String.join(" ", notes).replaceAll("\\d+%", "most")))
          .containsExactly(
              "It has most of the public Python solution.",
              "Its code is identical to that of cy.",
              "Its code is identical to that of bob.",
              "",
              "It runs Crossword's own jar.");
    }
  }
}
