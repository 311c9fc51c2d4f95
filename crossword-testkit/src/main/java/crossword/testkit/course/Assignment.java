package crossword.testkit.course;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import crossword.script.language.Script;
import crossword.script.language.ScriptFault;
import crossword.script.language.ScriptParser;
import crossword.script.live.SocketStage;
import crossword.testkit.handin.FileNames;
import crossword.testkit.handin.Sheet;
import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What is marked, and for how much.
 *
 * @param weights each stage's marks, by its number
 * @param ownScripts the folder of a lecturer's own scripts
 */
public record Assignment(
    List<CourseStage> stages, Map<Integer, BigDecimal> weights, Optional<Path> ownScripts) {
  private static final Pattern RANGE = Pattern.compile("(\\d{1,4})(?:\\s*-\\s*(\\d{1,4}))?");
  private static final Pattern STAGE =
      Pattern.compile("(?is)(?:stage[\\s_-]*)?(\\d{1,4})(?:[\\s:_-].*)?");

  /**
   * With none of the three, it is the whole course, at one mark a script.
   *
   * @param chosen the course's stages, as in "1-9,12"; with {@code scripts} and without this, none
   */
  public static Assignment of(
      Course course, @Nullable String chosen, @Nullable Path scripts, @Nullable Path weights)
      throws IOException {
    SortedMap<Integer, CourseStage> stages = new TreeMap<>();
    (chosen != null
            ? chosenOf(course, chosen)
            : scripts == null ? course.stages() : List.<CourseStage>of())
        .forEach(stage -> stages.put(stage.number(), stage));
    if (scripts != null) {
      addOwn(scripts, course.stages().size() + 1, stages);
    }
    Map<Integer, BigDecimal> marks = new TreeMap<>();
    stages.forEach(
        (number, stage) -> marks.put(number, BigDecimal.valueOf(stage.demands().size())));
    if (weights != null) {
      weigh(marks, weights, course.stages().size());
    }
    return new Assignment(List.copyOf(stages.values()), marks, Optional.ofNullable(scripts));
  }

  private static List<CourseStage> chosenOf(Course course, String chosen) {
    List<CourseStage> stages = new ArrayList<>();
    for (String part : chosen.split(",", -1)) {
      Matcher range = RANGE.matcher(part.strip());
      int first = range.matches() ? Integer.parseInt(range.group(1)) : 1;
      int last =
          range.matches()
              ? Integer.parseInt(requireNonNullElse(range.group(2), range.group(1)))
              : 0;
      if (first > last) {
        throw new IllegalArgumentException(
            "--stages has \"" + part + "\". Write numbers and ranges, such as 1-9,12.");
      }
      IntStream.rangeClosed(first, last).mapToObj(course::stage).forEach(stages::add);
    }
    return stages;
  }

  /** Each folder is a stage. One whose name starts with a number has that number. */
  private static void addOwn(Path folder, int firstFree, SortedMap<Integer, CourseStage> stages)
      throws IOException {
    if (!Files.isDirectory(folder)) {
      throw new IOException("There is no folder " + folder + ".");
    }
    Map<String, List<CourseStage.Demand>> groups = new TreeMap<>();
    for (Path file : Script.filesIn(folder)) {
      Path inside = folder.relativize(file);
      groups
          .computeIfAbsent(
              inside.getNameCount() > 1 ? FileNames.of(folder.resolve(inside.getName(0))) : "",
              name -> new ArrayList<>())
          .add(
              new CourseStage.Demand(
                  inside.toString().replace('\\', '/'),
                  Optional.of(file),
                  checked(file).about().replace('\n', ' ')));
    }
    List<Integer> numbered =
        groups.keySet().stream().flatMap(name -> numberIn(name).stream()).toList();
    Iterator<Integer> free =
        Stream.iterate(firstFree, number -> number + 1)
            .filter(number -> !numbered.contains(number))
            .iterator();
    groups.forEach(
        (name, demands) -> {
          int number = numberIn(name).orElseGet(free::next);
          stages.put(
              number,
              stages
                  .getOrDefault(
                      number,
                      new CourseStage(
                          number,
                          name.isEmpty() ? "Further scripts" : name,
                          "",
                          List.of(),
                          List.of(),
                          /* sharesServer= */ false))
                  .with(demands));
        });
  }

  private static Optional<Integer> numberIn(String name) {
    return Optional.of(STAGE.matcher(name.strip()))
        .filter(Matcher::matches)
        .map(stage -> Integer.parseInt(stage.group(1)));
  }

  /** A mistake in a script must stop the marking, and not cost every student a mark. */
  private static Script checked(Path file) throws IOException {
    try {
      Script script = ScriptParser.parse(file);
      Optional<String> lack =
          SocketStage.lacks(script)
              .or(
                  () ->
                      script.options().isEmpty()
                          ? Optional.empty()
                          : Optional.of("it sets server options"));
      if (lack.isPresent()) {
        throw new ScriptFault(
            0, "A student's program cannot be marked with this script: " + lack.get() + ".");
      }
      return script;
    } catch (ScriptFault fault) {
      throw new IOException(fault.in(file), fault);
    }
  }

  private static boolean isWeight(List<String> row) {
    return row.size() > 1 && numberIn(row.get(0)).isPresent();
  }

  private static void weigh(Map<Integer, BigDecimal> marks, Path file, int stagesOfTheCourse)
      throws IOException {
    List<List<String>> rows =
        Sheet.read(file, Assignment::isWeight)
            .orElseThrow(
                () ->
                    new IOException(file + " has no row with a stage and its marks, such as 9,2.5"))
            .rows();
    Map<Integer, BigDecimal> given = new HashMap<>();
    for (int i = 0; i < rows.size(); i++) {
      List<String> row = rows.get(i);
      String place = file + ":" + (i + 1) + ": ";
      if (isWeight(row)) {
        int stage = numberIn(row.get(0)).orElseThrow();
        BigDecimal weight =
            Sheet.number(row.get(1))
                .orElseThrow(
                    () ->
                        new IOException(
                            place + "\"" + row.get(1) + "\" is not a number of marks."));
        if (!marks.containsKey(stage) && (stage < 1 || stage > stagesOfTheCourse)) {
          throw new IOException(place + "There is no stage " + stage + ".");
        } else if (given.put(stage, weight) != null) {
          throw new IOException(place + "Stage " + stage + " has its marks already.");
        }
      }
    }
    List<Integer> missing =
        marks.keySet().stream().filter(stage -> !given.containsKey(stage)).toList();
    if (!missing.isEmpty()) {
      throw new IOException(
          file
              + " gives no marks for the stages "
              + missing
              + ". Add them, or leave them out with --stages.");
    }
    marks.replaceAll((stage, usual) -> requireNonNull(given.get(stage)));
    if (marks.values().stream().allMatch(weight -> weight.signum() == 0)) {
      throw new IOException(file + " gives no marks at all.");
    }
  }

  BigDecimal weightOf(CourseStage stage) {
    return requireNonNull(weights.get(stage.number()));
  }

  public BigDecimal possible() {
    return Marks.sum(weights.values().stream());
  }
}
