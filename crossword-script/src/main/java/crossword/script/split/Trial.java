package crossword.script.split;

import java.util.List;
import java.util.Map;
import java.util.Optional;

/** One run, with the input divided in one way. */
public interface Trial {
  List<Send> sends();

  /** Returns why it failed by itself, without regard to any other run. */
  Optional<String> fault();

  /** Returns everything that came out, in pieces such as messages, by where it came out. */
  Map<String, List<byte[]>> output();

  /** Tells of buffers that may have leaked. If every repeat keeps the same, they have. */
  Optional<String> sharedBuffersKept();
}
