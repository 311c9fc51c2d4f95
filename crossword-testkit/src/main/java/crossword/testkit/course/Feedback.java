package crossword.testkit.course;

import crossword.runtime.text.SafeText;
import crossword.script.report.Ladder;
import crossword.script.report.Outcome;
import java.util.List;

/** One student's page: their marks, and for each script that failed, what happened. */
final class Feedback {
  private Feedback() {}

  static String page(String name, Marks marks, long seed) {
    StringBuilder html = new StringBuilder();
    html.append(
        "<p><b>%s of %s marks</b>, with seed %s. A stage's marks are shared among its scripts.</p>\n"
            .formatted(marks.total(), marks.possible(), seed));
    if (!marks.note().isEmpty()) {
      html.append("<pre class=\"reason\">" + Ladder.escaped(marks.note()) + "</pre>\n");
    }
    html.append("<table>\n");
    for (Marks.OfStage stage : marks.stages()) {
      html.append(
          "<tr class=\"%s\"><th scope=\"row\">%s<td>%s of %s\n"
              .formatted(
                  stage.scripts().stream().allMatch(Marks.OfScript::passed) ? "full" : "short",
                  Ladder.escaped(stage.stage().toString()),
                  stage.earned(),
                  Marks.plain(stage.weight())));
    }
    html.append("</table>\n");
    boolean first = true;
    for (Marks.OfStage stage : marks.stages()) {
      List<Marks.OfScript> failures =
          stage.scripts().stream()
              .filter(script -> script.outcome().status() == Outcome.Status.FAILED)
              .toList();
      if (!failures.isEmpty()) {
        String page = stage.stage().pageName();
        html.append(
            "<h2>%s</h2>\n<p>%sTo repeat this, run <code>%s</code></p>\n"
                .formatted(
                    Ladder.escaped(stage.stage().toString()),
                    page.isEmpty() ? "" : "See " + page + ". ",
                    Ladder.escaped(stage.repeat())));
      }
      for (Marks.OfScript failure : failures) {
        html.append("<p>" + Ladder.escaped(failure.demand().words()) + "</p>\n");
        html.append(Ladder.section(failure.demand().name(), failure.outcome(), /* open= */ first));
        first = false;
      }
    }
    return Ladder.page("Feedback for " + SafeText.of(name), html.toString());
  }
}
