package crossword.cli;

import crossword.puzzle.Setting;
import crossword.server.ServerOptions;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The flags that answer a question about a puzzle file. A refusal names the ones that it needs. */
final class ReadingFlags {

  @Option(
      names = "--separator",
      paramLabel = "SIGN",
      description =
          "What divides a list's lines: tab, comma, dash or the like, or the sign itself.")
  @Nullable String separator;

  @Option(
      names = "--header",
      paramLabel = "LINE",
      description = "The line of a list's header; 0 for none.")
  @Nullable String header;

  @Option(
      names = "--lists",
      paramLabel = "all",
      description = "Play lists that stand side by side as one.")
  @Nullable String lists;

  @Option(names = "--html", paramLabel = "yes|no", description = "Whether a list's cells are HTML.")
  @Nullable String html;

  @Option(
      names = "--whole",
      paramLabel = "LINES",
      description =
          "On these lines (3,7 or all), a doubtful slash, comma or line break is part of one answer.")
  List<String> whole = new ArrayList<>();

  @Option(
      names = "--either",
      paramLabel = "LINES",
      description = "On these lines it divides answers that are each right.")
  List<String> either = new ArrayList<>();

  @Option(
      names = "--keep",
      paramLabel = "LINES",
      description = "Play these doubtful lines as they were read.")
  List<String> keep = new ArrayList<>();

  @Option(
      names = "--leave-out",
      paramLabel = "LINES",
      description = "Play without these lines, if they are doubtful or have faults.")
  List<String> leaveOut = new ArrayList<>();

  void applyTo(ServerOptions options) {
    settle(options, Setting.SEPARATOR, separator);
    settle(options, Setting.HEADER, header);
    settle(options, Setting.LISTS, lists);
    settle(options, Setting.HTML, html);
    settle(options, Setting.WHOLE, joined(whole));
    settle(options, Setting.EITHER, joined(either));
    settle(options, Setting.KEEP, joined(keep));
    settle(options, Setting.LEAVE_OUT, joined(leaveOut));
  }

  private static @Nullable String joined(List<String> lines) {
    return lines.isEmpty() ? null : lines.contains("all") ? "all" : String.join(",", lines);
  }

  private static void settle(ServerOptions options, Setting setting, @Nullable String value) {
    if (value != null) {
      options.settle(setting.toString(), value);
    }
  }
}
