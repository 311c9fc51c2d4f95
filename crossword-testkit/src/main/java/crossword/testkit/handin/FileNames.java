package crossword.testkit.handin;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.File;
import java.net.URI;
import java.net.URLEncoder;
import java.nio.file.Path;

/**
 * Names of files as UTF-8, whatever the locale. Without one, Java cannot turn a name with an accent
 * into text or back, but a URI carries its bytes.
 */
public final class FileNames {
  private static final int LONGEST = 200;

  private FileNames() {}

  public static String of(Path file) {
    String path = file.toAbsolutePath().normalize().toUri().getPath().replaceFirst("/$", "");
    return path.substring(path.lastIndexOf('/') + 1);
  }

  /** Returns a file directly in the folder, which must exist. What no name may hold is replaced. */
  public static Path in(Path folder, String name) {
    String safe =
        name.replaceAll(
                File.separatorChar == '/' ? "[/\\p{Cntrl}]" : "[/\\\\:*?\"<>|\\p{Cntrl}]", "_")
            .replaceFirst("^\\.{0,2}$", "_");
    while (safe.getBytes(UTF_8).length > LONGEST) {
      safe = safe.substring(safe.offsetByCodePoints(0, 1));
    }
    return Path.of(
        URI.create(
            folder.toAbsolutePath().toUri() + URLEncoder.encode(safe, UTF_8).replace("+", "%20")));
  }
}
