package crossword.testkit.handin;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.UUID;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.compress.archivers.zip.ZipFile;

/**
 * What a submission's code has in common with other code. Comments, spacing and the names of files
 * never count.
 *
 * @param digest the same for two submissions only if they have the same code; empty if there is
 *     none
 * @param fingerprints hashes of runs of tokens, in which every name is alike, so renaming hides
 *     nothing
 * @param ourJar the name of a file that holds this project's own server
 */
public record Likeness(String digest, Set<Integer> fingerprints, Optional<String> ourJar) {
  private static final int RUN = 20;
  private static final int ONE_RUN_IN = 8;
  private static final int LARGEST_SOURCE = 1 << 20;
  private static final String OUR_SERVER = "crossword/server/CrosswordServer";
  private static final Pattern SOURCE =
      Pattern.compile("(?is).*\\.(py|java|c|h|cc|cpp|hpp|[cm]?js|ts|go|rs|rb|cs|kt)");

  /** What the course hands out, and what tools fetch or make. */
  private static final Pattern NOT_THEIRS =
      Pattern.compile("(?s)(reference|pages|scripts|target|node_modules)[/\\\\].*");

  private static final Pattern TOKEN =
      Pattern.compile(
          "(?s)(?<comment>#[^\\n]*+|//[^\\n]*+|/\\*.*?(?:\\*/|\\z)|\"\"\".*?(?:\"\"\"|\\z))|(?<name>[\\p{L}_][\\p{L}\\w]*+)|\"[^\"\\n]*+\"|\\S");

  public static Likeness of(Path work) throws IOException {
    Set<String> digests = new TreeSet<>();
    Set<Integer> fingerprints = new TreeSet<>();
    Optional<String> ourJar = Optional.empty();
    try (Stream<Path> files = Files.walk(work)) {
      for (Path file : files.filter(Files::isRegularFile).sorted().toList()) {
        String path = work.relativize(file).toString();
        if (holdsOurServer(file)) {
          ourJar = Optional.of(FileNames.of(file));
        } else if (SOURCE.matcher(path).matches()
            && !NOT_THEIRS.matcher(path).matches()
            && Files.size(file) < LARGEST_SOURCE) {
          digests.add(read(Files.readString(file, ISO_8859_1), fingerprints));
        }
      }
    }
    return new Likeness(String.join("", digests), fingerprints, ourJar);
  }

  /** Adds to the fingerprints, and returns a digest of the code. */
  private static String read(String source, Set<Integer> fingerprints) {
    StringBuilder code = new StringBuilder();
    List<String> shapes = new ArrayList<>();
    for (Matcher token = TOKEN.matcher(source); token.find(); ) {
      if (token.group("comment") == null) {
        code.append(token.group()).append(' ');
        shapes.add(token.group("name") == null ? token.group() : "name");
      }
    }
    for (int end = RUN; end <= shapes.size(); end++) {
      int hash = String.join(" ", shapes.subList(end - RUN, end)).hashCode();
      if ((hash >>> 8) % ONE_RUN_IN == 0) {
        fingerprints.add(hash);
      }
    }
    return code.isEmpty() ? "" : UUID.nameUUIDFromBytes(code.toString().getBytes(UTF_8)).toString();
  }

  /** The jar is known by what it holds, under any name, and also when it has been unpacked. */
  private static boolean holdsOurServer(Path file) throws IOException {
    if (file.endsWith(OUR_SERVER + ".class") || file.endsWith(OUR_SERVER + ".java")) {
      return true;
    } else if (Files.size(file) < LARGEST_SOURCE / 16) {
      return false;
    }
    try (ZipFile zip = Archives.openZip(file)) {
      return zip.getEntry(OUR_SERVER + ".class") != null;
    } catch (IOException noZip) {
      return false;
    }
  }

  /** Returns how much of the other code is in this, from 0 to 1. */
  public double shareOf(Set<Integer> other) {
    return other.stream().filter(fingerprints::contains).count() / (double) other.size();
  }
}
