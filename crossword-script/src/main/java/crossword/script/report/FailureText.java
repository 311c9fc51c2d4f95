package crossword.script.report;

import crossword.script.language.Shown;
import crossword.script.stage.Transcript.Event;
import crossword.script.stage.Transcript.Kind;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/**
 * Tells what led up to a failure. Arrows point as the client sees them, as in a script.
 *
 * <pre>
 *    2  ada &gt; PING
 *           0 ms  ada &gt; 5 bytes: PING\n
 * </pre>
 */
final class FailureText {
  private static final int STEPS_SHOWN = 6;
  private static final int EVENTS_A_STEP = 8;
  private static final int LONGEST_STEP = 160;

  private FailureText() {}

  static String of(Outcome.Conversation conversation) {
    List<String> lines = new ArrayList<>();
    if (!conversation.about().isEmpty()) {
      lines.add("The script checks:");
      conversation.about().lines().forEach(line -> lines.add("  " + Shown.text(line)));
    }
    lines.add("The last steps, and what really passed:");
    List<List<String>> steps = new ArrayList<>();
    for (Event event : conversation.transcript().events()) {
      if (event.kind() == Kind.STEP || steps.isEmpty()) {
        steps.add(new ArrayList<>());
      }
      steps.get(steps.size() - 1).add(line(event, conversation.forClients()));
    }
    for (List<String> step : steps.subList(Math.max(0, steps.size() - STEPS_SHOWN), steps.size())) {
      int left = step.size() - EVENTS_A_STEP;
      if (left > 1) {
        step.subList(EVENTS_A_STEP / 2, EVENTS_A_STEP / 2 + left).clear();
        step.add(EVENTS_A_STEP / 2, " ".repeat(17) + "(" + left + " more)");
      }
      lines.addAll(step);
    }
    lines.addAll(conversation.programReport());
    return String.join("\n", lines);
  }

  static String line(Event event, boolean forClients) {
    String start = String.format(Locale.ROOT, "%15s  %s ", Shown.time(event.time()), event.who());
    String arrow = comesFromClient(event, forClients) ? "> " : "< ";
    return switch (event.kind()) {
      case STEP -> String.format(Locale.ROOT, "%4d  %s", event.number(), source(event));
      case BYTES_OUT, BYTES_IN ->
          start + arrow + Shown.count(event.number()) + ": " + Shown.of(event.start());
      case SIGNAL_OUT, SIGNAL_IN -> start + arrow + "(" + event.text() + ")";
      case NOTE -> start + "! " + event.text();
    };
  }

  static String source(Event step) {
    return Shown.text(
        step.text().length() > LONGEST_STEP
            ? step.text().substring(0, LONGEST_STEP) + "..."
            : step.text());
  }

  static boolean comesFromClient(Event event, boolean forClients) {
    return (event.kind() == Kind.BYTES_OUT || event.kind() == Kind.SIGNAL_OUT) != forClients;
  }
}
