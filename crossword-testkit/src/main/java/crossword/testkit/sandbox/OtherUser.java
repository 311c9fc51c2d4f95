package crossword.testkit.sandbox;

import static java.util.Objects.requireNonNull;

import crossword.script.live.ShellCommand;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.dhatim.fastexcel.reader.Cell;

/** For a container that holds one submission, and in which this program is root. */
public final class OtherUser implements Confinement {
  /** Gradescope's usual container has 768 MB, for this program too. */
  private static final long MOST_MEMORY = 480L << 20;

  private final Warden warden = new Warden(MOST_MEMORY);

  @Override
  public Cell admit(Path work, boolean usesMaven) throws IOException {
    Inmate inmate = new Inmate(work);
    if (usesMaven) {
      MavenLibraries.copy(MavenLibraries.usersOwn(), inmate.home);
    }
    inmate.isGiven(requireNonNull(work.getParent()));
    List<String> wrapper = inmate.words();
    return warden.watching(work, line -> new ShellCommand(line, work, wrapper));
  }

  @Override
  public void close() {
    warden.close();
  }
}
