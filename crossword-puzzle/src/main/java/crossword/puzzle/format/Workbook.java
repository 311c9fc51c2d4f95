package crossword.puzzle.format;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import crossword.puzzle.BadPuzzleException;
import crossword.puzzle.Remarks;
import java.io.IOException;
import java.io.InputStream;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import javax.xml.stream.XMLStreamException;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipFile;
import org.apache.commons.compress.utils.SeekableInMemoryByteChannel;

/** Unpacks an .xlsx or an .ods file, and reads the first visible sheet that holds a table. */
final class Workbook {
  private static final int MOST_UNPACKED_BYTES = 32 << 20;

  private Workbook() {}

  static boolean recognises(byte[] file) {
    return file.length > 4 && new String(file, 0, 4, ISO_8859_1).equals("PK\3\4");
  }

  static List<Row> rows(byte[] file, Settled settled, Remarks remarks) throws BadPuzzleException {
    List<Sheet> filled = sheets(file).stream().filter(sheet -> !sheet.isEmpty()).toList();
    if (filled.isEmpty()) {
      throw new BadPuzzleException(1, "The workbook is empty.");
    }
    Sheet read = filled.stream().filter(Sheet::hasTable).findFirst().orElse(filled.get(0));
    for (Sheet other : filled) {
      if (!other.equals(read)) {
        remarks.warn(
            0,
            "Read the sheet "
                + Remarks.quote(read.name())
                + ", and left out "
                + Remarks.quote(other.name())
                + ".");
      }
    }
    List<Row> rows = read.rows(remarks);
    return rows.stream().allMatch(row -> row.filled().size() == 1)
        ? SeparatedText.rows(asText(rows), settled, remarks)
        : HtmlCells.plain(rows, settled.html(), remarks);
  }

  /** A list that was pasted into one column is still text, with its own separator. */
  private static String asText(List<Row> rows) {
    StringBuilder text = new StringBuilder();
    int line = 1;
    for (Row row : rows) {
      text.append("\n".repeat(Math.max(0, Math.min(row.line() - line, Row.MOST))))
          .append(row.text());
      line = row.line();
    }
    return text.toString();
  }

  private static List<Sheet> sheets(byte[] file) throws BadPuzzleException {
    try {
      Map<String, byte[]> parts = unpacked(file);
      if (parts.size() == 1) {
        // A .jpz may be zipped.
        OtherFormats.refuseText(
            new String(parts.values().iterator().next(), ISO_8859_1)
                .replace("\u00EF\u00BB\u00BF", "")
                .replace("\0", ""));
      }
      byte[] content = parts.get("content.xml");
      return content != null ? OdsFile.sheets(content) : XlsxFile.sheets(parts);
    } catch (IOException | XMLStreamException | RuntimeException unreadable) {
      // The libraries report a broken workbook with many kinds of exception.
      throw new BadPuzzleException(
          0,
          "This is a zip file, but not a workbook that can be read. Save it as .xlsx, .ods or CSV.");
    }
  }

  /** Counts what really comes out, because the sizes that a zip file declares may be false. */
  private static Map<String, byte[]> unpacked(byte[] file) throws IOException, BadPuzzleException {
    Map<String, byte[]> parts = new LinkedHashMap<>();
    int left = MOST_UNPACKED_BYTES;
    try (ZipFile zip =
        ZipFile.builder().setSeekableByteChannel(new SeekableInMemoryByteChannel(file)).get()) {
      for (ZipArchiveEntry part : Collections.list(zip.getEntries())) {
        try (InputStream in = zip.getInputStream(part)) {
          byte[] bytes = in.readNBytes(left + 1);
          parts.put(part.getName(), bytes);
          left -= bytes.length;
        }
        if (left < 0) {
          throw new BadPuzzleException(
              0, "A workbook may unpack to 32 MiB at most. Save its list as CSV.");
        }
      }
    }
    return parts;
  }
}
