package crossword.script.stage;

import static java.util.stream.Collectors.joining;

import crossword.script.language.Shown;
import java.util.List;
import java.util.Objects;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Tells of an exception or a stack in a few lines, without the runner's or the pipeline's frames.
 */
public final class Thrown {
  private static final int LINES = 6;
  private static final Pattern PLUMBING =
      Pattern.compile("io\\.netty\\.channel\\.\\w*(Context|Pipeline)\\b.*");

  private Thrown() {}

  /** Returns the exception and its causes, and where the innermost was thrown. */
  public static String described(Throwable fault) {
    List<Throwable> chain =
        Stream.iterate(fault, Objects::nonNull, Throwable::getCause).limit(LINES).toList();
    return chain.stream().map(each -> "  " + Shown.text(each.toString()) + "\n").collect(joining())
        + places(chain.get(chain.size() - 1).getStackTrace());
  }

  /** A stack that is deep in a library goes on to the first frame of the caller's own. */
  public static String places(StackTraceElement[] stack) {
    List<StackTraceElement> frames =
        Stream.of(stack)
            .takeWhile(
                frame -> !frame.getClassName().startsWith("crossword.script.virtual.Virtual"))
            .filter(frame -> !PLUMBING.matcher(frame.getClassName()).matches())
            .toList();
    Stream<StackTraceElement> own =
        frames.stream()
            .filter(frame -> !frame.getClassName().matches("(java|jdk|sun|io\\.netty)\\..*"))
            .limit(1);
    return Stream.concat(frames.stream().limit(LINES), own)
        .distinct()
        .map(frame -> "    at " + frame)
        .collect(joining("\n"));
  }
}
