package crossword.testkit.course;

import crossword.script.report.Screenful;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * One stage, as its page describes it. The page is the only list of a stage's scripts, so no script
 * can be marked that the student has not been told of.
 *
 * @param pageName where a student finds the page; empty for a lecturer's own stage
 * @param sharesServer whether its scripts use one server, one after another
 */
public record CourseStage(
    int number,
    String title,
    String pageName,
    List<Demand> demands,
    List<String> hints,
    boolean sharesServer) {
  static final Pattern LINK = Pattern.compile("\\[([^\\]]*)]\\(([^)#]+)\\)");
  private static final Pattern TITLE = Pattern.compile("# Stage (\\d+): (.*)");
  private static final Pattern DEMAND =
      Pattern.compile("(?m)^- (?:" + LINK + "|([\\w-]+) \\(generated\\)): (.*)");
  private static final Pattern HINT = Pattern.compile("(?m)^\\d+\\. (.*)");

  /**
   * One script, and what is said of it.
   *
   * @param name its path in a student's folder, or the name of one that is generated
   */
  record Demand(String name, Optional<Path> file, String words) {}

  static CourseStage of(Path page, Function<Path, String> nameOfScript) throws IOException {
    String text = Files.readString(page);
    MatchResult title = TITLE.matcher(text).results().findFirst().orElseThrow();
    String checks = section(text, "What the scripts check");
    List<Demand> demands = new ArrayList<>();
    for (MatchResult demand : DEMAND.matcher(checks).results().toList()) {
      Optional<Path> file =
          Optional.ofNullable(demand.group(2)).map(link -> page.resolveSibling(link).normalize());
      demands.add(
          new Demand(
              file.map(nameOfScript).orElse(demand.group(3)),
              file,
              demand.group(4).replace("`", "")));
    }
    return new CourseStage(
        Integer.parseInt(title.group(1)),
        title.group(2),
        "pages/" + page.getFileName(),
        demands,
        HINT.matcher(section(text, "Hints"))
            .results()
            .map(hint -> hint.group(1).replace("`", ""))
            .toList(),
        !checks.contains("Each script of this stage gets a new server."));
  }

  private static String section(String page, String heading) {
    return page.substring(page.indexOf("\n## " + heading) + 1).split("\n## ", 2)[0];
  }

  /** Returns a few short lines. The page has the rest. */
  List<String> adviceOn(Demand failed) {
    List<String> lines = new ArrayList<>(Screenful.wrapped("Needed: " + failed.words(), 2));
    hints.stream()
        .limit(1)
        .forEach(
            hint -> lines.addAll(Screenful.wrapped("Hint 1 of " + hints.size() + ": " + hint, 2)));
    return lines;
  }

  CourseStage with(List<Demand> more) {
    return new CourseStage(
        number,
        title,
        pageName,
        Stream.concat(demands.stream(), more.stream()).toList(),
        hints,
        sharesServer);
  }

  @Override
  public String toString() {
    return "Stage " + number + ": " + title;
  }
}
