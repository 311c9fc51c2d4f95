package crossword.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import crossword.testkit.handin.FileNames;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** A class as a course's site gives it, with submissions that reach for what is not theirs. */
@Tag("long")
@EnabledOnOs(OS.LINUX)
class ConfinementIT {
  @TempDir Path folder;

  private String grade(int status, String environment, String flags) throws Exception {
    try (Program grade =
        new Program(
            folder,
            List.of(
                "sh",
                "-c",
                "env " + environment + " " + Program.IN_A_SHELL + " course grade " + flags))) {
      assertThat(grade.exitWithin(Duration.ofSeconds(100)))
          .as(grade.out() + grade.err())
          .isEqualTo(status);
      return grade.out() + grade.err();
    }
  }

  private Path buildsWith(String student, String command) throws IOException {
    Path work = Students.solution(folder.resolve("class/" + student), "python");
    Students.edit(
        work.resolve("course.properties"), "server = ", "build = " + command + "\nserver = ");
    return work;
  }

  @Test
  void aSubmissionHasOnlyItsOwnCopyAndBoundedMemoryAndProcesses() throws Exception {
    Files.setPosixFilePermissions(folder, PosixFilePermissions.fromString("rwxrwxrwx"));
    Path secret = Files.writeString(folder.resolve("secret"), "");
    Path tidy = buildsWith("tidy", "touch mine /tmp/mine ~/mine && rm client.py");
    buildsWith(
        "reads", "cat " + secret + " || ls " + tidy + " || grep -a SECRET_WORD /proc/*/environ");
    buildsWith("writes", "touch " + folder.resolve("written") + " || touch /usr/written");
    buildsWith("eats", "python3 -c 'import time; held = b\"x\" * (2 << 30); time.sleep(5)'");
    buildsWith("forks", "for i in $(seq 400); do sleep 5 & done; wait");

    grade(0, "SECRET_WORD=1", "class -o marks.csv --stages 1");

    Map<String, List<String>> marks = Students.marksIn(folder.resolve("marks.csv"));
    assertThat(marks.get("tidy")).startsWith("3");
    assertThat(tidy.resolve("client.py")).exists();
    assertThat(List.of("reads", "writes"))
        .allSatisfy(name -> assertThat(marks.get(name).get(2)).endsWith("The build failed."));
    assertThat(marks.get("eats").get(2)).contains("more than 1024 MiB of memory");
    assertThat(marks.get("forks").get(2)).contains("more than 256 processes");
  }

  @Test
  void withoutBubblewrapNothingRunsUnlessItIsAskedFor() throws Exception {
    buildsWith("ada", ": > " + folder.resolve("ran"));
    Path tools = Files.createDirectory(folder.resolve("bin"));
    Files.createSymbolicLink(tools.resolve("sh"), Path.of("/bin/sh"));

    assertThat(grade(1, "PATH=" + tools, "class -o marks.csv --stages 1"))
        .contains("no bwrap", "--unconfined");
    assertThat(folder.resolve("ran")).doesNotExist();
    grade(0, "PATH=" + tools, "class -o marks.csv --stages 1 --unconfined");
    assertThat(folder.resolve("ran")).exists();
  }

  @Test
  void anAccentWithNoLocaleGoesFromTheDownloadIntoTheGradebook() throws Exception {
    Path work =
        Students.solution(
            Files.createDirectory(
                FileNames.in(
                    Files.createDirectory(folder.resolve("class")),
                    "Zoë_12_assignsubmission_file_")),
            "python");
    Students.edit(work.resolve("course.properties"), "python3", "py");
    Students.starter(folder.resolve("class/stranger"), "python");
    Files.writeString(
        folder.resolve("sheet.csv"),
        "Identifier,Full name,Grade,Maximum Grade\nParticipant 12,Zoë,,10\nParticipant 13,Bo,,10\n");

    assertThat(grade(0, "LC_ALL=C", "class -o marks.csv --stages 1 --gradebook sheet.csv"))
        .contains("Not matched: stranger", "no submission was found for Bo");
    assertThat(folder.resolve("marks.csv"))
        .content(UTF_8)
        .contains("Participant 12,Zoë,10,10", "Participant 13,Bo,,10");
    assertThat(Students.marksIn(folder.resolve("marks-details.csv")))
        .containsKey("Zoë_12_assignsubmission_file_");
  }
}
