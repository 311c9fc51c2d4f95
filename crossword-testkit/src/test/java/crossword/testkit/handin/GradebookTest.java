package crossword.testkit.handin;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class GradebookTest {
  private static final String CANVAS =
      "Student,ID,SIS User ID,SIS Login ID,Section,Quiz (11),Lab (12),Final Score\r\n    Points Possible,,,,,5.00,130.00,(read only)\r\n\"Ré, Zoë\",7,s7,zre,A,4,,80\r\n\"Lee, Bo\",8,s8,blee,A,,,\r\n";

  @TempDir Path folder;

  private Gradebook gradebook(String text, String column) throws IOException {
    return new Gradebook(Files.writeString(folder.resolve("grades.csv"), text), column);
  }

  private static boolean fill(Gradebook gradebook, String id, String student) {
    return gradebook.fill(
        new HandIn(student, id, student, List.of()),
        BigDecimal.valueOf(60),
        BigDecimal.valueOf(65));
  }

  @ParameterizedTest
  @ValueSource(strings = {",", ";", "\t"})
  void moodlesRowsAreFoundByTheirNumbersAndAllElseStays(String separator) throws IOException {
    String sheet =
        "\uFEFFIdentifier,Full name,Grade,Maximum Grade,Last modified (grade),Feedback comments\r\nParticipant 12,Sam,%s,100.00,-,%s\r\nParticipant 112,Sam,,100.00,-,\r\n"
            .replace(",", separator);
    Gradebook gradebook = gradebook(sheet.formatted("", ""), null);

    assertThat(
            List.of(
                fill(gradebook, "12", "Sam"),
                fill(gradebook, "2", "Sam"),
                fill(gradebook, "", "Sam")))
        .containsExactly(true, false, false);
    assertThat(gradebook.text()).isEqualTo(sheet.formatted("92.31", "60 of 65 marks."));
    assertThat(gradebook.withoutAMark()).containsExactly("Sam");
  }

  @Test
  void canvasesEmptyAssignmentIsFilledAndAFolderIsMatchedByItsName() throws IOException {
    Gradebook gradebook = gradebook(CANVAS, null);

    assertThat(
            List.of(
                fill(gradebook, "", "zoe_re"),
                fill(gradebook, "", "blee"),
                fill(gradebook, "8", "leebo")))
        .containsExactly(true, true, false);
    assertThat(gradebook.text()).contains("zre,A,4,120,80\r\n", "blee,A,,120,");
  }

  @Test
  void aDoubtfulColumnIsAskedForAndAMissingOneIsAdded() throws IOException {
    String twoEmpty = CANVAS.replace("A,4,", "A,,");
    Gradebook named = gradebook(twoEmpty, "quiz");
    Gradebook bare = gradebook("Student,ID\nBo,8\n", null);
    fill(named, "8", "");
    fill(bare, "8", "");

    assertThat(named.text()).contains("blee,A,4.62,,");
    assertThat(bare.text()).isEqualTo("Student,ID,Crossword\r\nBo,8,60\r\n");
    assertThatThrownBy(() -> gradebook(twoEmpty, null))
        .hasMessageContainingAll("--column", "Quiz (11), Lab (12)");
    assertThatThrownBy(() -> gradebook("name,mark\n", null))
        .hasMessageContaining("neither Moodle's");
  }
}
