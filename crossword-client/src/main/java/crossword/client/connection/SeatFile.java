package crossword.client.connection;

import static java.nio.charset.StandardCharsets.UTF_8;

import crossword.runtime.net.Address;
import crossword.runtime.text.Digests;
import java.io.IOException;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.channels.OverlappingFileLockException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.time.Duration;
import java.time.Instant;
import java.util.Optional;

/**
 * A seat's token in the user's state folder, so that a closed terminal does not lose the game. The
 * client that is using a seat holds its file locked, so no second client is offered it.
 */
public final class SeatFile {
  private static final Duration MAX_AGE = Duration.ofHours(3);

  private final Path path;
  private final FileChannel file;
  private final String token;

  private SeatFile(Path path, FileChannel file, String token) {
    this.path = path;
    this.file = file;
    this.token = token;
  }

  /**
   * Keeps a token. Without a usable folder the game goes on, and only the offer to rejoin is lost.
   */
  public static Optional<SeatFile> keep(Path folder, Address server, String token) {
    try {
      // A temporary file is readable by its owner alone.
      Path path = Files.createTempFile(Files.createDirectories(folder), prefix(server), ".seat");
      Files.writeString(path, token);
      return lock(path);
    } catch (IOException unwritable) {
      return Optional.empty();
    }
  }

  /** Finds a recent seat on this server that no running client holds. */
  public static Optional<SeatFile> find(Path folder, Address server, Instant now) {
    try (DirectoryStream<Path> paths =
        Files.newDirectoryStream(folder, prefix(server) + "*.seat")) {
      for (Path path : paths) {
        boolean recent = Files.getLastModifiedTime(path).toInstant().plus(MAX_AGE).isAfter(now);
        Optional<SeatFile> seat = lock(path);
        if (recent && seat.isPresent()) {
          return seat;
        }
        seat.ifPresent(SeatFile::discard);
      }
    } catch (IOException none) {
      // No folder, no seat.
    }
    return Optional.empty();
  }

  private static String prefix(Address server) {
    return Digests.sha256(server.toString().getBytes(UTF_8)).substring(0, 12) + "-";
  }

  /** Locks a file, and only then reads it: on Windows, reading a file that is locked throws. */
  private static Optional<SeatFile> lock(Path path) throws IOException {
    FileChannel file = FileChannel.open(path, StandardOpenOption.READ, StandardOpenOption.WRITE);
    try {
      if (file.tryLock() != null) {
        return Optional.of(
            new SeatFile(
                path, file, new String(Channels.newInputStream(file).readAllBytes(), UTF_8)));
      }
    } catch (OverlappingFileLockException | IOException heldOrUnreadable) {
      // The search goes on with the next file.
    }
    file.close();
    return Optional.empty();
  }

  public String token() {
    return token;
  }

  public void discard() {
    try {
      file.close();
      Files.deleteIfExists(path);
    } catch (IOException stuck) {
      // The token is worthless by now, and the file will be passed over as old.
    }
  }
}
