package crossword.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** The course as a student and a lecturer meet it, through the jar alone. */
class CourseIT {
  @TempDir Path folder;

  private String run(int status, String words) throws Exception {
    try (Program program = Program.run(folder, words.split(" "))) {
      assertThat(program.exitWithin(Duration.ofMinutes(4)))
          .as(program.out() + program.err())
          .isEqualTo(status);
      return program.out() + program.err();
    }
  }

  @Test
  void theFirstPagePassesTheFirstStageAndTheTestStopsAtTheSecond() throws Exception {
    Program.assumeOnPath("python3");
    run(0, "course start mine --language python");
    Students.firstProgram(folder.resolve("mine"), "python");

    assertThat(run(1, "course start mine --language python")).contains("mine is not empty");
    assertThat(run(1, "course test mine"))
        .containsSubsequence(
            "PASS scripts/core/next-client.script",
            "FAIL scripts/core/split-frame.script:",
            "JSONDecodeError",
            "1 of 13 stages passed",
            "Needed: Half a frame gets no answer",
            "Hint 1 of 3: Add each read to a buffer",
            "02-split.md")
        .doesNotContain("many-pieces");
    assertThat(folder.resolve("mine/report.html")).content().contains("failed here");
  }

  @Test
  @Tag("long")
  void workThatCannotRunGetsZeroAndTheReason() throws Exception {
    Program.assumeOnPath("python3");
    Path all = folder.resolve("class");
    Students.starter(all.resolve("=starter/unpacked"), "python");
    Files.writeString(Students.starter(all.resolve("typo"), "python").resolve("server.py"), "<b>");
    Files.writeString(
        Students.starter(all.resolve("unbuilt"), "python").resolve("course.properties"),
        "build = exit 3\nserver = none {port}");
    Files.createDirectories(all.resolve("empty"));
    Files.createDirectories(all.resolve("__MACOSX"));
    Files.writeString(all.resolve("late.zip"), "");

    run(0, "course grade class -o class/marks.csv");
    assertThat(run(0, "course grade class -o class/marks.csv"))
        .contains("late.zip is not a folder", "[4/4]");

    Map<String, List<String>> marks = Students.marksIn(all.resolve("marks.csv"));
    assertThat(marks.remove("submission"))
        .startsWith("total", "stage1")
        .endsWith("stage13", "note");
    assertThat(marks).containsOnlyKeys("'=starter", "typo", "unbuilt", "empty");
    assertThat(marks.values())
        .allSatisfy(cells -> assertThat(cells.subList(0, 14)).containsOnly("0"));
    assertThat(marks.get("'=starter").get(14))
        .contains("never listened", "Nothing listens on port", "client never connected");
    assertThat(marks.get("typo").get(14)).contains("SyntaxError");
    assertThat(marks.get("unbuilt").get(14)).contains("The build failed");
    assertThat(marks.get("empty").get(14)).contains("no course.properties");
    assertThat(all.resolve("marks-feedback/typo.html")).content().contains("0 of 51", "&lt;b&gt;");
  }

  @Test
  @Tag("long")
  void aHangOrAFloodLosesOneScriptAndNoProcessIsLeft() throws Exception {
    Path all = folder.resolve("class");
    String ping = "        pong = {";
    String onCue = "        while frame.get(\"echo\") == \"in two\":\n            %s\n" + ping;
    Students.edit(
        Students.solution(all.resolve("hangs"), "python").resolve("server.py"),
        ping,
        onCue.formatted("threading.Event().wait()"));
    Students.edit(
        Students.solution(all.resolve("floods"), "python").resolve("server.py"),
        ping,
        onCue.formatted("print('x' * 999)"));
    Students.edit(
        Students.solution(all.resolve("floods-the-wire"), "python").resolve("server.py"),
        ping,
        onCue.formatted("client.sock.sendall(b'x' * 99999)"));
    Students.edit(
        Students.solution(all.resolve("own-port"), "python").resolve("server.py"),
        "int(sys.argv[1])",
        "0");
    Students.edit(
        Students.solution(all.resolve("detaches"), "python").resolve("course.properties"),
        "server = ",
        "server = (setsid sleep 543 &); ");

    run(0, "course grade class -o marks.csv");

    Map<String, List<String>> marks = Students.marksIn(folder.resolve("marks.csv"));
    assertThat(List.of("hangs", "floods", "floods-the-wire"))
        .allSatisfy(name -> assertThat(marks.get(name)).as(name).startsWith("50", "2", "1"));
    assertThat(marks.get("detaches")).startsWith("51");
    assertThat(marks.get("own-port")).startsWith("7");
    assertThat(marks.get("own-port").get(14))
        .contains("must use the port that its command gives it");
    assertThat(
            ProcessHandle.allProcesses().flatMap(process -> process.info().commandLine().stream()))
        .noneMatch(line -> line.endsWith("sleep 543"));
  }

  @Test
  @Tag("long")
  @Timeout(300)
  void theAutograderRunsInGradescopesLayout() throws Exception {
    try (Program zip =
        Program.run(
            folder,
            "course",
            "gradescope",
            "-o",
            "a.zip",
            "--launch",
            "python3 'server.py' {port} {board}")) {
      assertThat(zip.exit()).as(zip.err()).isZero();
    }
    Files.delete(
        Students.solution(folder.resolve("submission"), "python").resolve("course.properties"));
    String steps =
        "unzip -q a.zip -d source && export AUTOGRADER=$PWD && source/setup.sh && cp source/run_autograder . && ./run_autograder";
    try (Program gradescope = new Program(folder, List.of("sh", "-c", steps))) {
      assertThat(gradescope.exitWithin(Duration.ofMinutes(4))).as(gradescope.err()).isZero();
    }

    List<JsonNode> tests =
        new ObjectMapper()
            .readTree(folder.resolve("results/results.json").toFile())
            .get("tests")
            .valueStream()
            .toList();
    assertThat(tests)
        .hasSize(51)
        .allSatisfy(
            test ->
                assertThat(test.fieldNames())
                    .toIterable()
                    .containsExactly("name", "score", "max_score", "status", "output"));
    assertThat(tests.subList(0, 44)).allMatch(test -> test.get("score").asInt() == 1);
    assertThat(tests.subList(44, 51))
        .allMatch(
            test ->
                test.get("score").asInt() == 0
                    && test.get("output").asText().contains("no command that starts a client"));
  }
}
