package crossword.cli;

import static org.assertj.core.api.Assertions.assertThat;

import crossword.testkit.stage.BoardFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** Marks the course's solutions, its pages' programs and its mistakes. */
@Tag("long")
@Timeout(900)
class CourseCatalogueIT {
  private static final List<String> LANGUAGES = List.of("c", "java", "javascript", "python");
  private static final List<String> FULL =
      List.of("65", "3", "3", "4", "2", "4", "3", "3", "1", "5", "11", "10", "8", "8");

  @TempDir Path folder;

  private Map<String, List<String>> grade(String name, String stages) throws Exception {
    try (Program grade =
        Program.run(
            folder,
            "course",
            "grade",
            name,
            "-o",
            name + ".csv",
            "--stages",
            stages,
            "--seed",
            "7")) {
      assertThat(grade.exitWithin(Duration.ofMinutes(14))).as(grade.err()).isZero();
    }
    Map<String, List<String>> marks = Students.marksIn(folder.resolve(name + ".csv"));
    marks.remove("submission");
    return marks;
  }

  @Test
  void theSolutionsAndOurOwnProgramsGetFullMarksAndANote() throws Exception {
    for (String language : LANGUAGES) {
      Students.solution(folder.resolve("class/" + language), language);
    }
    Path ours = Files.createDirectories(folder.resolve("class/ours"));
    Files.copy(Path.of(Program.JAR), ours.resolve("mine.jar"));
    Files.writeString(
        ours.resolve("course.properties"),
        "server = java -jar mine.jar serve --bind 127.0.0.1 --port {port} --gamedata {gamedata}\nclient = java -jar mine.jar play 127.0.0.1:{port}");

    assertThat(grade("class", "1-13"))
        .hasSize(5)
        .allSatisfy(
            (name, cells) -> {
              assertThat(cells.subList(0, 14)).as(name).isEqualTo(FULL);
              assertThat(cells.get(14))
                  .containsIgnoringCase(
                      name.equals("ours")
                          ? "runs Crossword's own jar"
                          : "100% of the public " + name + " solution");
            });
  }

  @Test
  void eachPagesProgramFailsFirstAtTheStageThatMendsIt() throws Exception {
    for (String language : List.of("c", "java", "python")) {
      Students.starter(folder.resolve("class/1-" + language), language);
      Students.firstProgram(
          Students.starter(folder.resolve("class/2-" + language), language), language);
      for (String page :
          language.equals("c")
              ? List.<String>of()
              : List.of("03-joined.md", "04-letters.md", "05-limit.md")) {
        Path work =
            Students.starter(folder.resolve("class/" + page.charAt(1) + "-" + language), language);
        Students.tryNaiveVersion(Students.firstProgram(work, language), page, language);
      }
    }

    assertThat(grade("class", "1-5"))
        .hasSize(12)
        .allSatisfy(
            (name, cells) -> {
              int stage = name.charAt(0) - '0';
              assertThat(cells.subList(1, stage)).as(name).isEqualTo(FULL.subList(1, stage));
              assertThat(cells.get(stage)).as(name).isNotEqualTo(FULL.get(stage));
              assertThat(cells.get(6).contains("Nothing listens on port"))
                  .as(name)
                  .isEqualTo(stage == 1);
              assertThat(cells.get(6)).doesNotContain("public");
            });
  }

  @Test
  void eachMistakeLosesAMarkAtTheStageInItsName() throws Exception {
    Set<String> stages = new TreeSet<>();
    for (String language : LANGUAGES) {
      try (Stream<Path> patches = Files.list(Students.COURSE.resolve("mistakes/" + language))) {
        for (Path patch : patches.toList()) {
          String stage = patch.getFileName().toString().substring(0, 2);
          stages.add(stage);
          Path work =
              Students.solution(
                  folder.resolve(stage + "/" + language + "-" + patch.getFileName()), language);
          Files.writeString(
              work.resolve("board.json"),
              BoardFile.of(Students.COURSE.resolveSibling("scripts/core/pets.csv")));
          try (Program git = new Program(work, List.of("git", "apply", patch.toString()))) {
            assertThat(git.exit()).as(git.err()).isZero();
          }
        }
      }
    }
    ExecutorService graders = Executors.newFixedThreadPool(4);
    try {
      Map<String, Future<Map<String, List<String>>>> marks =
          stages.stream()
              .collect(
                  Collectors.toMap(
                      stage -> stage, stage -> graders.submit(() -> grade(stage, stage))));
      for (String stage : stages) {
        assertThat(marks.get(stage).get())
            .allSatisfy(
                (name, cells) -> {
                  assertThat(cells.get(0)).as(name).isNotEqualTo(FULL.get(Integer.parseInt(stage)));
                  assertThat(cells.get(2))
                      .as(name)
                      .doesNotContain("build failed", "never listened");
                });
      }
    } finally {
      graders.shutdownNow();
    }
  }
}
