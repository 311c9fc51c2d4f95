package crossword.script;

import static crossword.script.Scripts.run;
import static org.assertj.core.api.Assertions.assertThat;

import io.netty.channel.ChannelHandler;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The same script and pipeline get the same verdict in virtual time and on a real socket. */
class DifferentialTest {
  @AutoClose private final RealServers real = new RealServers();

  private void bothGive(
      boolean verdict,
      Supplier<ChannelHandler> server,
      UnaryOperator<Conversations> framing,
      String script) {
    Conversations live = real.serve(server.get()).timeout(Duration.ofMillis(verdict ? 5_000 : 500));
    for (Conversations each : List.of(Conversations.with(server), live)) {
      ConversationResult result = run(framing.apply(each), script);
      assertThat(result.passed()).as(script + "\n" + result.detail()).isEqualTo(verdict);
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '@',
      quoteCharacter = '`',
      textBlock =
          """
          true  @ ada > GET /200|ada < 200 hello|ada > GET /200 HTTP/1.1|ada < hello|ada quiet
          true  @ ada > POST /201 [Pet: 42] {"a":1,"b":2}|ada < 201 [location: /pets/?{id}] {"b":2}|ada > PUT /200 ${id}|ada < 200 42
          true  @ ada > GET /500|ada < 500|ada > HEAD /200|ada < 200
          true  @ ada > GET /200 [Connection: close]|ada < 200 hello|ada closed
          true  @ ada raw GET /404 HTTP/1.1\\r\\n\\r\\n|ada < 404 hello
          false @ ada > GET /500|ada < hello
          false @ ada > GET /302|ada < 200
          false @ ada > GET /200|ada < 200 goodbye
          false @ ada > GET /200|ada < 200 [Location: /pets/8]
          false @ ada > GET /200|ada never sees hello
          """)
  void http(boolean verdict, String script) {
    bothGive(verdict, Servers::http, Conversations::http, script);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '@',
      textBlock =
          """
          true  @ ada > héllo|bob > you|ada < héllo|bob < you|ada quiet
          true  @ ada > bye|ada closed
          false @ ada > hi|ada quiet
          false @ ada > hi|ada < hi|ada closed
          """)
  void webSocket(boolean verdict, String script) {
    bothGive(verdict, Servers::webSocket, plain -> plain.webSocket("/chat"), script);
    bothGive(
        verdict,
        () -> Servers.secure(Servers.webSocket()),
        plain -> plain.tls().webSocket("chat"),
        script);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '@',
      textBlock =
          """
          true  @ ada > hi|ada <hex 68 69 0D 0A|ada quiet|ada > bye|ada < bye|ada closed
          true  @ ada > one|ada half-closes|ada < one|ada < you are done|ada closed
          true  @ ada > hi|ada < hi|ada closes|bob > reset?|bob < false
          true  @ ada > hi|ada < hi|ada resets|bob > reset?|bob < true
          true  @ ada > secret|bob > other|bob never sees secret
          false @ ada > my secret|ada never sees secret
          false @ ada > hi|ada < hi|ada closed
          """)
  void tls(boolean verdict, String script) {
    bothGive(verdict, () -> Servers.secure(new ToyServer()), Conversations::tls, script);
  }

  /** Each conversation is right by a model of the server. Every third then has one step spoiled. */
  @ParameterizedTest
  @ValueSource(ints = {1, 2, 3, 4, 5, 6, 7, 8, 9})
  void randomConversations(int seed) {
    Random random = new Random(seed);
    List<String> steps = new ArrayList<>();
    for (int i = 0; i < 4; i++) {
      String word = "w" + random.nextInt(1_000);
      List<String> moves =
          List.of(
              "@ > %|@ > %|@ 2 times < %",
              "@ part 2 %|@ quiet|@ rest|@ < %",
              "@ stops reading|@ > %|@ quiet|@ reads|@ < %",
              "@ > %|@ half-closes|@ < %|@ < you are done|@ closed|@ connects",
              "@ > %|@ < %|@ raw half|@ resets|@ connects",
              "@ > %|@ > bye|@ < %|@ < bye|@ closed|@ connects");
      steps.add(
          moves
              .get(random.nextInt(moves.size()))
              .replace("@", random.nextBoolean() ? "ada" : "bob")
              .replace("%", word));
    }
    boolean spoiled = seed % 3 == 0;
    if (spoiled) {
      int place = random.nextInt(steps.size());
      steps.set(place, steps.get(place).replaceFirst("< w", "< x"));
    }

    bothGive(!spoiled, ToyServer::new, plain -> plain, String.join("|", steps));
  }
}
