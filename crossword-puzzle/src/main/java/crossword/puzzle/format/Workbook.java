package crossword.puzzle.format;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.util.Objects.requireNonNullElse;

import crossword.puzzle.BadPuzzleException;
import crossword.puzzle.Remarks;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipFile;
import org.apache.commons.compress.utils.SeekableInMemoryByteChannel;
import org.dhatim.fastexcel.reader.Cell;
import org.dhatim.fastexcel.reader.CellType;
import org.dhatim.fastexcel.reader.ReadableWorkbook;
import org.dhatim.fastexcel.reader.ReadingOptions;
import org.dhatim.fastexcel.reader.Sheet;
import org.dhatim.fastexcel.reader.SheetVisibility;
import org.jspecify.annotations.Nullable;

/** Reads the first visible sheet of an .xlsx file that holds a puzzle. */
final class Workbook {
  private static final int MOST_COLUMNS = 100;

  private Workbook() {}

  static boolean recognises(byte[] file) {
    return file.length > 4 && new String(file, 0, 4, ISO_8859_1).equals("PK\3\4");
  }

  static Draft read(byte[] file, ReadOptions reading, Remarks remarks) throws BadPuzzleException {
    try {
      // The library cannot read number formats from a workbook that has no styles.
      boolean styled = checkedParts(file).stream().anyMatch(name -> name.endsWith("styles.xml"));
      try (ReadableWorkbook book =
          new ReadableWorkbook(new ByteArrayInputStream(file), new ReadingOptions(styled, true))) {
        return read(
            book.getSheets()
                .filter(sheet -> sheet.getVisibility() == SheetVisibility.VISIBLE)
                .toList(),
            reading,
            remarks);
      }
    } catch (IOException | RuntimeException unreadable) {
      // The library reports a broken workbook with many kinds of exception.
      throw new BadPuzzleException(
          0,
          "This is a zip file, but not an .xlsx workbook that can be read. Save it as .xlsx or CSV.");
    }
  }

  /**
   * Lists the parts, and counts what really comes out of them: the sizes that a zip file declares
   * may be false.
   */
  private static List<String> checkedParts(byte[] file) throws IOException, BadPuzzleException {
    List<String> names = new ArrayList<>();
    int left = Formats.MAX_FILE_BYTES;
    try (ZipFile zip =
        ZipFile.builder().setSeekableByteChannel(new SeekableInMemoryByteChannel(file)).get()) {
      for (ZipArchiveEntry part : Collections.list(zip.getEntries())) {
        try (InputStream in = zip.getInputStream(part)) {
          left -= in.readNBytes(left + 1).length;
        }
        if (left < 0) {
          throw new BadPuzzleException(0, "A workbook may unpack to 8 MiB at most.");
        }
        names.add(part.getName());
      }
    }
    return names;
  }

  private static Draft read(List<Sheet> sheets, ReadOptions reading, Remarks remarks)
      throws IOException, BadPuzzleException {
    Sheet chosen = null;
    List<Sheet> filled = new ArrayList<>();
    for (Sheet sheet : sheets) {
      List<Row> rows = rows(sheet, new Remarks());
      if (!rows.isEmpty()) {
        filled.add(sheet);
      }
      // A cover sheet has lines of text, but no table.
      if (chosen == null
          && rows.stream()
                  .filter(row -> row.cells().stream().filter(cell -> !cell.isEmpty()).count() > 1)
                  .count()
              > 1) {
        chosen = sheet;
      }
    }
    if (filled.isEmpty()) {
      throw new BadPuzzleException(1, "The workbook is empty.");
    }
    Sheet read = chosen != null ? chosen : filled.get(0);
    filled.stream()
        .filter(sheet -> !sheet.equals(read))
        .forEach(
            sheet ->
                remarks.warn(
                    0,
                    "Read the sheet "
                        + Remarks.quote(read.getName())
                        + ", and left out "
                        + Remarks.quote(sheet.getName())
                        + "."));
    return Tables.read(rows(read, remarks), reading, remarks);
  }

  private static List<Row> rows(Sheet sheet, Remarks remarks)
      throws IOException, BadPuzzleException {
    try (Stream<org.dhatim.fastexcel.reader.Row> stream = sheet.openStream()) {
      List<Row> rows =
          stream
              .flatMap(
                  row ->
                      Row.of(
                          row.getRowNum(),
                          row.stream()
                              .limit(MOST_COLUMNS)
                              .map(cell -> text(cell, row.getRowNum(), remarks))
                              .toList(),
                          null,
                          ',')
                          .stream())
              .limit(Row.MOST + 1)
              .toList();
      if (rows.size() > Row.MOST) {
        throw Row.tooMany(rows.get(Row.MOST).line());
      }
      return rows;
    }
  }

  private static String text(@Nullable Cell cell, int line, Remarks remarks) {
    if (cell == null) {
      return "";
    }
    String format = requireNonNullElse(cell.getDataFormatString(), "General");
    if (cell.getType() == CellType.ERROR
        || (cell.getType() == CellType.FORMULA && cell.getText().matches("|#[A-Z/0]+[!?]?"))) {
      remarks.fault(
          line, "The cell " + cell.getAddress() + " has an error or a formula with no value.");
    } else if (cell.getValue() instanceof BigDecimal number && Math.abs(number.scale()) < 100) {
      String plain = number.stripTrailingZeros().toPlainString();
      if (!format.matches("(?i)general|0|@")) {
        remarks.warn(
            line,
            "Read the cell "
                + cell.getAddress()
                + " as the number "
                + plain
                + ". If it is a date or the like, format it as text and type it again.");
      }
      return plain;
    }
    return cell.getText();
  }
}
