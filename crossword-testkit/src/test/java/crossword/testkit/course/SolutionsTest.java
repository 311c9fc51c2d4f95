package crossword.testkit.course;

import static org.assertj.core.api.Assertions.assertThat;

import crossword.testkit.handin.Download;
import crossword.testkit.handin.HandIn;
import crossword.testkit.sandbox.Bubblewrap;
import crossword.testkit.sandbox.Confinement;
import crossword.testkit.sandbox.Installations;
import crossword.testkit.sandbox.MavenLibraries;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.InstantSource;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.apache.commons.io.FileUtils;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.api.io.TempDir;

/** Marks the right solutions with many seeds at once. It runs only with -Dmarked.seeds=N. */
@EnabledIfSystemProperty(named = "marked.seeds", matches = "\\d+")
class SolutionsTest {
  @TempDir Path folder;

  @Test
  @Timeout(3_600)
  void eachGetsFullMarksWithEverySeed() throws Exception {
    List<HandIn> solutions = new ArrayList<>();
    for (String language :
        System.getProperty("marked.languages", "c,java,javascript,python").split(",", -1)) {
      for (Path part :
          Stream.of("starters", "solutions")
              .map(kind -> Path.of("course", kind, language))
              .filter(Files::exists)
              .toList()) {
        FileUtils.copyDirectory(part.toFile(), folder.resolve(language).toFile());
      }
      solutions.add(Download.ofOneStudent(folder.resolve(language)));
    }
    ExecutorService workers =
        Executors.newFixedThreadPool(8 * Runtime.getRuntime().availableProcessors());
    try (Course course = new Course()) {
      Assignment all = Assignment.of(course, null, null, null);
      List<Callable<List<String>>> sittings =
          LongStream.rangeClosed(1, Long.getLong("marked.seeds"))
              .<Callable<List<String>>>mapToObj(
                  seed -> () -> failures(course, all, seed, solutions))
              .toList();
      List<String> failures = new ArrayList<>();
      for (Future<List<String>> sitting : workers.invokeAll(sittings)) {
        failures.addAll(sitting.get());
      }
      assertThat(failures).isEmpty();
    } finally {
      workers.shutdownNow();
    }
  }

  private static List<String> failures(
      Course course, Assignment all, long seed, List<HandIn> solutions) throws Exception {
    List<String> failures = new ArrayList<>();
    try (Paper paper = new Paper(course, all, seed);
        Confinement confinement =
            Bubblewrap.open(
                Stream.concat(
                        Installations.neededFor("", List.of()).stream(), Stream.of(paper.puzzles))
                    .toList(),
                new MavenLibraries(course.starter(StarterLanguage.JAVA)))) {
      Marker marker =
          new Marker(
              course,
              paper,
              Commands.given(null, null),
              confinement,
              InstantSource.system(),
              Duration.ofMinutes(15));
      for (HandIn solution : solutions) {
        Marker.Marked marked = marker.mark(solution);
        marked.marks().stages().stream()
            .flatMap(stage -> stage.scripts().stream())
            .filter(script -> !script.passed())
            .forEach(
                script ->
                    failures.add(
                        "Seed "
                            + seed
                            + ", "
                            + marked.commands().server()
                            + ": "
                            + marked.marks().note()
                            + script.outcome().detail()));
      }
    }
    return failures;
  }
}
