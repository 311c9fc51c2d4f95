package crossword.testkit;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.networknt.schema.InputFormat;
import com.networknt.schema.Schema;
import com.networknt.schema.SchemaRegistry;
import com.networknt.schema.SpecificationVersion;
import crossword.protocol.BadFrameException;
import crossword.protocol.ErrorCode;
import crossword.protocol.FrameJson;
import crossword.protocol.Framing;
import crossword.protocol.ServerFrame;
import crossword.script.language.Script;
import crossword.script.language.ScriptParser;
import crossword.script.language.Step;
import crossword.script.report.Outcome;
import crossword.script.run.Dialect;
import crossword.script.run.Runner;
import crossword.testkit.stage.GameSubject;
import crossword.testkit.stage.Target;
import io.netty.buffer.ByteBuf;
import io.netty.channel.ChannelHandler;
import io.netty.channel.ChannelHandlerContext;
import io.netty.handler.codec.MessageToMessageDecoder;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicContainer;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;

class ConformanceTest {
  private static final Path SUITE = Path.of("scripts");
  private static final ObjectMapper JSON = new ObjectMapper();

  @TestFactory
  Stream<DynamicContainer> theServerPassesTheSuiteOnEveryFraming() throws IOException {
    List<DynamicContainer> framings = new ArrayList<>();
    for (Framing framing : Framing.values()) {
      Stream<DynamicTest> tests = ScriptTests.in(SUITE, ScriptRunner.embedded().framing(framing));
      framings.add(
          DynamicContainer.dynamicContainer(
              framing.toString(),
              tests.filter(test -> !test.getDisplayName().contains("clients"))));
    }
    return framings.stream();
  }

  @Test
  void aFullServerSaysSoHoweverAnUpgradeIsCut() throws Exception {
    ScriptResult result =
        ScriptRunner.embedded()
            .framing(Framing.WEBSOCKET)
            .atEveryCut()
            .run(SUITE.resolve("full/server-full.script"));
    assertThat(result.status()).as(result.detail()).isEqualTo(ScriptResult.Status.PASSED);
  }

  /**
   * Runs the suite against a server whose every line passes through {@code change}, one for each
   * connection.
   */
  private static List<String> failuresWith(Supplier<Consumer<ObjectNode>> change) throws Exception {
    List<String> failed = new ArrayList<>();
    for (Path script : ScriptRunner.scriptsIn(SUITE)) {
      try (GameSubject changed =
          new GameSubject(new Target.Embedded(), Framing.LINES) {
            @Override
            public Dialect dialect(Script script) {
              return (pipeline, framing, address) -> {
                BooleanSupplier ready = super.dialect(script).addFramer(pipeline, framing, address);
                pipeline.addLast(changing(change.get()));
                return ready;
              };
            }
          }) {
        if (new Runner(changed, Runner.USUAL_TIMEOUT, false).run(script).status()
            == Outcome.Status.FAILED) {
          failed.add(script.getFileName().toString());
        }
      }
    }
    return failed;
  }

  private static ChannelHandler changing(Consumer<ObjectNode> change) {
    return new MessageToMessageDecoder<ByteBuf>() {
      @Override
      protected void decode(ChannelHandlerContext context, ByteBuf message, List<Object> out)
          throws IOException {
        ObjectNode frame = (ObjectNode) JSON.readTree(message.toString(UTF_8));
        change.accept(frame);
        out.add(frame.toString());
      }
    };
  }

  private static boolean is(JsonNode frame, String type) {
    return frame.path("type").asText().equals(type);
  }

  @Test
  void aServerThatKeepsTheTurnAfterAMissFails() throws Exception {
    assertThat(
            failuresWith(
                () -> {
                  AtomicReference<JsonNode> guesser = new AtomicReference<>();
                  return frame -> {
                    if (is(frame, "RESULT")) {
                      guesser.set(frame.get("player"));
                    } else if (is(frame, "PROMPT") && guesser.get() != null) {
                      frame.set("player", guesser.getAndSet(null));
                    }
                  };
                }))
        .contains("wrong-guess-passes-the-turn.script")
        .doesNotContain("right-guess-keeps-the-turn.script");
  }

