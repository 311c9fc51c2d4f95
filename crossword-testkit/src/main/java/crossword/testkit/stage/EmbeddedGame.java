package crossword.testkit.stage;

import crossword.runtime.net.Limits;
import crossword.runtime.net.OpenConnections;
import crossword.runtime.virtual.ScriptedGame;
import crossword.script.language.Script;
import crossword.script.language.ScriptFault;
import crossword.script.language.Step;
import crossword.script.stage.Stage;
import crossword.script.virtual.Tested;
import crossword.script.virtual.VirtualStage;
import crossword.script.virtual.VirtualTime;
import io.netty.channel.ChannelHandler;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.concurrent.CompletableFuture;

/** Starts one of this project's servers in virtual time, as a script's settings ask. */
final class EmbeddedGame {
  private EmbeddedGame() {}

  static Stage open(ScriptedGame game, Script script, Path folder) throws ScriptFault, IOException {
    check(game, script);
    VirtualTime time = new VirtualTime();
    ScriptedGame.Server server = game.start(time.loop(), time.clock(), folder, script.options());
    OpenConnections connections =
        new OpenConnections(
            ScriptedGame.number(script.options(), "max-connections", Limits.CONNECTIONS),
            server.initializer());
    return new VirtualStage(
        time,
        new Tested() {
          @Override
          public ChannelHandler handler() {
            return connections;
          }

          @Override
          public boolean mayUseThreads() {
            return false;
          }

          @Override
          public void host(String step) {
            CompletableFuture<?> done =
                step.equals("stops the server")
                    ? connections.shutDown(false)
                    : server.host().apply(step);
            CompletableFuture<String> refusal =
                done.handle(
                    (result, fault) -> fault == null ? "" : String.valueOf(fault.getMessage()));
            time.runDueTasks();
            if (!refusal.getNow("").isEmpty()) {
              throw new IllegalArgumentException(refusal.join());
            }
          }
        });
  }

  private static void check(ScriptedGame game, Script script) throws ScriptFault {
    Set<String> known = new TreeSet<>(game.options());
    known.addAll(List.of("max-rate", "max-connections"));
    for (String option : script.options().keySet()) {
      if (!known.contains(option)) {
        throw new ScriptFault(
            0,
            "There is no option " + option + ". The options are " + String.join(", ", known) + ".");
      }
    }
    for (Step step : script.steps()) {
      boolean expectsMessage = step.verb() == Step.Verb.NEXT || step.verb() == Step.Verb.EVENTUALLY;
      if (expectsMessage
          && game.name().equals(ScriptedCrossword.NAME)
          && !step.text().startsWith("{")) {
        throw new ScriptFault(
            step.line(), "A frame is expected as a JSON object, such as {\"type\":\"LOBBY\"}.");
      }
    }
  }
}
