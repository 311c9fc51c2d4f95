package crossword.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.Instant;
import java.util.List;
import java.util.jar.JarEntry;
import java.util.jar.JarFile;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import picocli.CommandLine;

class PackageIT {
  @TempDir Path folder;

  @Test
  void theNoticesNameEveryLibraryThatSaysItIsInTheJar() throws IOException {
    try (JarFile jar = new JarFile(Program.JAR)) {
      String notices =
          new String(
              jar.getInputStream(jar.getEntry("META-INF/THIRD-PARTY.txt")).readAllBytes(), UTF_8);

      assertThat(
              jar.stream()
                  .map(JarEntry::getName)
                  .filter(name -> name.matches("META-INF/maven/.*/pom.properties"))
                  .map(name -> name.split("/", -1)[2]))
          .isNotEmpty()
          .allMatch(notices::contains);
    }
  }

  @Test
  void theJarHoldsOurLicenceAndItsLibraries() throws IOException {
    try (JarFile jar = new JarFile(Program.JAR)) {
      assertThat(jar.getInputStream(jar.getEntry("META-INF/LICENSE")))
          .hasContent(Files.readString(Path.of("../LICENSE")));
      assertThat(
              jar.stream()
                  .filter(entry -> entry.getSize() > 0)
                  .map(entry -> entry.getName().replace("META-INF/licenses/", "")))
          .contains(
              "info.picocli/Apache-2.0.txt",
              "io.netty/NOTICE.txt",
              "org.jline/LICENSE.txt",
              "com.ibm.icu/LICENSE",
              "com.google.zxing/NOTICE",
              "preact/LICENSE",
              "jackson-core/NOTICE",
              "jsoup/LICENSE",
              "sqlite-jdbc/LICENSE.zentus");
    }
  }

  @Test
  void theWindowsLauncherIsToldToBuildOnlyWhenASourceIsNewer() throws Exception {
    Path jar =
        Files.createFile(
            Files.createDirectories(folder.resolve("crossword-cli/target"))
                .resolve("crossword.jar"));
    Path source =
        Files.createFile(
            Files.createDirectories(folder.resolve("crossword-server/src/main/java"))
                .resolve("A.java"));
    Path list = Path.of("crossword-cli/src/start/sources.txt");
    Files.createDirectories(folder.resolve(list).getParent());
    Files.copy(Path.of("..").resolve(list), folder.resolve(list));
    Instant later = Files.getLastModifiedTime(source).toInstant().plusSeconds(60);
    Files.setLastModifiedTime(jar, FileTime.from(later));
    List<String> command = List.of(Program.JAVA, "-cp", Program.JAR, "crossword.cli.UpToDate", ".");
    try (Program unchanged = new Program(folder, command)) {
      assertThat(unchanged.exit()).isZero();
    }

    Files.setLastModifiedTime(source, FileTime.from(later.plusSeconds(60)));
    try (Program changed = new Program(folder, command)) {
      assertThat(changed.exit()).isOne();
      assertThat(changed.err()).isEmpty();
    }
  }

  @Test
  void everyCommandHasExamples() {
    assertThat(commands())
        .allSatisfy(
            command ->
                assertThat(command.getUsageMessage())
                    .contains(
                        "Examples:",
                        "crossword " + command.getCommandSpec().qualifiedName().substring(10)));
  }

  @Test
  void noExampleIsWrappedSoEachCanBePasted() {
    assertThat(commands())
        .allSatisfy(
            command ->
                assertThat(command.getUsageMessage().lines())
                    .contains(command.getCommandSpec().usageMessage().footer()));
  }

  private static Stream<CommandLine> commands() {
    return Main.commandLine("--help").getSubcommands().values().stream()
        .flatMap(
            command ->
                Stream.concat(Stream.of(command), command.getSubcommands().values().stream()));
  }

  @Test
  void aPortInUseAndAMissingFileGetOneLine() throws Exception {
    try (Program server = Program.listening(folder, "serve");
        Program second = Program.listening(folder, "wordgame serve --port " + server.port());
        Program check = Program.run(folder, "check", "gone.csv")) {
      assertThat(List.of(second.exit(), check.exit())).containsOnly(1);
      assertThat(second.err().lines())
          .singleElement()
          .asString()
          .startsWith("Cannot listen on 127.0.0.1 port");
      assertThat(check.err().lines())
          .containsExactly("gone.csv: Cannot read the file: there is no such file or folder.");
    }
  }
}
