package crossword.testkit.course;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class AssignmentTest {
  @TempDir Path folder;
  @AutoClose private Course course;

  @BeforeEach
  void open() throws IOException {
    course = new Course();
  }

  private Assignment weighed(String csv) throws IOException {
    return Assignment.of(course, "1-2, 9", null, Files.writeString(folder.resolve("w.csv"), csv));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "stage,marks\n1,2\n2,0.5\n9,7.5\n13,1\n",
        "\uFEFFMy lab;\r\nStage;Marks\r\n;\r\nStage 9;7,5\r\nstage1; 2\r\n2;0,50\r\n",
        "1\t2\n2\t0.5\n9\t7.5"
      })
  void weightsAreReadAsPeopleSaveThem(String csv) throws IOException {
    assertThat(weighed(csv).weights().values().stream().map(BigDecimal::doubleValue))
        .containsExactly(2.0, 0.5, 7.5);
    assertThat(weighed(csv).possible()).hasToString("10");
  }

  @Test
  void aMistakeInTheStagesOrTheWeightsIsNamed() {
    assertThatThrownBy(() -> Assignment.of(course, "1,5-3", null, null))
        .hasMessageContaining("\"5-3\"");
    assertThatThrownBy(() -> Assignment.of(course, "14", null, null))
        .hasMessageContaining("no stage 14");
    assertThatThrownBy(() -> weighed("1,2\n2,-1")).hasMessageContaining("w.csv:2: \"-1\"");
    assertThatThrownBy(() -> weighed("1,2\n1,3")).hasMessageContaining("w.csv:2: Stage 1");
    assertThatThrownBy(() -> weighed("1,2\n2,3"))
        .hasMessageContaining("no marks for the stages [9]");
  }

  @Test
  void ownScriptsAreStagesByTheirFoldersAndAreCheckedFirst() throws IOException {
    for (String name : List.of("a.script", "2-more/b.script", "20/c.script", "20/d.script")) {
      Files.createDirectories(folder.resolve(name).getParent());
      Files.writeString(folder.resolve(name), "ada > {}\nada < {}");
    }

    assertThat(Assignment.of(course, null, folder, null).weights())
        .hasToString("{2=1, 14=1, 20=2}");
    assertThat(Assignment.of(course, "2", folder, null).weights()).hasToString("{2=4, 14=1, 20=2}");
    Files.writeString(folder.resolve("a.script"), "ada quiet\nada sings");
    assertThatThrownBy(() -> Assignment.of(course, null, folder, null))
        .hasMessageContaining("a.script:2:");
  }

  @Test
  void aSeedChangesTheOrderAndTheBytesButNotTheScripts() throws IOException {
    Assignment lobby = Assignment.of(course, "10", null, null);
    CourseStage stage = course.stage(10);
    try (Paper written = new Paper(course, lobby, 0);
        Paper other = new Paper(course, lobby, 1)) {
      assertThat(written.tasksOf(stage)).map(Paper.Task::demand).isEqualTo(stage.demands());
      assertThat(other.tasksOf(stage))
          .map(Paper.Task::demand)
          .isNotEqualTo(stage.demands())
          .hasSameElementsAs(stage.demands());
      assertThat(other.tasksOf(stage))
          .noneMatch(task -> task.script().toString().contains("It purrs"));
      assertThat(other.commandFor(stage, Path.of("my work"), Commands.given("run {port}", null)))
          .isEqualTo("crossword course test 'my work' --stage 10 --seed 1 --launch 'run {port}'");
    }
  }
}
