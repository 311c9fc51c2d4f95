package crossword.testkit.handin;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.attribute.FileTime;
import java.nio.file.attribute.PosixFileAttributeView;
import java.nio.file.attribute.PosixFilePermissions;
import java.time.Instant;
import java.util.Comparator;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Undoes what Windows, archives and course sites do to a copy of a student's files. */
public final class Repairs {
  /** Canvas numbers a file that is handed in again, and a browser one that is saved again. */
  private static final Pattern NUMBERED =
      Pattern.compile("(.+?)(?:-\\d{1,2}| ?\\(\\d{1,2}\\))(\\.\\w+)?");

  private static final Pattern CODE =
      Pattern.compile("(?i).*\\.(py|java|c|h|cc|cpp|[cm]?js|go|sh|xml|properties)|makefile");
  private static final List<String> EXPECTED =
      List.of(
          "course.properties",
          "server.py",
          "client.py",
          "server.c",
          "client.c",
          "server.js",
          "client.js",
          "pom.xml");
  private static final int LARGEST_SCRIPT = 1 << 20;

  private Repairs() {}

  private static List<Path> filesIn(Path folder) throws IOException {
    try (Stream<Path> files = Files.walk(folder)) {
      return files.filter(Files::isRegularFile).sorted(Comparator.reverseOrder()).toList();
    }
  }

  /** A file gets a second name, and keeps its first, in case a command uses that. */
  static void restoreNames(Path folder) throws IOException {
    for (Path file : filesIn(folder)) {
      String name =
          FileNames.of(file).replaceFirst("(?i)^(course\\.properties|Makefile)\\.txt$", "$1");
      Matcher numbered = NUMBERED.matcher(name);
      String plain =
          numbered.matches() ? numbered.group(1) + requireNonNullElse(numbered.group(2), "") : name;
      Path original =
          FileNames.in(
              requireNonNull(file.getParent()),
              EXPECTED.stream().filter(plain::equalsIgnoreCase).findFirst().orElse(plain));
      if (CODE.matcher(plain).matches() && !Files.exists(original)) {
        // A compiler would read both.
        if (plain.matches(".*\\.(java|c|cc|cpp|go)")) {
          Files.move(file, original);
        } else {
          Files.createLink(original, file);
        }
      }
    }
  }

  /** Makes the work fit to run here. */
  public static void mend(Path work) throws IOException {
    boolean lostItsFolders =
        Files.exists(work.resolve("pom.xml")) && !Files.exists(work.resolve("src"));
    for (Path file : filesIn(work)) {
      String name = FileNames.of(file);
      String start;
      try (InputStream bytes = Files.newInputStream(file)) {
        start = new String(bytes.readNBytes(64), ISO_8859_1);
      }
      if (start.contains("\0")) {
        // Make must take a program that was built on another machine for out of date.
        Files.setLastModifiedTime(file, FileTime.from(Instant.parse("1980-01-02T00:00:00Z")));
      } else if ((start.startsWith("#!") || name.matches("(?is).*\\.sh|makefile|run"))
          && Files.size(file) < LARGEST_SCRIPT) {
        Files.writeString(
            file, Files.readString(file, ISO_8859_1).replace("\r\n", "\n"), ISO_8859_1);
      }
      if (Files.getFileAttributeView(file, PosixFileAttributeView.class) != null) {
        Files.setPosixFilePermissions(file, PosixFilePermissions.fromString("rwxr-xr-x"));
      }
      if (lostItsFolders && name.endsWith(".java")) {
        Files.move(
            file,
            FileNames.in(Files.createDirectories(work.resolve("src/main/java")), name),
            StandardCopyOption.REPLACE_EXISTING);
      }
    }
  }
}
