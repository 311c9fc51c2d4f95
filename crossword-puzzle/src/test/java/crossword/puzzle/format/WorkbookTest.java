package crossword.puzzle.format;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import crossword.puzzle.Boards;
import crossword.puzzle.Remark;
import crossword.puzzle.library.LoadedPuzzle;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class WorkbookTest {
  private static final String MAIN = "http://schemas.openxmlformats.org/spreadsheetml/2006/main";
  private static final String RELATIONS =
      "http://schemas.openxmlformats.org/officeDocument/2006/relationships";

  private static byte[] zip(String... namesAndContents) throws IOException {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (ZipOutputStream zip = new ZipOutputStream(bytes)) {
      for (int i = 0; i < namesAndContents.length; i += 2) {
        zip.putNextEntry(new ZipEntry(namesAndContents[i]));
        zip.write(namesAndContents[i + 1].replace('\'', '"').getBytes(UTF_8));
      }
    }
    return bytes.toByteArray();
  }

  /** Row 1 has cat and this cell, and row 2 has cow. */
  private static byte[] xlsx(String cells, String shared, String moreRows) throws IOException {
    return zip(
        "[Content_Types].xml",
        "<Types><Override PartName='/xl/workbook.xml' ContentType='application/vnd.openxmlformats-officedocument.spreadsheetml.sheet.main+xml'/>"
            + "<Override PartName='/xl/sharedStrings.xml' ContentType='application/vnd.openxmlformats-officedocument.spreadsheetml.sharedStrings+xml'/></Types>",
        "xl/workbook.xml",
        "<workbook xmlns='"
            + MAIN
            + "' xmlns:r='"
            + RELATIONS
            + "'><sheets><sheet name='S' sheetId='1' r:id='r1'/></sheets></workbook>",
        "xl/_rels/workbook.xml.rels",
        "<Relationships><Relationship Id='r1' Target='worksheets/sheet1.xml'/></Relationships>",
        "xl/sharedStrings.xml",
        "<sst xmlns='" + MAIN + "'><si>" + shared + "</si></sst>",
        "xl/worksheets/sheet1.xml",
        "<worksheet xmlns='"
            + MAIN
            + "'><sheetData><row r='1'>"
            + text("A1", "cat")
            + cells
            + "</row><row r='2'>"
            + text("A2", "cow")
            + text("B2", "It moos")
            + "</row>"
            + moreRows
            + "</sheetData></worksheet>");
  }

  private static String text(String address, String text) {
    return "<c r='" + address + "' t='inlineStr'><is><t>" + text + "</t></is></c>";
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      value = {
        "<r><t>10</t></r><r><rPr><vertAlign val='superscript'/><sz val='11'/><rFont val='Arial'/></rPr><t>23</t></r> | 10²³",
        "<r><t>H</t></r><r><rPr><vertAlign val='subscript'/></rPr><t>2</t></r><r><t>O, très</t></r> | H₂O, très",
        "<r><t>1</t></r><r><rPr><vertAlign val='superscript'/></rPr><t xml:space='preserve'>st </t></r><r><t>pet</t></r> | 1st pet",
        "<t>猫</t><rPh sb='0' eb='1'><t>ネコ</t></rPh> | 猫",
        "<t>It_x000D_&#10;purrs _x005F_x0041_</t> | It purrs _x0041_"
      })
  void textIsReadAsExcelShowsIt(String shared, String question) throws Exception {
    assertThat(Boards.pairs(xlsx("<c r='B1' t='s'><v>0</v></c>", shared, "")))
        .containsEntry("CAT", question);
  }

  @ParameterizedTest
  @CsvSource({
    "2.2000000000000002, 2.2",
    "0.30000000000000004, 0.3",
    "1E3, 1000",
    "123456789012345, 123456789012345"
  })
  void aNumberHasTheDigitsThatWereTyped(String stored, String question) throws Exception {
    assertThat(Boards.pairs(xlsx("<c r='B1'><v>" + stored + "</v></c>", "", "")))
        .containsEntry("CAT", question);
  }

  @Test
  void anErrorCountsOnlyInACellThatIsUsed() throws Exception {
    String error = " t='e'><f>1/0</f><v>#DIV/0!</v></c>";
    String blank = "<row r='3'><c r='A3' t='str'><f>IF(1,A9)</f><v></v></c></row>";

    assertThat(
            Boards.load(xlsx(text("B1", "It purrs") + "<c r='C1'" + error, "", blank)).warnings())
        .isEmpty();
    assertThat(
            Boards.refusal(
                    xlsx(
                        "<c r='B1'" + error,
                        "",
                        "<row r='3'>" + text("A3", "owl") + text("B3", "Hoots") + "</row>"))
                .get(0))
        .startsWith("1: The cell B1 has an error");
  }

  @Test
  void aHiddenRowIsLeftOutWithAWarning() throws Exception {
    LoadedPuzzle loaded =
        Boards.load(
            xlsx(
                text("B1", "It purrs"),
                "",
                "<row r='3' hidden='1'>" + text("A3", "owl") + text("B3", "Hoots") + "</row>"));

    assertThat(Boards.pairs(loaded)).containsOnlyKeys("CAT", "COW");
    assertThat(loaded.warnings())
        .containsExactly(new Remark(3, "Left out this row, which is hidden."));
  }

  private static byte[] ods(String rows) throws IOException {
    return zip(
        "mimetype",
        "application/vnd.oasis.opendocument.spreadsheet",
        "content.xml",
        "<o:document-content xmlns:o='o' xmlns:s='s' xmlns:t='t'><s:style s:name='T1'><s:text-properties s:text-position='super 58%'/></s:style>"
            + "<s:style s:name='off'><s:table-properties t:display='false'/></s:style>"
            + "<t:table t:name='Old' t:style-name='off'>"
            + odsRow("", "old", "Hidden")
            + odsRow("", "older", "Hidden")
            + "</t:table>"
            + "<t:table t:name='S'>"
            + rows
            + "</t:table></o:document-content>");
  }

  private static String odsRow(String attributes, String... cells) {
    return Stream.of(cells)
        .map(cell -> "<t:table-cell><t:p>" + cell + "</t:p></t:table-cell>")
        .collect(
            joining(
                "",
                "<t:table-row " + attributes + ">",
                "<t:table-cell t:number-columns-repeated='16000'/></t:table-row>"));
  }

  @Test
  void anOdsIsReadAsItIsShown() throws Exception {
    LoadedPuzzle loaded =
        Boards.load(
            ods(
                odsRow("t:number-rows-repeated='2'")
                    + odsRow(
                        "",
                        "cat",
                        "It<t:s/>purrs<o:annotation><t:p>Check</t:p></o:annotation></t:p><t:p>softly")
                    + odsRow("t:visibility='filter'", "owl", "Hoots")
                    + odsRow("", "acre", "4047 m<t:span t:style-name='T1'>2</t:span>")
                    + odsRow("t:number-rows-repeated='1048000'")));

    assertThat(Boards.pairs(loaded)).isEqualTo(Map.of("CAT", "It purrs softly", "ACRE", "4047 m²"));
    assertThat(loaded.warnings()).extracting(Remark::line).containsExactly(4);
    assertThat(Boards.refusal(ods(odsRow("t:number-rows-repeated='1048000'", "cat", "Q"))).get(0))
        .contains("50000 rows at most");
  }

  @Test
  void aListPastedIntoOneColumnIsReadAsText() throws Exception {
    assertThat(Boards.pairs(ods(odsRow("", "cat - It purrs, often") + odsRow("", "cow - It moos"))))
        .isEqualTo(Map.of("CAT", "It purrs, often", "COW", "It moos"));
  }

  @ParameterizedTest
  @CsvSource({
    "word/document.xml, '', Word",
    "h5p.json, '', H5P",
    "collection.anki21, '', Anki",
    "p.xml, <crossword-compiler>, .jpz"
  })
  void anotherZipIsRefusedByName(String part, String content, String name) throws Exception {
    assertThat(Boards.refusal(zip(part, content))).singleElement().asString().contains(name);
  }

  @Test
  void aHiddenColumnIsLeftOutUnlessTheListNeedsIt() throws Exception {
    String hidden = "<t:table-column/><t:table-column t:visibility='collapse'/><t:table-column/>";

    assertThat(
            Boards.pairs(
                ods(
                    hidden
                        + odsRow("", "cat", "check this", "It purrs")
                        + odsRow("", "cow", "fine", "It moos"))))
        .isEqualTo(Map.of("CAT", "It purrs", "COW", "It moos"));
    assertThat(
            Boards.pairs(
                ods(hidden + odsRow("", "cat", "It purrs") + odsRow("", "cow", "It moos"))))
        .containsEntry("CAT", "It purrs");
  }

  @Test
  void excelsHiddenColumnIsLeftOut() throws Exception {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (org.dhatim.fastexcel.Workbook book =
        new org.dhatim.fastexcel.Workbook(bytes, "test", "1.0")) {
      book.newWorksheet("Cover").value(0, 0, "Pets");
      org.dhatim.fastexcel.Worksheet sheet = book.newWorksheet("Words");
      List<String> cells = List.of("old", "cat", "It purrs", "older", "cow", "It moos");
      IntStream.range(0, cells.size()).forEach(i -> sheet.value(i / 3, i % 3, cells.get(i)));
      sheet.hideColumn(0);
    }

    assertThat(Boards.pairs(bytes.toByteArray()))
        .isEqualTo(Map.of("CAT", "It purrs", "COW", "It moos"));
  }

  @Test
  void aShapesLabelIsNoPartOfItsCell() throws Exception {
    assertThat(
            Boards.pairs(
                ods(
                    odsRow("", "cat", "It purrs</t:p><s:rect><t:p>Learn these</t:p></s:rect><t:p>")
                        + odsRow("", "cow", "It moos"))))
        .containsEntry("CAT", "It purrs");
  }
}
