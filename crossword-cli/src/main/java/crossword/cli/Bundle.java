package crossword.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import crossword.puzzle.BadPuzzleException;
import crossword.puzzle.library.PuzzleFolder;
import crossword.runtime.files.FileFaults;
import crossword.runtime.files.Folders;
import crossword.runtime.files.Resources;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.spi.ToolProvider;
import java.util.stream.Stream;
import org.apache.commons.compress.archivers.zip.UnixStat;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipArchiveOutputStream;
import org.jspecify.annotations.Nullable;

/**
 * A portable copy of the program.
 *
 * <pre>
 * Crossword/crossword.cmd   or crossword, where that is not Windows
 *           README.txt, LICENSE.txt
 *           gamedata/       the built-in puzzles, for people to add to
 *           crossword.jar
 *           runtime/        Java
 * </pre>
 */
final class Bundle implements AutoCloseable {
  /**
   * What jdeps finds in the jar and the program uses, and what it cannot see: the encodings of
   * older puzzle files, the curves of ssh, each language's order of words, and zips as folders.
   */
  private static final String MODULES =
      "java.base,java.desktop,java.logging,java.management,java.naming,java.sql,java.xml,"
          + "jdk.charsets,jdk.crypto.ec,jdk.localedata,jdk.management,jdk.unsupported,jdk.zipfs";

  private final Path scratch = Files.createTempDirectory("crossword-bundle");
  private final Path runtime = scratch.resolve("runtime");

  Bundle() throws IOException {}

  /** With no folder, jlink takes the modules of its own JDK, which need not have a jmods folder. */
  void linkRuntime(@Nullable Path jmods) throws IOException {
    ToolProvider jlink =
        ToolProvider.findFirst("jlink")
            .orElseThrow(
                () ->
                    new IOException(
                        "Building a bundle needs a whole JDK. This Java has no jlink."));
    if (jmods != null && !Files.isRegularFile(jmods.resolve("java.base.jmod"))) {
      throw new IOException(
          "There is no java.base.jmod in " + jmods + ". --jmods names the jmods folder of a JDK.");
    }
    StringWriter said = new StringWriter();
    PrintWriter out = new PrintWriter(said, true);
    List<String> arguments =
        new ArrayList<>(List.of("--add-modules", MODULES, "--output", runtime.toString()));
    arguments.addAll(
        List.of("--no-header-files", "--no-man-pages", "--strip-java-debug-attributes"));
    if (jmods != null) {
      arguments.addAll(List.of("--module-path", jmods.toString()));
    }
    if (jlink.run(out, out, arguments.toArray(String[]::new)) != 0) {
      throw new IOException(
          (jmods == null
                  ? "This Java cannot link its own modules. Name a JDK's jmods folder with --jmods. "
                  : "Cannot link "
                      + jmods
                      + " with this Java "
                      + Runtime.version().feature()
                      + ". The two must be the same version. ")
              + said.toString().lines().findFirst().orElse(""));
    }
  }

  /** Returns the platform that the linked runtime is for. */
  String platform() {
    if (Files.exists(runtime.resolve("bin/java.exe"))) {
      return "windows";
    }
    return Files.exists(runtime.resolve("lib/libjava.dylib")) ? "macos" : "linux";
  }

  void write(Path jar, Path zipFile) throws IOException {
    boolean windows = platform().equals("windows");
    String launcher = windows ? "crossword.cmd" : "crossword";
    try (ZipArchiveOutputStream zip = new ZipArchiveOutputStream(zipFile);
        Stream<Path> files = Files.walk(runtime)) {
      add(zip, launcher, text("bundle/" + launcher, windows), true);
      add(zip, "README.txt", text("bundle/README.txt", windows), false);
      add(zip, "LICENSE.txt", text("/META-INF/LICENSE", windows), false);
      PuzzleFolder puzzles = PuzzleFolder.find(null, scratch);
      for (String name : puzzles.names()) {
        add(zip, "gamedata/" + name, puzzles.bytesOf(name), false);
      }
      add(zip, "crossword.jar", Files.readAllBytes(jar), false);
      for (Path file : files.filter(Files::isRegularFile).sorted().toList()) {
        String name = scratch.relativize(file).toString().replace('\\', '/');
        add(zip, name, Files.readAllBytes(file), name.matches("runtime/(bin/.*|lib/jspawnhelper)"));
      }
    } catch (IOException | BadPuzzleException fault) {
      throw FileFaults.cannot(
          "write", zipFile, fault instanceof IOException io ? io : new IOException(fault));
    }
  }

  private static byte[] text(String resource, boolean windows) {
    return Resources.text(Bundle.class, resource)
        .replaceAll("\\R", windows ? "\r\n" : "\n")
        .getBytes(UTF_8);
  }

  /** Java's own zip classes cannot mark a file as a program. */
  private static void add(ZipArchiveOutputStream zip, String name, byte[] bytes, boolean program)
      throws IOException {
    ZipArchiveEntry entry = new ZipArchiveEntry("Crossword/" + name);
    entry.setUnixMode(UnixStat.FILE_FLAG | (program ? 0755 : 0644));
    zip.putArchiveEntry(entry);
    zip.write(bytes);
    zip.closeArchiveEntry();
  }

  @Override
  public void close() throws IOException {
    Folders.delete(scratch);
  }
}
