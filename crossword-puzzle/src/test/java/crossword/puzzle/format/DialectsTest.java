package crossword.puzzle.format;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import crossword.puzzle.BadPuzzleException;
import crossword.puzzle.Boards;
import crossword.puzzle.Setting;
import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.Test;

/** {@code -Dlists=10000} tries more, and prints the counts. */
class DialectsTest {

  private static final int MOST_QUESTIONS = 6;

  @Test
  void aRandomListReadsBackExactlyOrAsksAndIsNeverMisread() {
    int lists = Integer.getInteger("lists", 500);
    int exact = 0;

    int settled = 0;
    List<String> misread = new ArrayList<>();
    List<String> stuck = new ArrayList<>();
    for (int seed = 0; seed < lists; seed++) {
      RandomList list = RandomList.of(new Random(seed * 7_919L));
      try {
        Map<String, String> read = Boards.read(list.file(), ListChoices.NONE);
        if (read.equals(list.pairs())) {
          exact++;
        } else {
          misread.add(list.text() + "\n" + read);
        }
      } catch (BadPuzzleException asked) {
        if (canBeSettled(list, null, ListChoices.NONE, MOST_QUESTIONS)) {
          settled++;
        } else {
          stuck.add(list.text() + "\n" + asked.getMessage());
        }
      }
    }
    if (System.getProperty("lists") != null) {
      System.out.println(
          exact
              + " exact, "
              + settled
              + " exact after the readings offered, "
              + stuck.size()
              + " to be edited, "
              + misread.size()
              + " misread");
    }

    assertThat(misread).isEmpty();
    assertThat(stuck).hasSizeLessThan(lists / 50);
    assertThat(exact).isGreaterThan(lists / 2);
  }

  /** Returns whether some of the readings that are offered lead to the list that was saved. */
  private static boolean canBeSettled(
      RandomList list, Charset encoding, ListChoices choices, int questions) {
    try {
      return Boards.read(list.file(), encoding, choices).equals(list.pairs());
    } catch (BadPuzzleException asked) {
      return questions > 0
          && asked.faults().get(0).readings().stream()
              .anyMatch(
                  reading ->
                      reading.setting() == Setting.ENCODING
                          ? canBeSettled(
                              list, Charset.forName(reading.value()), choices, questions - 1)
                          : canBeSettled(
                              list,
                              encoding,
                              choices.with(reading.setting(), reading.value()),
                              questions - 1));
    }
  }

  @Test
  void anEmptyLineUnderTheFirstEntryDoesNotMakeItAHeader() throws BadPuzzleException {
    for (String first : List.of("hammer|What is it called?", "Monday|Costs 1,000 or so")) {
      String list = first + "\n\nJacket|It is worn\nrabbit|It hops\nvalley|Low land\n";
      assertThat(Boards.read(list.getBytes(UTF_8), ListChoices.NONE)).hasSize(4);
    }
    String ruled = "Beast | Its noise\n--- | ---\ncat | It purrs\ncow | It moos\n";
    assertThat(Boards.read(ruled.getBytes(UTF_8), ListChoices.NONE)).containsOnlyKeys("CAT", "COW");
  }
}
