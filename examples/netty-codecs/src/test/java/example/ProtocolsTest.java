package example;

import crossword.script.Conversations;
import crossword.script.Cuts;
import io.netty.handler.codec.LineBasedFrameDecoder;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;

class ProtocolsTest {
  @Test
  void lines() {
    Cuts.of(() -> new LineBasedFrameDecoder(80)).feed("one\ntwo\n").expect("one", "two");
  }

  @TestFactory
  Stream<DynamicTest> echo() {
    return Conversations.with(() -> new EchoInitializer())
        .atEveryCut()
        .tests(Path.of("src/test/scripts/echo"));
  }

  @TestFactory
  Stream<DynamicTest> redis() {
    return Conversations.with(KeyValueServer::new)
        .atEveryCut()
        .tests(Path.of("src/test/scripts/redis"));
  }

  @TestFactory
  Stream<DynamicTest> redisClient() {
    return Conversations.withClient(PingClient::new)
        .atEveryCut()
        .tests(Path.of("src/test/scripts/client"));
  }

  @TestFactory
  Stream<DynamicTest> mqtt() {
    return Conversations.with(MqttBroker::new).atEveryCut().tests(Path.of("src/test/scripts/mqtt"));
  }
}
