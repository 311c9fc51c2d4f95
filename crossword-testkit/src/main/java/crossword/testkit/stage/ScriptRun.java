package crossword.testkit.stage;

import crossword.protocol.Framing;
import crossword.runtime.text.SafeText;
import crossword.testkit.script.Expectation;
import crossword.testkit.script.Script;
import crossword.testkit.script.ScriptFault;
import crossword.testkit.script.Step;
import crossword.testkit.script.Variables;
import java.io.IOException;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Performs a script's steps on a stage, and stops at the first that fails. */
public final class ScriptRun {
  private static final int SHOWN_CHARACTERS = 600;

  private final Script script;
  private final Stage stage;
  private final Framing framing;
  private final Variables variables = new Variables();
  private final Map<String, Peer> peers = new HashMap<>();

  /**
   * Who sent last, if nothing has been heard since. Over sockets, another's frame could overtake
   * theirs.
   */
  private String inFlight = "";

  public ScriptRun(Script script, Stage stage, Framing framing) {
    this.script = script;
    this.stage = stage;
    this.framing = framing;
  }

  public void run() throws ScriptFault, InterruptedException {
    for (Step step : script.steps()) {
      try {
        perform(step);
      } catch (IOException | IllegalArgumentException fault) {
        throw new ScriptFault(step.line(), String.valueOf(fault.getMessage()));
      }
    }
  }

  private void perform(Step step) throws ScriptFault, IOException, InterruptedException {
    switch (asRunner(step.verb())) {
      case CONNECT -> connect(step, framing);
      case USE -> connect(step, Framing.valueOf(step.text().toUpperCase(Locale.ROOT)));
      case SEND -> {
        for (int i = 0; i < step.count(); i++) {
          sender(step).send(variables.fill(step));
        }
      }
      case PART -> sender(step).part(step.count(), variables.fill(step));
      case REST -> sender(step).rest();
      case RAW -> sender(step).raw(variables.rawBytes(step));
      case CLOSE -> sender(step).close();
      case WAIT -> stage.pass(step.time());
      case HOST, TYPE, SHOWS -> offstage(step);
      case NEXT -> expect(step, false);
      case EVENTUALLY -> expect(step, true);
      case QUIET -> quiet(step);
      case CLOSED -> closed(step, false);
      case EVENTUALLY_CLOSED -> closed(step, true);
    }
  }

  /**
   * Arrows are always read from the client's side, so they change roles when the runner is the
   * server.
   */
  private Step.Verb asRunner(Step.Verb verb) {
    return !script.forClients()
        ? verb
        : switch (verb) {
          case SEND -> Step.Verb.NEXT;
          case NEXT -> Step.Verb.SEND;
          case CLOSE -> Step.Verb.CLOSED;
          case CLOSED, EVENTUALLY_CLOSED -> Step.Verb.CLOSE;
          default -> verb;
        };
  }

  private Peer connect(Step step, Framing chosen)
      throws ScriptFault, IOException, InterruptedException {
    order(step);
    Peer peer = stage.connect(step.who(), chosen);
    peers.put(step.who(), peer);
    if (!script.forClients() && !stage.await(peer::ready, System.nanoTime())) {
      throw new ScriptFault(step.line(), "The server did not accept the WebSocket upgrade.");
    }
    return peer;
  }

  private Peer peer(Step step) throws ScriptFault, IOException, InterruptedException {
    Peer peer = peers.get(step.who());
    return peer != null ? peer : connect(step, framing);
  }

  private Peer sender(Step step) throws ScriptFault, IOException, InterruptedException {
    Peer peer = peer(step);
    order(step);
    return peer;
  }

  private void order(Step step) throws InterruptedException {
    if (!inFlight.isEmpty()
        && (!inFlight.equals(step.who())
            || step.verb() == Step.Verb.REST
            || step.verb() == Step.Verb.RAW)) {
      stage.settle();
    }
    inFlight = step.who();
  }

  private void offstage(Step step) throws ScriptFault, IOException, InterruptedException {
    if (!step.who().isEmpty()) {
      peer(step);
    }
    Optional<String> fault = stage.offstage(step.verb(), step.who(), variables.fill(step));
    if (fault.isPresent()) {
      throw new ScriptFault(step.line(), step.who() + " did not show that.\n" + fault.get());
    }
  }

  /**
   * Returns the next message, or null if none comes. A client's PING is answered, unless it is
   * awaited.
   */
  private @Nullable String next(Peer peer, long since, boolean pingAwaited)
      throws InterruptedException {
    inFlight = "";
    while (stage.await(peer::hasNews, since)) {
      String message = peer.take();
      if (message == null || pingAwaited || !answerPing(peer, message)) {
        return message;
      }
    }
    return null;
  }

  private boolean answerPing(Peer peer, String message) {
    boolean ping = script.forClients() && Expectation.field(message, "type").equals("PING");
    if (ping) {
      peer.send("{\"type\":\"PONG\"}");
    }
    return ping;
  }

  private void expect(Step step, boolean skipping)
      throws ScriptFault, IOException, InterruptedException {
    Peer peer = peer(step);
    Expectation expected = new Expectation(step, variables);
    long since = System.nanoTime();
    String closest = null;
    String difference = null;
    do {
      String actual = next(peer, since, expected.sameKind("{\"type\":\"PING\"}"));
      if (actual == null) {
        break;
      }
      Optional<String> differs = expected.difference(actual);
      if (differs.isEmpty()) {
        return;
      }
      if (closest == null || expected.sameKind(actual) || !expected.sameKind(closest)) {
        closest = actual;
        difference = differs.get();
      }
    } while (skipping);
    throw mismatch(
        step,
        expected.toString(),
        closest == null ? silence(peer) : shortened(closest) + "\n differs: " + difference);
  }

  private void quiet(Step step) throws ScriptFault, IOException, InterruptedException {
    Peer peer = peer(step);
    stage.settle();
    for (String unread = peer.take(); unread != null; unread = peer.take()) {
      if (!answerPing(peer, unread)) {
        throw mismatch(step, "nothing", shortened(unread));
      }
    }
  }

  private void closed(Step step, boolean skipping)
      throws ScriptFault, IOException, InterruptedException {
    Peer peer = peer(step);
    long since = System.nanoTime();
    for (String unread = next(peer, since, false);
        unread != null;
        unread = next(peer, since, false)) {
      if (!skipping) {
        throw mismatch(step, "the end of the connection", shortened(unread));
      }
    }
    if (!peer.closed()) {
      throw mismatch(step, "the end of the connection", "it is still open");
    }
  }

  private static String silence(Peer peer) {
    return peer.closed() ? "the end of the connection" : "nothing";
  }

  private static String shortened(String message) {
    return SafeText.of(
        message.length() > SHOWN_CHARACTERS
            ? message.substring(0, SHOWN_CHARACTERS) + "..."
            : message);
  }

  private ScriptFault mismatch(Step step, String expected, String actual) {
    return new ScriptFault(
        step.line(),
        step.who()
            + (script.forClients() ? " sent" : " got")
            + " something else.\nexpected: "
            + expected
            + "\n  actual: "
            + actual);
  }
}
