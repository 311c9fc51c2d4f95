package crossword.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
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
            "File \"server.py\", line 7, in answer",
            "JSONDecodeError",
            "1 of 13 stages passed",
            "Needed: Half a frame gets no answer",
            "Hint 1 of 4: Add each read to a buffer",
            "02-split.md",
            "Repeat: crossword course test mine --stage 2 --seed 0")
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
    Files.writeString(all.resolve("notes.txt"), "");

    run(0, "course grade class -o class/marks.csv");
    assertThat(run(0, "course grade class -o class/marks.csv"))
        .contains("notes.txt is no student's", "[5/5]");

    Map<String, List<String>> marks = Students.marksIn(all.resolve("marks.csv"));
    assertThat(marks.remove("submission"))
        .startsWith("total", "stage1")
        .endsWith("stage13", "note");
    assertThat(marks).containsOnlyKeys("'=starter", "typo", "unbuilt", "empty", "late");
    assertThat(marks.values())
        .allSatisfy(cells -> assertThat(cells.subList(0, 14)).containsOnly("0"));
    assertThat(marks.get("'=starter").get(14))
        .contains("never listened", "Nothing listens on port", "client never connected");
    assertThat(marks.get("typo").get(14)).contains("SyntaxError");
    assertThat(marks.get("unbuilt").get(14)).contains("The build failed");
    assertThat(marks.get("empty").get(14)).contains("no course.properties");
    assertThat(all.resolve("marks-feedback/typo.html")).content().contains("0 of 65", "&lt;b&gt;");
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

    run(0, "course grade class -o marks.csv --stages 1-3,13 --seed 0");

    Map<String, List<String>> marks = Students.marksIn(folder.resolve("marks.csv"));
    assertThat(List.of("hangs", "floods", "floods-the-wire"))
        .allSatisfy(name -> assertThat(marks.get(name)).as(name).startsWith("17", "3", "2"));
    assertThat(marks.get("detaches")).startsWith("18");
    assertThat(marks.get("own-port")).startsWith("8");
    assertThat(marks.get("own-port").get(5))
        .contains("must use the port that its command gives it");
    assertThat(
            ProcessHandle.allProcesses().flatMap(process -> process.info().commandLine().stream()))
        .noneMatch(line -> line.endsWith("sleep 543"));
  }

  @Test
  @Tag("long")
  @Timeout(300)
  void theAutograderRunsInGradescopesLayout() throws Exception {
    assumeTrue(System.getProperty("user.name").equals("root"), "Gradescope runs it as root");
    Files.writeString(folder.resolve("w.csv"), "1,1\n2,6\n13,8");
    Files.setPosixFilePermissions(folder, PosixFilePermissions.fromString("rwxr-xr-x"));
    try (Program zip =
        Program.run(
            folder,
            "course",
            "gradescope",
            "-o",
            "a.zip",
            "--launch",
            "echo '{}' > \"$AUTOGRADER/results/results.json\" || python3 'server.py' {port} {board}",
            "--stages",
            "1-2,13",
            "--weights",
            "w.csv")) {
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
        .hasSize(14)
        .allSatisfy(
            test ->
                assertThat(test.fieldNames())
                    .toIterable()
                    .containsExactly("name", "score", "max_score", "status", "output"));
    assertThat(tests.subList(0, 6))
        .map(test -> test.get("score").asText())
        .containsExactly("0.3333", "0.3333", "0.3333", "2", "2", "2");
    assertThat(tests.subList(6, 14))
        .allMatch(
            test ->
                test.get("score").asInt() == 0
                    && test.get("output").asText().contains("no command that starts a client"));
  }
}
