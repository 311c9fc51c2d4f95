package crossword.testkit.course;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import crossword.runtime.files.FileFaults;
import crossword.runtime.files.Folders;
import crossword.script.report.Outcome;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.time.Duration;
import java.time.InstantSource;
import java.util.Map;

/** The autograder for Gradescope: its zip, and the results that it writes there. */
public final class Gradescope {
  /** Gradescope allows ten minutes, and a run that passes them has no marks at all. */
  private static final Duration ALLOWED = Duration.ofMinutes(8);

  private static final ObjectMapper JSON = new ObjectMapper();

  private Gradescope() {}

  /** {@code jar} is this program. */
  public static void writeAutograder(Course course, Commands given, Path jar, Path zip)
      throws IOException {
    Path draft = Files.createTempDirectory("crossword-autograder").resolve("autograder.zip");
    try {
      try (FileSystem archive =
          FileSystems.newFileSystem(
              draft, Map.of("create", "true", "enablePosixFileAttributes", "true"))) {
        String flags = flag("--launch", given.server()) + flag("--client", given.client());
        for (Path script : Course.filesIn(course.gradescope())) {
          Path copy = archive.getPath(String.valueOf(script.getFileName()));
          Files.writeString(
              copy,
              Files.readString(script)
                  .replace("\nflags=()\n", "\nflags=(" + flags.strip() + ")\n"));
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

  private static String flag(String name, String command) {
    return command.isEmpty() ? "" : " " + name + " '" + command.replace("'", "'\\''") + "'";
  }

  public static void writeResults(Course course, Commands given, Path submission, Path results)
      throws IOException, InterruptedException {
    Marks marks = new Marker(course, given, InstantSource.system(), ALLOWED).mark(submission);
    ObjectNode report =
        JSON.createObjectNode()
            .put("output", marks.note())
            .put("output_format", "text")
            .put("test_output_format", "text");
    ArrayNode tests = report.putArray("tests");
    for (Marks.OfStage stage : marks.stages()) {
      for (Outcome outcome : stage.outcomes()) {
        boolean passed = outcome.status() == Outcome.Status.PASSED;
        tests
            .addObject()
            .put("name", stage.stage() + ", " + outcome.file().getFileName())
            .put("score", passed ? 1 : 0)
            .put("max_score", 1)
            .put("status", passed ? "passed" : "failed")
            .put(
                "output",
                outcome.status() == Outcome.Status.FAILED
                    ? outcome.detail()
                        + "\n\n"
                        + String.join("\n", stage.stage().adviceOn(outcome.file()))
                    : outcome.reason());
      }
    }
    FileFaults.write(results, report.toPrettyString());
  }
}
