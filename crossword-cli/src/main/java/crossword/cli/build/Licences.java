package crossword.cli.build;

import static java.util.Objects.requireNonNull;

import crossword.runtime.files.Folders;
import java.io.IOException;
import java.io.StringReader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.Locale;
import java.util.Properties;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;

/** Gathers the licence of every library in the jar, and fails the build if one has none. */
public final class Licences {
  /** A line of {@code mvn dependency:list}: group, artifact, version and file. */
  private static final Pattern LIBRARY =
      Pattern.compile(
          "([\\w.-]+):([\\w.-]+):jar:(?:[\\w-]+:)?([\\w.-]+):(?:compile|runtime):(.+\\.jar)");

  private static final Pattern LEGAL_TEXT =
      Pattern.compile("(?i)(META-INF/.*)?(LICEN[CS]E|NOTICE)[^/]*(?<!\\.class)");

  private static final String INTRODUCTION =
      """
      Crossword's own licence is in META-INF/LICENSE. The jar holds the libraries below, and its pages
      hold Preact and htm. Each has its licence and notices in a folder of META-INF/licenses.
      Netty holds JCTools (org.jctools), under the same licence as its own.
      Parts of ICU4J, Netty, SQLite JDBC and ZXing that Crossword does not use are left out.

      """;

  private Licences() {}

  /** Takes the list of libraries, the folder of copies, and the META-INF folder to fill. */
  public static void main(String[] arguments) throws IOException {
    Path copies = Path.of(arguments[1]);
    Path gathered = Path.of(arguments[2], "licenses");
    if (Files.exists(gathered)) {
      Folders.delete(gathered);
    }
    Set<String> lines = new TreeSet<>();
    for (MatchResult library :
        LIBRARY.matcher(Files.readString(Path.of(arguments[0]))).results().toList()) {
      String folder = library.group(2);
      if (!takeFromJar(Path.of(library.group(4)), gathered.resolve(folder))) {
        folder = library.group(1);
        takeCopies(library.group(1) + "@" + library.group(3), copies, gathered.resolve(folder));
      }
      lines.add(
          "%s:%s:%s, in %s\n"
              .formatted(library.group(1), library.group(2), library.group(3), folder));
    }
    if (lines.isEmpty()) {
      throw new IOException(arguments[0] + " names no library.");
    }
    Files.writeString(
        Path.of(arguments[2], "THIRD-PARTY.txt"), INTRODUCTION + String.join("", lines));
  }

  /** Returns whether the jar has a licence. A notice alone is none. */
  private static boolean takeFromJar(Path jar, Path folder) throws IOException {
    boolean found = false;
    try (ZipFile zip = new ZipFile(jar.toFile())) {
      for (ZipEntry entry : Collections.list(zip.entries())) {
        String name = entry.getName();
        if (LEGAL_TEXT.matcher(name).matches()) {
          write(
              folder.resolve(name.substring(name.lastIndexOf('/') + 1)),
              zip.getInputStream(entry).readAllBytes());
          found |= name.toUpperCase(Locale.ROOT).contains("LICEN");
        }
      }
    }
    return found;
  }

  private static void takeCopies(String release, Path copies, Path folder) throws IOException {
    Path index = copies.resolve("index.properties");
    Properties textsByRelease = new Properties();
    textsByRelease.load(new StringReader(Files.readString(index)));
    String texts = textsByRelease.getProperty(release, "");
    if (texts.isBlank()) {
      throw new IOException(
          release
              + " has no licence text in its jar. Copy that release's texts beside "
              + index
              + ", and list them there.");
    }
    for (String name : texts.split(" +", -1)) {
      Path copy = copies.resolve(name);
      try (Stream<Path> files = Files.walk(copy)) {
        for (Path file : files.filter(Files::isRegularFile).toList()) {
          write(
              folder.resolve(file.equals(copy) ? copy.getFileName() : copy.relativize(file)),
              Files.readAllBytes(file));
        }
      }
    }
  }

  private static void write(Path file, byte[] text) throws IOException {
    Files.createDirectories(requireNonNull(file.getParent()));
    Files.write(file, text);
  }
}
