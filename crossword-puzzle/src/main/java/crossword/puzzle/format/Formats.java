package crossword.puzzle.format;

import crossword.puzzle.BadPuzzleException;
import crossword.puzzle.Remarks;

/** Tells a file's format by its content, and reads it. */
public final class Formats {
  public static final int MAX_FILE_BYTES = 8 * 1024 * 1024;

  private Formats() {}

  public static Draft read(byte[] file, ReadOptions reading, Remarks remarks)
      throws BadPuzzleException {
    if (file.length > MAX_FILE_BYTES) {
      throw new BadPuzzleException(0, "A puzzle file may have 8 MiB at most.");
    }
    if (PuzFile.header(file) >= 0) {
      return PuzFile.read(file, reading, remarks);
    }
    if (Workbook.recognises(file)) {
      return Workbook.read(file, reading, remarks);
    }
    String text = file.length == 0 ? "" : reading.text(file, remarks);
    if (text.indexOf('\0') >= 0) {
      throw new BadPuzzleException(
          0,
          "This is not a text file or a kind of puzzle that Crossword reads. Save it as CSV in UTF-8.");
    }
    return IpuzFile.recognises(text)
        ? IpuzFile.read(text, reading.language(), remarks)
        : Tables.read(SeparatedText.rows(text, remarks), reading, remarks);
  }
}