  @Test
  void aServerThatMindsLetterCaseFails() throws Exception {
    assertThat(
            failuresWith(
                () ->
                    frame -> {
                      if (is(frame, "RESULT")
                          && frame.get("answer").asText().matches(".*[A-Z].*")) {
                        frame.put("correct", false);
                      }
                    }))
        .contains("case-never-matters.script")
        .doesNotContain("right-guess-keeps-the-turn.script");
  }

  @Test
  void aServerThatLeaksAnAnswerFails() throws Exception {
    assertThat(
            failuresWith(
                () ->
                    frame -> {
                      if (is(frame, "BOARD")) {
                        ((ArrayNode) frame.get("cells").get(0)).set(1, "A");
                      }
                    }))
        .contains("no-answer-leaks.script");
    assertThat(
            failuresWith(
                () ->
                    frame ->
                        frame
                            .path("entries")
                            .forEach(entry -> ((ObjectNode) entry).put("answer", "CAT"))))
        .contains("no-answer-leaks.script");
  }

  private static Predicate<String> schema(String side) throws IOException {
    ObjectNode document =
        (ObjectNode) JSON.readTree(Path.of("../docs/frames.schema.json").toFile());
    document.remove("anyOf");
    // The published schema allows unknown fields. What this project itself sends must have none.
    document.findParents("properties").stream()
        .filter(node -> side.equals("server"))
        .forEach(node -> ((ObjectNode) node).put("additionalProperties", false));
    Schema schema =
        SchemaRegistry.withDefaultDialect(SpecificationVersion.DRAFT_2020_12)
            .getSchema(document.put("$ref", "#/$defs/" + side).toString());
    return frame -> schema.validate(frame, InputFormat.JSON).isEmpty();
  }

  @Test
  void theSuiteDrawsEveryFrameAndErrorAndAllFitTheSchema() throws Exception {
    List<ObjectNode> frames = new ArrayList<>();
    assertThat(failuresWith(() -> frames::add)).isEmpty();

    assertThat(frames).extracting(ObjectNode::toString).allMatch(schema("server"));
    assertThat(frames.stream().map(frame -> frame.get("type").asText()).distinct())
        .hasSize(ServerFrame.class.getPermittedSubclasses().length);
    // A client cannot cause server_error; the server's own tests do.
    assertThat(
            frames.stream()
                .filter(frame -> is(frame, "ERROR"))
                .map(frame -> frame.get("code").asText())
                .distinct())
        .containsExactlyInAnyOrderElementsOf(
            Arrays.stream(ErrorCode.values())
                .filter(code -> code != ErrorCode.SERVER_ERROR)
                .map(ErrorCode::toString)
                .toList());
  }

  @Test
  void theSchemaAcceptsExactlyThoseFramesOfTheSuiteThatTheCodecDoes() throws Exception {
    Predicate<String> client = schema("client");
    Predicate<String> server = schema("server");
    Set<Boolean> verdicts = new HashSet<>();
    for (Path file : ScriptRunner.scriptsIn(SUITE)) {
      Script script = ScriptParser.parse(file);
      for (Step step : script.steps()) {
        if (script.forClients()
            && step.verb() == Step.Verb.SEND
            && !file.toString().contains("unknown")) {
          assertThat(step.text()).as(file + ":" + step.line()).matches(server);
        } else if (!script.forClients()
            && step.verb() == Step.Verb.SEND
            && step.text().endsWith("}")) {
          boolean read =
              catchThrowableOfType(
                      BadFrameException.class,
                      () -> FrameJson.readClientFrame(step.text().getBytes(UTF_8)))
                  == null;
          assertThat(client.test(step.text())).as(file + ":" + step.line()).isEqualTo(read);
          verdicts.add(read);
        }
      }
    }
    assertThat(verdicts).containsExactlyInAnyOrder(true, false);
  }

  @Test
  void theExamplesOfTheProtocolPageFitTheSchema() throws IOException {
    List<String> page = Files.readAllLines(Path.of("../docs/protocol.md"));

    assertThat(page)
        .filteredOn(line -> line.startsWith("> {"))
        .extracting(line -> line.substring(2))
        .isNotEmpty()
        .allMatch(schema("client"));
    assertThat(page)
        .filteredOn(line -> line.startsWith("< {"))
        .extracting(line -> line.substring(2))
        .isNotEmpty()
        .allMatch(schema("server"));
  }
}
