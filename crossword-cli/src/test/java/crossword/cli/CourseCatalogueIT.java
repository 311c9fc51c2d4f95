package crossword.cli;

import static org.assertj.core.api.Assertions.assertThat;

import crossword.testkit.stage.BoardFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** Marks one class of right, empty and mistaken programs, and looks at where each first fails. */
@Tag("long")
class CourseCatalogueIT {
  private static final int NOWHERE = 0;
  private static final Map<String, Integer> FIRST_FAILURE = new TreeMap<>();
  private static Map<String, List<String>> marks;

  @TempDir static Path folder;

  private static Path student(String name, int firstFailure) {
    FIRST_FAILURE.put(name, firstFailure);
    return folder.resolve("class/" + name);
  }

  private static int stageOf(String fileName) {
    return Integer.parseInt(fileName.substring(0, 2));
  }

  @BeforeAll
  @Timeout(1_800)
  static void markTheClass() throws Exception {
    for (String language : List.of("python", "java")) {
      Students.solution(student(language + "-solution", NOWHERE), language);
      Students.starter(student(language + "-starter", 1), language);
      Students.firstProgram(
          Students.starter(student(language + "-page-01", 2), language), language);
      for (String page : List.of("03-joined.md", "04-letters.md", "05-limit.md")) {
        Path work = Students.starter(student(language + "-page-" + page, stageOf(page)), language);
        Students.tryNaiveVersion(Students.firstProgram(work, language), page, language);
      }
      try (Stream<Path> patches = Files.list(Students.COURSE.resolve("mistakes/" + language))) {
        for (Path patch : patches.toList()) {
          String name = patch.getFileName().toString();
          Path work = Students.solution(student(language + "-" + name, stageOf(name)), language);
          Files.writeString(
              work.resolve("board.json"),
              BoardFile.of(Students.COURSE.resolveSibling("scripts/core/pets.csv")));
          try (Program git = new Program(work, List.of("git", "apply", patch.toString()))) {
            assertThat(git.exit()).as(git.err()).isZero();
          }
        }
      }
    }
    Files.writeString(
        Files.createDirectories(student("this-project", NOWHERE)).resolve("course.properties"),
        "server = %1$s serve --bind 127.0.0.1 --port {port} --gamedata {gamedata}\nclient = %1$s play 127.0.0.1:{port}"
            .formatted(Program.IN_A_SHELL));
    try (Program grade = Program.run(folder, "course", "grade", "class", "-o", "marks.csv")) {
      assertThat(grade.exitWithin(Duration.ofMinutes(29))).as(grade.err()).isZero();
    }
    marks = Students.marksIn(folder.resolve("marks.csv"));
  }

  @TestFactory
  Stream<DynamicTest> eachFailsAtTheStageThatTeachesItAndAtNoneBefore() {
    List<String> full =
        List.of("51", "2", "2", "3", "1", "3", "2", "2", "1", "4", "9", "9", "6", "7");
    return FIRST_FAILURE.entrySet().stream()
        .map(
            student ->
                DynamicTest.dynamicTest(
                    student.getKey(),
                    () -> {
                      List<String> earned = marks.get(student.getKey());
                      int first =
                          IntStream.range(1, full.size())
                              .filter(stage -> !earned.get(stage).equals(full.get(stage)))
                              .findFirst()
                              .orElse(NOWHERE);
                      assertThat(first)
                          .as(student.getKey() + " " + earned)
                          .isEqualTo(student.getValue());
                    }));
  }

  @Test
  void theBareStartersPassNoScript() {
    assertThat(marks.get("python-starter")).startsWith("0");
    assertThat(marks.get("java-starter")).startsWith("0");
    assertThat(marks.get("java-starter").get(14)).contains("Nothing listens on port");
  }
}
