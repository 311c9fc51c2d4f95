package crossword.script.run;

import crossword.script.language.Script;
import crossword.script.language.ScriptFault;
import crossword.script.split.Search;
import crossword.script.stage.Stage;
import java.io.IOException;
import java.time.Duration;
import java.util.Optional;

/** What is under test: a pipeline or a program, and a server or a client. */
public interface Subject {
  /** Returns why this script cannot be run here, if it cannot. It is then skipped. */
  Optional<String> lacks(Script script) throws ScriptFault;

  Dialect dialect(Script script);

  /** Returns whether it is a program on a socket, where time is real. */
  boolean isLive();

  /** Returns the most single cuts to try. The other kinds of split are a share of that. */
  default int effort() {
    return isLive() ? Search.LIVE_EFFORT : Search.USUAL_EFFORT;
  }

  /** Returns whether a cut run must send what the whole run does, beyond what the steps expect. */
  default boolean comparesOutput() {
    return true;
  }

  /** Sets up for one run. A live program has {@code timeout} for each expectation. */
  Stage open(Script script, Duration timeout) throws ScriptFault, IOException, InterruptedException;
}
