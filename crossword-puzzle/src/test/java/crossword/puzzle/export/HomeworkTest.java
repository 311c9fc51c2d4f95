package crossword.puzzle.export;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.ObjectMapper;
import crossword.puzzle.Boards;
import java.io.ByteArrayInputStream;
import java.util.List;
import java.util.zip.ZipInputStream;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Document;
import org.junit.jupiter.api.Test;

class HomeworkTest {
  private static final String LIST =
      "Cats & <dogs>\ncat,Ends with </script><!-- script --> $1\ncow,It moos";

  @Test
  void aQuestionStaysText() throws Exception {
    Document page = Jsoup.parse(Homework.html(Boards.load(LIST).puzzle()));

    assertThat(page.select("script")).hasSize(2);
    assertThat(
            new ObjectMapper()
                .readTree(page.select("#puzzle").first().data())
                .findValuesAsText("question"))
        .contains("Ends with </script><!-- script --> $1");
  }

  @Test
  void thePackageHasAManifestAtItsRootThatNamesThePage() throws Exception {
    try (ZipInputStream zip =
        new ZipInputStream(new ByteArrayInputStream(Homework.scorm(Boards.load(LIST).puzzle())))) {
      assertThat(zip.getNextEntry().getName()).isEqualTo("imsmanifest.xml");
      org.w3c.dom.Document manifest =
          javax.xml.parsers.DocumentBuilderFactory.newInstance()
              .newDocumentBuilder()
              .parse(new ByteArrayInputStream(zip.readAllBytes()));

      assertThat(manifest.getElementsByTagName("title").item(0).getTextContent())
          .isEqualTo("Cats & <dogs>");
      assertThat(
              manifest
                  .getElementsByTagName("resource")
                  .item(0)
                  .getAttributes()
                  .getNamedItem("href")
                  .getNodeValue())
          .isEqualTo(zip.getNextEntry().getName());
    }
  }

  @Test
  void theAnswersCannotBeReadInTheSource() throws Exception {
    assertThat(Homework.html(Boards.load("zebu / gaur,An ox\nquezal,A bird").puzzle()))
        .doesNotContainIgnoringCase("zebu", "gaur", "\"Q\",\"U\"");
  }

  @Test
  void thePackagesOfTwoPuzzlesShareNoIdentifier() throws Exception {
    assertThat(identifiers("cat,Q\ncow,R"))
        .hasSize(4)
        .doesNotContainAnyElementsOf(identifiers("cat,Q\ncod,R"));
  }

  private static List<String> identifiers(String list) throws Exception {
    try (ZipInputStream zip =
        new ZipInputStream(new ByteArrayInputStream(Homework.scorm(Boards.load(list).puzzle())))) {
      zip.getNextEntry();
      return Jsoup.parse(new String(zip.readAllBytes(), UTF_8))
          .select("[identifier]")
          .eachAttr("identifier");
    }
  }
}
