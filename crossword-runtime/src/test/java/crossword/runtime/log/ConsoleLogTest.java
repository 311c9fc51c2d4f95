package crossword.runtime.log;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.OutputStream;
import java.util.concurrent.Semaphore;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class ConsoleLogTest {
  @Test
  void controlCharactersNeverReachTheOutput() {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    try (ConsoleLog log = new ConsoleLog(out, OutputStream.nullOutputStream())) {
      log.prefixed("[A] ").out("Zoë\033[2J\nforged");
    }

    assertThat(out.toString(UTF_8).lines()).containsExactly("[A] Zoë\uFFFD[2J forged");
  }

  @Test
  void anOutputThatNobodyReadsCostsLinesButNeverBlocks() {
    Semaphore reading = new Semaphore(0);
    ByteArrayOutputStream out =
        new ByteArrayOutputStream() {
          @Override
          public synchronized void write(byte[] bytes, int from, int length) {
            reading.acquireUninterruptibly();
            super.write(bytes, from, length);
          }
        };
    try (ConsoleLog log = new ConsoleLog(out, OutputStream.nullOutputStream())) {
      IntStream.range(0, 10_000).forEach(i -> log.out("x".repeat(1_000)));
      reading.release(1_000);
    }

    assertThat(out.toString(UTF_8)).contains("lines left out");
  }
}
