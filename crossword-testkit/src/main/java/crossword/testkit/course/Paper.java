package crossword.testkit.course;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import crossword.runtime.files.FileFaults;
import crossword.runtime.files.Folders;
import crossword.script.language.Script;
import crossword.script.language.ScriptFault;
import crossword.script.language.ScriptParser;
import crossword.script.live.ShellCommand;
import crossword.testkit.seeded.SeededScript;
import crossword.testkit.stage.BoardFile;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * An assignment's scripts and puzzles for one seed. A whole class sits the same paper. Closing
 * deletes the puzzles' files.
 */
final class Paper implements AutoCloseable {
  /**
   * One script, ready to run.
   *
   * @param puzzle what goes in a command's places, other than {@code {port}}
   */
  record Task(CourseStage.Demand demand, Script script, Map<String, List<String>> puzzle) {
    Path name() {
      return script.file();
    }

    boolean forClients() {
      return script.forClients();
    }
  }

  final Assignment assignment;
  final long seed;

  /** The only folder of the paper that a student's program may see. */
  final Path puzzles = Folders.temporary("crossword-puzzles");

  private final Map<Integer, List<Task>> tasks = new HashMap<>();
  private final Map<ByteBuffer, Map<String, List<String>>> written = new HashMap<>();

  Paper(Course course, Assignment assignment, long seed) throws IOException {
    this.assignment = assignment;
    this.seed = seed;
    try {
      for (CourseStage stage : assignment.stages()) {
        List<Task> ofStage = new ArrayList<>();
        for (CourseStage.Demand demand :
            SeededScript.ordered(stage.demands(), stage.number(), seed)) {
          ofStage.add(task(demand, course));
        }
        tasks.put(stage.number(), ofStage);
      }
      openToAllUsers();
    } catch (IOException fault) {
      close();
      throw fault;
    }
  }

  private Task task(CourseStage.Demand demand, Course course) throws IOException {
    Path file = demand.file().orElse(Path.of(demand.name()));
    SeededScript seeded =
        demand.file().isEmpty()
            ? SeededScript.generated(demand.name(), seed)
            : SeededScript.varied(
                demand.name(), Files.readString(file).replace("\r\n", "\n"), seed);
    try {
      Script script = ScriptParser.parse(file, seeded.text());
      Path named =
          script.puzzle().isEmpty()
              ? course.scripts().resolve("core/pets.csv")
              : file.resolveSibling(script.puzzle());
      if (file.startsWith(course.scripts()) && script.puzzle().endsWith("pets.csv")) {
        seeded = seeded.withOtherPets(seed);
      } else if (seeded.puzzle().isEmpty() && !Files.isRegularFile(named)) {
        throw new ScriptFault(script.puzzleLine(), "There is no file " + named + ".");
      }
      byte[] puzzle =
          seeded.puzzle().isPresent()
              ? seeded.puzzle().get().getBytes(UTF_8)
              : FileFaults.read(named);
      return new Task(
          demand,
          ScriptParser.parse(Path.of(demand.name()), seeded.text()),
          valuesFor(String.valueOf(named.getFileName()), puzzle));
    } catch (ScriptFault fault) {
      throw new IOException(fault.in(file), fault);
    }
  }

  private Map<String, List<String>> valuesFor(String name, byte[] puzzle) throws IOException {
    Map<String, List<String>> values = written.get(ByteBuffer.wrap(puzzle));
    if (values == null) {
      Path gamedata = Files.createDirectories(puzzles.resolve(written.size() + "/gamedata"));
      Path file = Files.write(gamedata.resolve(name), puzzle);
      Path board = Files.writeString(gamedata.resolveSibling("board.json"), BoardFile.of(file));
      values =
          Map.of(
              "gamedata",
              List.of(gamedata.toString()),
              "puzzle",
              List.of(file.toString()),
              "board",
              List.of(board.toString()),
              "options",
              List.of());
      written.put(ByteBuffer.wrap(puzzle), values);
    }
    return values;
  }

  private void openToAllUsers() throws IOException {
    try (Stream<Path> files = Files.walk(puzzles)) {
      files
          .map(Path::toFile)
          .forEach(
              file -> {
                file.setReadable(true, /* ownerOnly= */ false);
                file.setExecutable(file.isDirectory(), /* ownerOnly= */ false);
              });
    }
  }

  List<Task> tasksOf(CourseStage stage) {
    return requireNonNull(tasks.get(stage.number()));
  }

  /** Returns the command with which a student runs one stage of this paper. */
  String commandFor(CourseStage stage, Path folder, Commands given) {
    List<String> words = new ArrayList<>(List.of("course", "test"));
    if (!folder.normalize().toString().isEmpty()) {
      words.add(folder.toString());
    }
    if (!stage.pageName().isEmpty()) {
      words.addAll(List.of("--stage", String.valueOf(stage.number())));
    }
    words.addAll(List.of("--seed", String.valueOf(seed)));
    if (stage.demands().stream()
        .anyMatch(
            demand ->
                demand
                    .file()
                    .filter(file -> assignment.ownScripts().filter(file::startsWith).isPresent())
                    .isPresent())) {
      words.addAll(List.of("--scripts", assignment.ownScripts().orElseThrow().toString()));
    }
    words.addAll(given.asFlags());
    return "crossword " + ShellCommand.quoted(words);
  }

  @Override
  public void close() {
    Folders.delete(puzzles);
  }
}
