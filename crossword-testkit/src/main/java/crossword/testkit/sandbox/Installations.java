package crossword.testkit.sandbox;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Finds the languages that are installed outside the system's folders, as pyenv and nvm do it. */
public final class Installations {
  private static final List<String> TOOLS =
      List.of(
          "python3", "java", "javac", "mvn", "node", "cc", "gcc", "clang", "make", "go", "ruby",
          "dotnet");

  private Installations() {}

  static Optional<Path> onPath(String tool) {
    return Stream.of(requireNonNullElse(System.getenv("PATH"), "").split(File.pathSeparator, -1))
        .filter(folder -> folder.startsWith("/"))
        .map(folder -> Path.of(folder, tool))
        .filter(Files::isExecutable)
        .findFirst();
  }

  /**
   * Returns the PATH. A shim of pyenv's takes longer than Python itself to start, so it is passed
   * by.
   */
  static String searchPath() throws IOException {
    String path = requireNonNullElse(System.getenv("PATH"), "");
    if (onPath("python3").filter(python -> python.endsWith("shims/python3")).isEmpty()) {
      return path;
    }
    Process python =
        new ProcessBuilder(
                "python3", "-c", "import os, sys; print(os.path.dirname(sys.executable))")
            .start();
    String folder = new String(python.getInputStream().readAllBytes(), UTF_8).strip();
    return folder.startsWith("/") && !folder.startsWith("/usr/")
        ? folder + File.pathSeparator + path
        : path;
  }

  /**
   * Returns what a confined program must be able to read: the folder above each tool's {@code bin},
   * and whatever the lecturer's own commands name by its whole path. None is or holds a secret one.
   */
  public static Set<Path> neededFor(String commands, List<Path> secret) throws IOException {
    Set<Path> folders = new TreeSet<>();
    for (Path tool : TOOLS.stream().flatMap(name -> onPath(name).stream()).toList()) {
      for (Path place : List.of(tool, tool.toRealPath())) {
        Optional.ofNullable(place.getParent())
            .filter(bin -> bin.endsWith("bin") || bin.endsWith("shims"))
            .map(Path::getParent)
            .ifPresent(folders::add);
      }
    }
    folders.add(Path.of(System.getProperty("java.home")));
    Pattern.compile("(?<![\\w.}/])/[\\w./+@-]+")
        .matcher(commands)
        .results()
        .map(word -> Path.of(word.group()).normalize())
        .filter(
            path ->
                Files.exists(path)
                    && !path.startsWith("/dev")
                    && !path.startsWith("/proc")
                    && !path.equals(Path.of("/tmp")))
        .forEach(folders::add);
    List<Path> hidden = new ArrayList<>(secret);
    hidden.add(Path.of(System.getProperty("user.home"), ".local"));
    folders.removeIf(
        folder ->
            folder.startsWith("/usr")
                || hidden.stream()
                    .anyMatch(each -> each.toAbsolutePath().normalize().startsWith(folder)));
    return folders;
  }
}
