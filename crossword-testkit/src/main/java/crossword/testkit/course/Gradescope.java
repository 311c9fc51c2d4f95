package crossword.testkit.course;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import crossword.runtime.files.FileFaults;
import crossword.runtime.files.Folders;
import crossword.script.report.Outcome;
import crossword.script.report.Screenful;
import crossword.testkit.handin.Download;
import crossword.testkit.sandbox.Confinement;
import crossword.testkit.sandbox.OtherUser;
import java.io.IOException;
import java.io.InputStream;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.attribute.PosixFilePermissions;
import java.time.Duration;
import java.time.InstantSource;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** The autograder for Gradescope: its zip, and the results that it writes there. */
public final class Gradescope {
  /**
   * Gradescope allows ten minutes, and a run that passes them has only the result that was written
   * first.
   */
  private static final Duration ALLOWED = Duration.ofMinutes(8);

  private static final ObjectMapper JSON = new ObjectMapper();

  private Gradescope() {}

  /** {@code jar} is this program, and {@code flags} are what it is to be given there. */
  public static void writeAutograder(
      Course course, Assignment assignment, List<String> flags, Path jar, Path zip)
      throws IOException {
    Path draft = Files.createTempDirectory("crossword-autograder").resolve("autograder.zip");
    try {
      try (FileSystem archive =
          FileSystems.newFileSystem(
              draft, Map.of("create", "true", "enablePosixFileAttributes", "true"))) {
        List<String> all = new ArrayList<>(flags);
        all.addAll(List.of("--weights", "source/weights.csv"));
        Files.writeString(
            archive.getPath("weights.csv"),
            assignment.weights().entrySet().stream()
                .map(stage -> stage.getKey() + "," + stage.getValue().toPlainString() + "\n")
                .collect(joining()));
        if (assignment.ownScripts().isPresent()) {
          all.addAll(List.of("--scripts", "source/scripts"));
          Path own = assignment.ownScripts().get();
          for (Path file : Course.filesIn(own)) {
            Path copy = archive.getPath("scripts", own.relativize(file).toString());
            Files.createDirectories(copy.getParent());
            Files.copy(file, copy);
          }
        }
        for (Path script : Course.filesIn(course.gradescope())) {
          Path copy = archive.getPath(String.valueOf(script.getFileName()));
          Files.writeString(
              copy,
              Files.readString(script)
                  .replace(
                      "\nflags=()\n",
                      "\nflags=("
                          + all.stream().map(Gradescope::quoted).collect(joining(" "))
                          + ")\n"));
          Files.setPosixFilePermissions(copy, PosixFilePermissions.fromString("rwxr-xr-x"));
        }
        Files.setPosixFilePermissions(
            Files.copy(jar, archive.getPath("crossword.jar")),
            PosixFilePermissions.fromString("rw-r--r--"));
      }
      try (InputStream bytes = Files.newInputStream(draft)) {
        FileFaults.write(zip, bytes);
      }
    } finally {
      Folders.delete(requireNonNull(draft.getParent()));
    }
  }

  /** It is for bash, even if the zip is made on Windows. */
  private static String quoted(String word) {
    return "'" + word.replace("'", "'\\''") + "'";
  }

  public static void writeResults(
      Course course,
      Assignment assignment,
      long seed,
      Commands given,
      Path submission,
      Path results)
      throws IOException, InterruptedException {
    Marks marks;
    try (Paper paper = new Paper(course, assignment, seed);
        Confinement confinement = new OtherUser()) {
      marks =
          new Marker(course, paper, given, confinement, InstantSource.system(), ALLOWED)
              .mark(Download.ofOneStudent(submission))
              .marks();
    }
    ObjectNode report =
        JSON.createObjectNode()
            .put("score", marks.total())
            .put("output", ("The seed was " + seed + ". " + marks.note()).strip())
            .put("output_format", "text")
            .put("test_output_format", "text");
    ArrayNode tests = report.putArray("tests");
    for (Marks.OfStage stage : marks.stages()) {
      BigDecimal share =
          Marks.plain(
              stage
                  .weight()
                  .divide(BigDecimal.valueOf(stage.scripts().size()), 4, RoundingMode.HALF_UP));
      for (Marks.OfScript script : stage.scripts()) {
        tests
            .addObject()
            .put("name", stage.stage() + ", " + script.outcome().file().getFileName())
            .put("score", script.passed() ? share : BigDecimal.ZERO)
            .put("max_score", share)
            .put("status", script.passed() ? "passed" : "failed")
            .put("output", outputOf(stage, script));
      }
    }
    Path whole = results.resolveSibling("results.draft");
    FileFaults.write(whole, report.toPrettyString());
    Files.move(whole, results, StandardCopyOption.REPLACE_EXISTING);
  }

  private static String outputOf(Marks.OfStage stage, Marks.OfScript script) {
    if (script.outcome().status() != Outcome.Status.FAILED) {
      return script.outcome().reason();
    }
    return Stream.of(
            Screenful.of(script.outcome()),
            List.of(""),
            stage.stage().adviceOn(script.demand()),
            List.of("Repeat: " + stage.repeat()))
        .flatMap(List::stream)
        .collect(joining("\n"));
  }
}
