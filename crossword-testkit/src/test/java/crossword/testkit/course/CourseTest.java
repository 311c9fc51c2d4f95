package crossword.testkit.course;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import crossword.script.language.Script;
import crossword.script.language.ScriptParser;
import crossword.script.language.Step;
import crossword.testkit.handin.Download;
import crossword.testkit.sandbox.Confinement;
import crossword.testkit.seeded.SeededScript;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.time.InstantSource;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.atomic.AtomicLong;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

class CourseTest {
  private static final Commands NONE_GIVEN = Commands.given(null, null);

  @TempDir Path folder;
  private Course course;

  @BeforeEach
  void open() throws IOException {
    course = new Course();
  }

  @AfterEach
  void close() throws IOException {
    course.close();
  }

  @Test
  void everyCoreScriptIsOnOnePageButTheOneThatNeedsAFileReader() throws IOException {
    List<Path> taught =
        course.stages().stream()
            .flatMap(stage -> stage.demands().stream())
            .flatMap(demand -> demand.file().stream())
            .toList();
    assertThat(taught).doesNotHaveDuplicates();
    assertThat(Script.filesIn(course.scripts().resolve("core")))
        .filteredOn(script -> !taught.contains(script))
        .extracting(course::nameOf)
        .containsExactly("scripts/core/no-valid-puzzle.script");
  }

  @Test
  void aPageNamesEveryTypeFieldAndCodeThatItsScriptsExpect() throws Exception {
    StringBuilder readSoFar = new StringBuilder();
    Set<String> known = new HashSet<>();
    for (CourseStage stage : course.stages()) {
      readSoFar.append(
          Files.readString(course.pages().resolve(stage.pageName().replace("pages/", ""))));
      for (CourseStage.Demand demand : stage.demands()) {
        Path file = Path.of(demand.name());
        String text =
            demand.file().isPresent()
                ? Files.readString(demand.file().get())
                : SeededScript.generated(demand.name(), 1).text();
        for (Step step : ScriptParser.parse(file, text).steps()) {
          if (step.verb() == Step.Verb.NEXT || step.verb() == Step.Verb.EVENTUALLY) {
            Pattern.compile("\"(\\w+)\":(?!null)|(?<=\"(?:type|code|reason|ask)\":)\"(\\w+)\"")
                .matcher(step.text())
                .results()
                .map(word -> word.group().replaceAll("\\W", ""))
                .filter(known::add)
                .forEach(
                    word ->
                        assertThat(
                                Pattern.compile("[\"`]" + word + "[\"`]").matcher(readSoFar).find())
                            .as(word + " in " + file + ":" + step.line())
                            .isTrue());
          }
        }
      }
    }
  }

  @Test
  void everyLinkInAStudentsFolderLeadsToTheRightFile() throws IOException {
    Files.createDirectory(folder.resolve(".git"));
    Starter.write(course, StarterLanguage.JAVA, folder);

    for (Path page : Course.filesIn(course.pages())) {
      Path copy = folder.resolve("pages/" + page.getFileName());
      assertThat(linkedFrom(copy)).as(copy.toString()).isEqualTo(linkedFrom(page));
    }
    assertThat(folder.resolve("board.json"))
        .content()
        .containsIgnoringWhitespaces("\"answer\":\"TOAD\"");
    assertThat(folder.resolve("scripts/core/pets.csv")).exists();
  }

  private static List<String> linkedFrom(Path page) throws IOException {
    List<String> firstLines = new ArrayList<>();
    for (MatchResult link : CourseStage.LINK.matcher(Files.readString(page)).results().toList()) {
      firstLines.add(Files.readAllLines(page.resolveSibling(link.group(2))).get(0));
    }
    return firstLines;
  }

  @Test
  void commandsComeFromTheFlagsThenTheFileThenTheStarter() throws IOException {
    assertThat(NONE_GIVEN.orThoseOf(folder, course)).isEqualTo(new Commands("", "", ""));

    Files.writeString(folder.resolve("server.py"), "");
    assertThat(NONE_GIVEN.orThoseOf(folder, course).server())
        .isEqualTo("python3 server.py {port} {board}");
    assertThat(Commands.given("run {port}", null).orThoseOf(folder, course))
        .isEqualTo(new Commands("", "run {port}", ""));

    Files.writeString(
        folder.resolve(Commands.FILE),
        "\uFEFF# Mine\r\n\r\nBuild: make\r\n server=bin\\server {port} \r\n");
    assertThat(Commands.given(null, "play {port}").orThoseOf(folder, course))
        .isEqualTo(new Commands("make", "bin\\server {port}", "play {port}"));
  }

  @Test
  void aLineThatIsNoCommandIsNamed() throws IOException {
    Files.writeString(folder.resolve(Commands.FILE), "server = a {port}\nclinet = b {port}\n");
    assertThatThrownBy(() -> NONE_GIVEN.orThoseOf(folder, course))
        .hasMessageStartingWith("course.properties:2:");
  }

  @Test
  void aProgramIsKnownByItsName() throws IOException {
    Files.writeString(folder.resolve("My_Server.mjs"), "");
    assertThat(NONE_GIVEN.orThoseOf(folder, course))
        .isEqualTo(new Commands("", "node My_Server.mjs {port} {board}", ""));

    Files.writeString(folder.resolve("server.c"), "");
    assertThat(NONE_GIVEN.orThoseOf(folder, course).build()).startsWith("cc ");
    Files.writeString(folder.resolve("Makefile"), "");
    assertThat(NONE_GIVEN.orThoseOf(folder, course).build()).isEqualTo("make");
  }

  @Test
  @DisabledOnOs(OS.WINDOWS)
  void commandsFromWindowsRunHere() {
    assertThat(
            new Commands(
                    "printf 'a\\n' > happy",
                    "py -3 src\\server.py {port}",
                    "cd a && python client.py {port}")
                .forThisSystem())
        .isEqualTo(
            new Commands(
                "printf 'a\\n' > happy",
                "python3 src/server.py {port}",
                "cd a && python3 client.py {port}"));
  }

  @Test
  void noScriptIsBegunOnceTheTimeHasRunOut() throws Exception {
    AtomicLong minutes = new AtomicLong();
    InstantSource racing = () -> Instant.EPOCH.plus(Duration.ofMinutes(minutes.getAndAdd(9)));

    try (Paper paper = new Paper(course, Assignment.of(course, "1-3", null, null), 1)) {
      Marks marks =
          new Marker(
                  course,
                  paper,
                  Commands.given("touch " + folder.resolve("ran") + " {port}", null),
                  Confinement.NONE,
                  racing,
                  Duration.ofMinutes(8))
              .mark(Download.ofOneStudent(folder))
              .marks();

      assertThat(marks.note()).isEqualTo("The time for one submission ran out.");
      assertThat(marks.total() + " of " + marks.possible()).isEqualTo("0 of 10");
      assertThat(folder).isEmptyDirectory();
    }
  }
}
