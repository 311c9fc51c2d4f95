package crossword.testkit.course;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/**
 * One stage, as its page describes it. The page is the only list of a stage's scripts, so no script
 * can be marked that the student has not been told of.
 *
 * @param demands each script, with what the page says of it
 */
public record CourseStage(
    int number, String title, Path page, Map<Path, String> demands, List<String> hints) {
  static final Pattern LINK = Pattern.compile("\\[([^\\]]*)]\\(([^)#]+)\\)");
  private static final Pattern TITLE = Pattern.compile("# Stage (\\d+): (.*)");
  private static final Pattern DEMAND = Pattern.compile("(?m)^- " + LINK + ": (.*)");
  private static final Pattern HINT = Pattern.compile("(?m)^\\d+\\. (.*)");

  static CourseStage of(Path page) throws IOException {
    String text = Files.readString(page);
    MatchResult title = TITLE.matcher(text).results().findFirst().orElseThrow();
    Map<Path, String> demands = new LinkedHashMap<>();
    DEMAND
        .matcher(section(text, "What the scripts check"))
        .results()
        .forEach(
            demand ->
                demands.put(page.resolveSibling(demand.group(2)).normalize(), demand.group(3)));
    return new CourseStage(
        Integer.parseInt(title.group(1)),
        title.group(2),
        page,
        demands,
        HINT.matcher(section(text, "Hints")).results().map(hint -> hint.group(1)).toList());
  }

  List<Path> scripts() {
    return List.copyOf(demands.keySet());
  }

  /** Returns what the page says of the script that has this file name, as plain text. */
  String demandOf(Path script) {
    return demands.entrySet().stream()
        .filter(each -> each.getKey().endsWith(String.valueOf(script.getFileName())))
        .findFirst()
        .orElseThrow()
        .getValue()
        .replace("`", "");
  }

  List<String> adviceOn(Path failedScript) {
    return List.of(
        "Needed: " + demandOf(failedScript),
        "Hint 1 of " + hints.size() + ": " + hints.get(0).replace("`", ""));
  }

  private static String section(String page, String heading) {
    return page.substring(page.indexOf("\n## " + heading) + 1).split("\n## ", 2)[0];
  }

  /** Returns where a student finds the page. */
  public String pageName() {
    return "pages/" + page.getFileName();
  }

  @Override
  public String toString() {
    return "Stage " + number + ": " + title;
  }
}
