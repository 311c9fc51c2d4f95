package crossword.classroom.report;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import crossword.puzzle.format.Spreadsheet;
import crossword.runtime.files.FileFaults;
import crossword.server.store.Archive;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.function.LongPredicate;
import org.jspecify.annotations.Nullable;

/**
 * Writes a sheet into a temporary file, a round at a time, so that a year of results needs no more
 * memory than one round.
 */
public final class SheetFile {
  private static final byte[] MARK = Spreadsheet.BYTE_ORDER_MARK.getBytes(UTF_8);

  private final OutputStream out;
  private boolean needsMark;

  private SheetFile(OutputStream out) {
    this.out = out;
  }

  /**
   * Returns the file, positioned at the sheet's first byte. Closing it deletes it.
   *
   * @param wantedRoom says which rooms of the data file to include, by their ids
   */
  public static FileChannel write(ResultSheet sheet, Path data, LongPredicate wantedRoom)
      throws IOException {
    return write(sheet, data, wantedRoom, round -> true);
  }

  /** Includes only the rounds with the wanted numbers. */
  public static FileChannel write(
      ResultSheet sheet, Path data, LongPredicate wantedRoom, IntPredicate wantedRound)
      throws IOException {
    FileChannel file = createTemporary();
    try {
      SheetFile writer = new SheetFile(Channels.newOutputStream(file));
      // Whether the mark is needed is known only at the end. If it is not, the reader starts after
      // it.
      writer.out.write(MARK);
      writer.add(List.of(sheet.header()));
      Archive.forEachRound(data, wantedRoom, wantedRound, round -> writer.add(sheet.rows(round)));
      return file.position(writer.needsMark ? 0 : MARK.length);
    } catch (UncheckedIOException full) {
      file.close();
      throw cannotWrite(full.getCause());
    } catch (IOException | RuntimeException fault) {
      file.close();
      throw fault;
    }
  }

  private static FileChannel createTemporary() throws IOException {
    try {
      return FileChannel.open(
          Files.createTempFile("crossword", ".csv"),
          StandardOpenOption.READ,
          StandardOpenOption.WRITE,
          StandardOpenOption.DELETE_ON_CLOSE);
    } catch (IOException fault) {
      throw cannotWrite(fault);
    }
  }

  private static IOException cannotWrite(@Nullable IOException fault) {
    return FileFaults.cannot(
        "write to the temporary folder",
        System.getProperty("java.io.tmpdir"),
        requireNonNull(fault));
  }

  private void add(List<List<Object>> rows) {
    String text = Spreadsheet.lines(rows);
    needsMark |= Spreadsheet.needsMark(text);
    try {
      out.write(text.getBytes(UTF_8));
    } catch (IOException fault) {
      throw new UncheckedIOException(fault);
    }
  }
}
