package crossword.testkit.course;

import crossword.runtime.text.SafeText;
import crossword.script.report.Ladder;
import crossword.script.report.Outcome;
import java.util.List;

/** One student's page: their marks, and for each script that failed, what happened. */
final class Feedback {
  private Feedback() {}

  static String page(Marks marks) {
    StringBuilder html = new StringBuilder();
    html.append(
        "<p><b>%s of %s marks</b>, one for each script passed.</p>\n"
            .formatted(marks.total(), marks.possible()));
    if (!marks.note().isEmpty()) {
      html.append("<pre class=\"reason\">" + Ladder.escaped(marks.note()) + "</pre>\n");
    }
    html.append("<table>\n");
    for (Marks.OfStage stage : marks.stages()) {
      html.append(
          "<tr class=\"%s\"><th scope=\"row\">%s<td>%s of %s\n"
              .formatted(
                  isFull(stage) ? "full" : "short",
                  Ladder.escaped(stage.stage().toString()),
                  stage.earned(),
                  stage.outcomes().size()));
    }
    html.append("</table>\n");
    boolean first = true;
    for (Marks.OfStage stage : marks.stages()) {
      List<Outcome> failures =
          stage.outcomes().stream()
              .filter(outcome -> outcome.status() == Outcome.Status.FAILED)
              .toList();
      if (!failures.isEmpty()) {
        html.append(
            "<h2>%s</h2>\n<p>See %s.</p>\n"
                .formatted(Ladder.escaped(stage.stage().toString()), stage.stage().pageName()));
      }
      for (Outcome failure : failures) {
        html.append("<p>" + Ladder.escaped(stage.stage().demandOf(failure.file())) + "</p>\n");
        html.append(Ladder.section(failure.file().toString(), failure, /* open= */ first));
        first = false;
      }
    }
    return Ladder.page("Feedback for " + SafeText.of(marks.name()), html.toString());
  }

  private static boolean isFull(Marks.OfStage stage) {
    return stage.earned() == stage.outcomes().size();
  }
}
