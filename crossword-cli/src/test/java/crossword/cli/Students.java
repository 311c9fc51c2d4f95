package crossword.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;

/** Makes students' folders out of the course's starters, pages and solutions. */
final class Students {
  static final Path COURSE = Path.of("../crossword-testkit/course").toAbsolutePath();
  private static final Path PAGES = Path.of("../docs/course").toAbsolutePath();

  private Students() {}

  static Path starter(Path folder, String language) throws IOException {
    return copy(COURSE.resolve("starters/" + language), folder);
  }

  static Path solution(Path folder, String language) throws IOException {
    if (!language.equals("javascript")) {
      starter(folder, language);
    }
    return copy(COURSE.resolve("solutions/" + language), folder);
  }

  private static Path copy(Path from, Path to) throws IOException {
    try (Stream<Path> files = Files.walk(from)) {
      for (Path file : files.filter(Files::isRegularFile).toList()) {
        Path copy = to.resolve(from.relativize(file));
        Files.createDirectories(copy.getParent());
        Files.copy(file, copy, StandardCopyOption.REPLACE_EXISTING);
      }
    }
    return to;
  }

  static void edit(Path file, String before, String after) throws IOException {
    assertThat(file).content().contains(before);
    Files.writeString(file, Files.readString(file).replace(before, after));
  }

  private static List<String> codeOn(String page, String language) throws IOException {
    return Pattern.compile("(?s)<!-- for the student -->\n```" + language + "\n(.*?)```")
        .matcher(Files.readString(PAGES.resolve(page)))
        .results()
        .map(block -> block.group(1))
        .toList();
  }

  /** Types in the program of the first page. */
  static Path firstProgram(Path folder, String language) throws IOException {
    List<String> code = codeOn("01-listen.md", language);
    List<String> names =
        !language.equals("java")
            ? List.of(language.equals("c") ? "server.c" : "server.py")
            : Stream.of("Server", "Framer", "Session")
                .map(name -> "src/main/java/course/" + name + ".java")
                .toList();
    assertThat(code).hasSameSizeAs(names);
    for (int i = 0; i < code.size(); i++) {
      Files.writeString(folder.resolve(names.get(i)), code.get(i));
    }
    return folder;
  }

  /** Puts a later page's {@code serve} or {@code decode} in place of the first program's. */
  static void tryNaiveVersion(Path folder, String page, String language) throws IOException {
    String code = codeOn(page, language).get(0);
    if (language.equals("python")) {
      edit(folder.resolve("server.py"), "def main():", code + "\n\ndef main():");
    } else {
      Path framer = folder.resolve("src/main/java/course/Framer.java");
      String text = Files.readString(framer);
      Files.writeString(framer, text.substring(0, text.lastIndexOf("  @Override")) + code + "}\n");
    }
  }

  /** Returns each submission's cells, from its total on. */
  static Map<String, List<String>> marksIn(Path csv) throws IOException {
    try (CSVParser rows =
        CSVParser.parse(Files.readString(csv).replace("\uFEFF", ""), CSVFormat.RFC4180)) {
      return rows.stream()
          .collect(Collectors.toMap(row -> row.get(0), row -> row.toList().subList(1, row.size())));
    }
  }
}
