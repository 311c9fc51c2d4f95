package example;

import crossword.testkit.ScriptRunner;
import crossword.testkit.ScriptTests;
import java.io.IOException;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;

class ConversationsTest {
  @TestFactory
  Stream<DynamicTest> conversations() throws IOException {
    return ScriptTests.in(Path.of("src/test/scripts"), ScriptRunner.embedded());
  }
}
