package crossword.testkit.handin;

import crossword.testkit.handin.HandIn.Item;
import java.io.IOException;
import java.io.InputStream;
import java.nio.channels.SeekableByteChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.zip.GZIPInputStream;
import org.apache.commons.compress.archivers.tar.TarArchiveEntry;
import org.apache.commons.compress.archivers.tar.TarArchiveInputStream;
import org.apache.commons.compress.archivers.zip.ZipFile;
import org.apache.commons.io.input.BoundedInputStream;
import org.apache.commons.io.input.CloseShieldInputStream;

/** The files in a zip or a tar. Links are left out. */
final class Archives {
  private static final Pattern ENDING = Pattern.compile("(?i)\\.(zip|tar|tgz|tar(-\\d+)?\\.gz)$");

  interface Taker {
    void take(Item item) throws IOException;
  }

  private Archives() {}

  static boolean isArchive(String name) {
    return ENDING.matcher(name).find();
  }

  static String withoutEnding(String name) {
    return ENDING.matcher(name).replaceFirst("");
  }

  static ZipFile openZip(Path file) throws IOException {
    SeekableByteChannel bytes = Files.newByteChannel(file);
    try {
      return ZipFile.builder().setSeekableByteChannel(bytes).get();
    } catch (IOException noZip) {
      bytes.close();
      throw new IOException("it is not a zip, or is damaged", noZip);
    }
  }

  static List<Item> itemsOf(ZipFile zip) {
    return Collections.list(zip.getEntries()).stream()
        .filter(
            entry ->
                !entry.isDirectory() && !entry.getName().endsWith("\\") && !entry.isUnixSymlink())
        .flatMap(entry -> Item.inArchive(entry.getName(), () -> zip.getInputStream(entry)).stream())
        .toList();
  }

  /** Each item can be read only while it is being taken. */
  static void forEachItem(Path archive, Taker taker) throws IOException {
    String name = FileNames.of(archive).toLowerCase(Locale.ROOT);
    if (name.endsWith(".zip")) {
      try (ZipFile zip = openZip(archive)) {
        for (Item item : itemsOf(zip)) {
          taker.take(item);
        }
      }
      return;
    }
    try (InputStream file = Files.newInputStream(archive);
        TarArchiveInputStream tar =
            new TarArchiveInputStream(
                limited(name.endsWith("gz") ? new GZIPInputStream(file) : file), "UTF-8")) {
      for (TarArchiveEntry entry = tar.getNextEntry(); entry != null; entry = tar.getNextEntry()) {
        Optional<Item> item =
            Item.inArchive(entry.getName(), () -> CloseShieldInputStream.wrap(tar));
        if (entry.isFile() && !entry.isSymbolicLink() && !entry.isLink() && item.isPresent()) {
          taker.take(item.get());
        }
      }
    }
  }

  /** What is skipped in a tar must still be inflated, so that is bounded too. */
  private static InputStream limited(InputStream bytes) throws IOException {
    return BoundedInputStream.builder()
        .setInputStream(bytes)
        .setMaxCount(2 * Unpacking.MOST_BYTES)
        .get();
  }
}
