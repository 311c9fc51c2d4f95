package crossword.cli;

import crossword.testkit.ScriptRunner;
import crossword.testkit.ScriptTests;
import java.io.IOException;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;

class ArcadeScriptsTest {
  @TestFactory
  Stream<DynamicTest> theSmallGamesFollowTheirScripts() throws IOException {
    return ScriptTests.in(Path.of("../crossword-arcade/scripts"), ScriptRunner.embedded());
  }
}
