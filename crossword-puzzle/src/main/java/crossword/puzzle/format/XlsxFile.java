package crossword.puzzle.format;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import crossword.puzzle.BadPuzzleException;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import java.util.zip.Deflater;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.dhatim.fastexcel.reader.Cell;
import org.dhatim.fastexcel.reader.CellType;
import org.dhatim.fastexcel.reader.ReadableWorkbook;
import org.dhatim.fastexcel.reader.ReadingOptions;
import org.dhatim.fastexcel.reader.SheetVisibility;
import org.jspecify.annotations.Nullable;

/**
 * Reads the visible sheets of an .xlsx file, with each cell as near as may be to what Excel shows.
 */
final class XlsxFile {
  private static final MathContext EXCELS_DIGITS = new MathContext(15);
  private static final Pattern SHIFTED_RUN =
      Pattern.compile(
          "(vertAlign val=\"(super|sub)script\"[^<]*+(?:<(?!(?:\\w+:)?t[ >])[^<]*+){1,12}+<(?:\\w+:)?t\\b[^>]*+>)([^<]*+)");
  private static final Pattern READING_AID =
      Pattern.compile("(?s)<((?:\\w+:)?rPh)\\b.{0,1000}?</\\1>");
  private static final Pattern HIDDEN_COLUMNS =
      Pattern.compile(
          "<(?:\\w++:)?col(?= )(?=[^<>]*? (?:hidden=\"(?:1|true)|width=\"0)\")(?=[^<>]*? min=\"(\\d{1,5})\")(?=[^<>]*? max=\"(\\d{1,5})\")");
  private static final Pattern ESCAPE = Pattern.compile("_x(\\p{XDigit}{4})_");

  private XlsxFile() {}

  static List<Sheet> sheets(Map<String, byte[]> parts) throws IOException, BadPuzzleException {
    // The library cannot read number formats from a workbook that has no styles.
    boolean styled = parts.keySet().stream().anyMatch(name -> name.endsWith("styles.xml"));
    try (ReadableWorkbook book =
        new ReadableWorkbook(
            new ByteArrayInputStream(repacked(parts)), new ReadingOptions(styled, true))) {
      List<Sheet> sheets = new ArrayList<>();
      for (org.dhatim.fastexcel.reader.Sheet sheet : book.getSheets().toList()) {
        if (sheet.getVisibility() == SheetVisibility.VISIBLE) {
          Sheet read = read(sheet);
          hideColumns(read, partOf(sheet.getId(), parts));
          sheets.add(read);
        }
      }
      return sheets;
    }
  }

  /** Returns the XML of the sheet that the workbook knows by this id. */
  private static String partOf(String id, Map<String, byte[]> parts) {
    String relations =
        new String(parts.getOrDefault("xl/_rels/workbook.xml.rels", new byte[0]), ISO_8859_1);
    Matcher target =
        Pattern.compile(
                "<(?=[^<>]*?Id=\"" + Pattern.quote(id) + "\")[^<>]*?Target=\"(?:/xl/)?([^\"]*+)")
            .matcher(relations);
    return target.find()
        ? new String(parts.getOrDefault("xl/" + target.group(1), new byte[0]), ISO_8859_1)
        : "";
  }

  /** The library tells of hidden rows, but not of hidden columns. */
  private static void hideColumns(Sheet sheet, String xml) {
    HIDDEN_COLUMNS
        .matcher(xml)
        .results()
        .forEach(
            columns ->
                sheet.hideColumns(
                    Integer.parseInt(columns.group(1)) - 1,
                    Integer.parseInt(columns.group(2)) - 1));
  }

  private static byte[] repacked(Map<String, byte[]> parts) throws IOException {
    ByteArrayOutputStream file = new ByteArrayOutputStream();
    try (ZipOutputStream zip = new ZipOutputStream(file)) {
      zip.setLevel(Deflater.BEST_SPEED);
      for (Map.Entry<String, byte[]> part : parts.entrySet()) {
        zip.putNextEntry(new ZipEntry(part.getKey()));
        // Latin-1 gives back every byte as it was.
        zip.write(simplified(new String(part.getValue(), ISO_8859_1)).getBytes(ISO_8859_1));
      }
    }
    return file.toByteArray();
  }

  /**
   * Rewrites what the library would misread: it gives 102 for 10², appends a Japanese word's
   * reading to the word, and does not know the names in a Strict workbook.
   */
  private static String simplified(String xml) {
    String usual =
        xml.replace(
                "purl.oclc.org/ooxml/officeDocument/relationships",
                "schemas.openxmlformats.org/officeDocument/2006/relationships")
            .replace(
                "purl.oclc.org/ooxml/spreadsheetml/main",
                "schemas.openxmlformats.org/spreadsheetml/2006/main")
            .replace(" t=\"d\"", " t=\"str\"");
    return SHIFTED_RUN
        .matcher(usual.contains("rPh") ? READING_AID.matcher(usual).replaceAll("") : usual)
        .replaceAll(
            run -> {
              String text = new String(run.group(3).getBytes(ISO_8859_1), UTF_8);
              String shifted =
                  run.group(2).equals("super") ? Markup.raised(text) : Markup.lowered(text);
              return Matcher.quoteReplacement(
                  run.group(1) + new String(shifted.getBytes(UTF_8), ISO_8859_1));
            });
  }

  private static Sheet read(org.dhatim.fastexcel.reader.Sheet source)
      throws IOException, BadPuzzleException {
    Sheet sheet = new Sheet(source.getName());
    try (Stream<org.dhatim.fastexcel.reader.Row> stream = source.openStream()) {
      for (Iterator<org.dhatim.fastexcel.reader.Row> rows = stream.iterator(); rows.hasNext(); ) {
        org.dhatim.fastexcel.reader.Row row = rows.next();
        Map<Integer, String> doubts = new HashMap<>();
        List<String> cells =
            row.stream().limit(Row.MOST_COLUMNS).map(cell -> text(cell, doubts)).toList();
        sheet.add(row.getRowNum(), cells, doubts, row.isHidden());
      }
    }
    return sheet;
  }

  private static String text(@Nullable Cell cell, Map<Integer, String> doubts) {
    if (cell == null) {
      return "";
    }
    if (cell.getType() == CellType.ERROR
        || (cell.getType() == CellType.FORMULA
            && (cell.getRawValue() == null || cell.getText().matches("#[A-Z/0]+[!?]?")))) {
      doubts.put(cell.getColumnIndex(), Sheet.error(cell.getAddress().toString()));
      return "";
    }
    if (cell.getValue() instanceof BigDecimal number && Math.abs(number.scale()) < 100) {
      String plain = number.round(EXCELS_DIGITS).stripTrailingZeros().toPlainString();
      String format = cell.getDataFormatString();
      if (format != null && !format.matches("(?i)general|0|@")) {
        doubts.put(
            cell.getColumnIndex(),
            "The cell "
                + cell.getAddress()
                + " holds the number "
                + plain
                + ". If it is a date or the like, format it as text and type it again.");
      }
      return plain;
    }
    return ESCAPE
        .matcher(cell.getText())
        .replaceAll(
            escape ->
                Matcher.quoteReplacement(
                    Character.toString(Integer.parseInt(escape.group(1), 16))));
  }
}
