package crossword.puzzle.export;

import static org.assertj.core.api.Assertions.assertThat;

import crossword.puzzle.BadPuzzleException;
import crossword.puzzle.Boards;
import java.util.List;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Document;
import org.jsoup.nodes.Element;
import org.junit.jupiter.api.Test;

class WorksheetTest {
  private static final String PETS =
      "otter,Swims\nice cream,Cold\nrat,Gnaws\ncamel,Humped\ntiger,Striped";

  private static Document print(Worksheet options, String list) throws BadPuzzleException {
    return Jsoup.parse(options.html(Boards.load(list).puzzle()));
  }

  @Test
  void theWordBankIsInOrderAndFirstLettersAreOnTheGrid() throws Exception {
    Element sheet = print(new Worksheet(true, true, 1), PETS).selectFirst("section");

    assertThat(sheet.select(".note").text())
        .isEqualTo("Word bank: CAMEL · ICE CREAM · OTTER · RAT · TIGER");
    assertThat(sheet.select("text:not(.number)").eachText())
        .containsExactlyInAnyOrder("O", "I", "R", "C", "T");
    assertThat(
            print(Worksheet.PLAIN, PETS).selectFirst("section").select(".note, text:not(.number)"))
        .isEmpty();
  }

  @Test
  void versionsHaveTheSameQuestionsOnOtherBoardsAndLabelledKeys() throws Exception {
    List<Element> pages = print(new Worksheet(false, false, 2), PETS).select("section");

    assertThat(pages)
        .extracting(page -> page.select("h1").text())
        .containsExactly(
            "Crossword, version A",
            "Crossword, version B",
            "Crossword, version A: answers",
            "Crossword, version B: answers");
    assertThat(pages.get(1).select(".clues span").eachText())
        .containsExactlyInAnyOrderElementsOf(pages.get(0).select(".clues span").eachText());
    assertThat(pages.get(3).select("svg").html()).isNotEqualTo(pages.get(2).select("svg").html());
  }

  @Test
  void everyFurtherPageHasTheTitleAndAHeading() throws Exception {
    Document sheet =
        print(
            Worksheet.PLAIN,
            "Zoo\n" + PETS.replace(",", "," + "A very long question. ".repeat(90)));

    assertThat(sheet.select("section:not(:has(svg))"))
        .hasSizeGreaterThan(1)
        .allMatch(
            page ->
                page.select("h1").text().equals("Zoo")
                    && !page.select(".clues > h2:first-child").isEmpty());
    assertThat(sheet.select(".clues p")).hasSize(5);
  }
}
