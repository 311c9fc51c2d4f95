package crossword.script.report;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * A live program's failure in at most 17 lines of 80 columns, so that advice fits on the same
 * screen. The whole of it is in the {@link Ladder}.
 */
public final class Screenful {
  private static final int COLUMNS = 80;
  private static final int LINES = 17;
  private static final int LINES_OF_REASON = 8;
  private static final int LINES_PRINTED = 5;
  private static final Pattern PYTHON_STACK =
      Pattern.compile(
          "(?m)(?:^ {2}\\| Traceback.*\n)?(?:^ {2}\\| {3}File \".*\n(?: {2}\\| {5}.*\n)*+)++");
  private static final Pattern OTHER_STACK = Pattern.compile("(?m)(?:^ {2}\\| +at .*\n)++");
  private static final int LABEL = "expected: ".length();

  private Screenful() {}

  public static List<String> of(Outcome failure) {
    List<String> lines =
        new ArrayList<>(withoutTheMiddle(reason("FAIL " + failure.reason()), LINES_OF_REASON));
    Outcome.Conversation conversation = failure.conversation();
    if (conversation != null) {
      List<String> printed = printed(conversation.programReport());
      lines.add("The last steps, and what really passed:");
      List<String> events =
          conversation.transcript().events().stream()
              .map(
                  event ->
                      FailureText.line(event, conversation.forClients()).replaceFirst("^ {6}", ""))
              .toList();
      lines.addAll(last(events, LINES - lines.size() - printed.size()));
      lines.addAll(printed);
    }
    return lines.stream().map(Screenful::cut).toList();
  }

  /** Sentences are wrapped. Bytes are not, and are moved left until their mark can be seen. */
  private static List<String> reason(String reason) {
    List<String> lines = new ArrayList<>();
    for (String line : reason.lines().toList()) {
      int excess = line.length() - (COLUMNS - 20);
      if (line.matches(" +\\^") && excess > 0) {
        String marked = lines.remove(lines.size() - 1);
        lines.add(
            marked.substring(0, LABEL)
                + "..."
                + marked.substring(Math.min(marked.length(), LABEL + 3 + excess)));
        lines.add(line.substring(excess));
      } else if (line.matches("(expected|  actual| skipped): .*| .*\\^")) {
        lines.add(line);
      } else {
        lines.addAll(wrapped(line));
      }
    }
    return lines;
  }

  /** Breaks a text at its spaces, into at most so many lines. */
  public static List<String> wrapped(String text, int most) {
    List<String> lines = new ArrayList<>(wrapped(text));
    if (lines.size() > most) {
      lines.set(most - 1, lines.get(most - 1).replaceFirst(" +\\S+ +\\S+$", "") + " ...");
    }
    return lines.subList(0, Math.min(most, lines.size()));
  }

  private static List<String> wrapped(String text) {
    return Pattern.compile(".{1," + (COLUMNS - 2) + "}(?: |$)|.{" + (COLUMNS - 2) + "}")
        .matcher(text)
        .results()
        .map(part -> (part.start() == 0 ? "" : "  ") + part.group().stripTrailing())
        .toList();
  }

  /** Of a stack, only the innermost call in the program's own files is kept. */
  private static List<String> printed(List<String> report) {
    if (report.isEmpty()) {
      return report;
    }
    String output = String.join("\n", report.subList(1, report.size())) + "\n";
    output =
        PYTHON_STACK
            .matcher(output)
            .replaceAll(
                stack -> ownCalls(stack.group()).reduce((outer, inner) -> inner).orElse(""));
    output =
        OTHER_STACK
            .matcher(output)
            .replaceAll(stack -> ownCalls(stack.group()).findFirst().orElse(""));
    List<String> lines = new ArrayList<>(wrapped(report.get(0)));
    lines.addAll(
        last(
            output.lines().filter(line -> !line.matches("( {2}\\|[ ^~]*)?")).toList(),
            LINES_PRINTED));
    return lines;
  }

  /** Returns each as a replacement, with its file's name and not its path. */
  private static Stream<String> ownCalls(String stack) {
    return stack
        .lines()
        .filter(
            line ->
                line.matches(" {2}\\| +(File \"|at ).*")
                    && !line.matches("(?i).*([/\\\\]lib[/\\\\]|node:|at \\.\\.\\.).*"))
        .map(
            line ->
                Matcher.quoteReplacement(
                    line.replaceFirst("(?<=[\"( ])[^\"( ]*[/\\\\]", "") + "\n"));
  }

  private static List<String> last(List<String> lines, int count) {
    return lines.subList(Math.max(0, lines.size() - Math.max(1, count)), lines.size());
  }

  private static List<String> withoutTheMiddle(List<String> lines, int most) {
    return lines.size() <= most
        ? lines
        : Stream.concat(
                lines.stream().limit(most / 2),
                Stream.concat(Stream.of("  ..."), last(lines, most / 2).stream()))
            .toList();
  }

  private static String cut(String line) {
    return line.codePointCount(0, line.length()) <= COLUMNS
        ? line
        : line.substring(0, line.offsetByCodePoints(0, COLUMNS - 3)) + "...";
  }
}
