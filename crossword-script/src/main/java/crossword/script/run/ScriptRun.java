package crossword.script.run;

import crossword.script.language.ExactBytes;
import crossword.script.language.Expectation;
import crossword.script.language.Script;
import crossword.script.language.ScriptFault;
import crossword.script.language.Step;
import crossword.script.language.Variables;
import crossword.script.stage.Stage;
import java.io.IOException;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;

/** Performs a script's steps once, on one stage, and stops at the first that fails. */
final class ScriptRun implements AutoCloseable {
  /** A client may first connect only to see whether the port is open, or to fetch a page. */
  private static final int MOST_PROBES = 10;

  private final Script script;
  private final Stage stage;
  private final Dialect dialect;
  private final Sender sender;
  private final boolean onlyMessages;
  private final Variables variables = new Variables();
  private final Map<String, Peer> peers = new LinkedHashMap<>();
  private final List<Peer> everyPeer = new ArrayList<>();

  /**
   * Who acted last, if nothing has been awaited since. On sockets, another's bytes could overtake
   * theirs.
   */
  private String inFlight = "";

  ScriptRun(Script script, Stage stage, Dialect dialect, Sender sender) {
    this.script = script;
    this.stage = stage;
    this.dialect = dialect;
    this.sender = sender;
    onlyMessages = !script.has(Step.Verb.NEXT_HEX) && !script.has(Step.Verb.NEXT_RAW);
  }

  void performSteps() throws ScriptFault, InterruptedException {
    for (Step step : script.steps()) {
      sender.begin(step);
      stage.transcript().step(step);
      try {
        perform(step);
      } catch (IOException | IllegalArgumentException fault) {
        throw new ScriptFault(step.line(), String.valueOf(fault.getMessage()));
      } catch (ScriptFault symptom) {
        failIf(stage.crash(), step.line());
        throw symptom;
      }
      failIf(stage.crash(), step.line());
      peers.values().forEach(Peer::closeIfServerHas);
    }
    sender.flush();
  }

  /** Returns everything that each connection has brought, whether a step has read it or not. */
  Map<String, List<byte[]>> output() throws InterruptedException {
    stage.settle();
    Map<String, List<byte[]>> output = new LinkedHashMap<>();
    for (Peer peer : everyPeer) {
      String name = "What " + peer.who() + (script.forClients() ? " sent" : " got");
      output.put(
          output.containsKey(name) ? name + " on connection " + (output.size() + 1) : name,
          peer.everything());
    }
    return output;
  }

  private static void failIf(Optional<String> fault, int line) throws ScriptFault {
    if (fault.isPresent()) {
      throw new ScriptFault(line, fault.get());
    }
  }

  private void perform(Step step) throws ScriptFault, IOException, InterruptedException {
    switch (step.verb()) {
      case CONNECT -> connect(step, step.text().toLowerCase(Locale.ROOT));
      case SEND -> {
        Peer peer = actor(step);
        String message = variables.fill(step);
        for (int i = 0; i < step.count(); i++) {
          peer.send(message);
        }
      }
      case PART -> actor(step).sendPart(step.count(), variables.fill(step));
      case REST -> actor(step).sendRest();
      case SEND_RAW, SEND_HEX -> actor(step).send(exactBytes(step).bytes());
      case CLOSE -> actor(step).close();
      case RESET -> actor(step).reset();
      case HALF_CLOSE -> actor(step).halfClose();
      case STOP_READING -> actor(step).setReading(false);
      case READ -> actor(step).setReading(true);
      case WAIT -> stage.pass(step.time());
      case HOST -> stage.offstage(step, variables.fill(step));
      case CALL, TYPE, SHOWS -> {
        peer(step);
        stage.offstage(step, variables.fill(step));
      }
      case NEXT -> check(step).next(new Expectation(step, variables));
      case EVENTUALLY -> check(step).eventually(new Expectation(step, variables));
      case NEXT_RAW, NEXT_HEX -> {
        ExactBytes expected = exactBytes(step);
        expected.capture(check(step).exactly(expected), variables);
      }
      case QUIET -> check(step).quiet();
      case NEVER_SEES -> check(step).neverSees(variables.fill(step));
      case CLOSED -> check(step).closed(/* skipping= */ false);
      case EVENTUALLY_CLOSED -> check(step).closed(/* skipping= */ true);
    }
  }

  private ExactBytes exactBytes(Step step) throws ScriptFault {
    return ExactBytes.of(step, variables.fill(step));
  }

  private Peer connect(Step step, String framing) throws IOException, InterruptedException {
    keepOrder(step);
    for (int tries = 1; ; tries++) {
      Peer peer = new Peer(step.who(), dialect, framing, sender, stage, script, onlyMessages);
      everyPeer.add(peer);
      peers.put(step.who(), peer);
      if (peer.shakeHands()) {
        return peer;
      } else if (!script.forClients()) {
        throw new IOException("The server did not complete the framing's handshake.");
      } else if (peer.ending().isEmpty() || tries == MOST_PROBES) {
        throw new IOException("The client connected, but sent no frame.");
      }
    }
  }

  /** A name's first use connects it. */
  private Peer peer(Step step) throws IOException, InterruptedException {
    Peer peer = peers.get(step.who());
    if (peer == null) {
      peer = connect(step, "");
      inFlight = "";
    }
    return peer;
  }

  private Peer actor(Step step) throws IOException, InterruptedException {
    Peer peer = peer(step);
    keepOrder(step);
    return peer;
  }

  /** Lets the last action arrive before the next, unless one name is just sending on or closing. */
  private void keepOrder(Step step) throws InterruptedException {
    boolean goesOn =
        inFlight.equals(step.who())
            && EnumSet.of(Step.Verb.SEND, Step.Verb.PART, Step.Verb.CLOSE, Step.Verb.HALF_CLOSE)
                .contains(step.verb());
    if (!inFlight.isEmpty() && !goesOn) {
      stage.settle();
      peers.values().forEach(Peer::closeIfServerHas);
    }
    inFlight = step.who();
  }

  private Check check(Step step) throws IOException, InterruptedException {
    Peer peer = peer(step);
    inFlight = "";
    return new Check(step, peer, stage, dialect, script.forClients());
  }

  @Override
  public void close() {
    everyPeer.forEach(Peer::release);
  }
}
