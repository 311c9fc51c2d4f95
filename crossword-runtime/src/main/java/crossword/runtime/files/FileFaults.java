package crossword.runtime.files;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.charset.CharacterCodingException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.NotDirectoryException;
import java.nio.file.Path;

/** Says in plain words why a file could not be used. */
public final class FileFaults {
  private FileFaults() {}

  public static String cause(IOException fault) {
    if (fault instanceof NoSuchFileException) {
      return "there is no such file or folder";
    }
    if (fault instanceof AccessDeniedException) {
      return "permission denied";
    }
    if (fault instanceof NotDirectoryException) {
      return "it is not a folder";
    }
    if (fault instanceof CharacterCodingException) {
      return "it is not text in UTF-8";
    }
    return String.valueOf(
        fault instanceof FileSystemException system && system.getReason() != null
            ? system.getReason()
            : fault.getMessage());
  }

  /** Returns a fault whose message names the file and the cause. */
  public static IOException cannot(String verb, Object file, IOException fault) {
    return new IOException("Cannot " + verb + " " + file + ": " + cause(fault) + ".", fault);
  }

  public static byte[] read(Path file) throws IOException {
    try {
      return Files.readAllBytes(file);
    } catch (IOException e) {
      throw cannot("read", file, e);
    }
  }

  public static void write(Path file, String text) throws IOException {
    write(file, new ByteArrayInputStream(text.getBytes(UTF_8)));
  }

  public static void write(Path file, InputStream bytes) throws IOException {
    try (OutputStream out = Files.newOutputStream(file)) {
      bytes.transferTo(out);
    } catch (IOException e) {
      throw cannot("write", file, e);
    }
  }
}
