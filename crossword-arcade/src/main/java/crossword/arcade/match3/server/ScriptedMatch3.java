package crossword.arcade.match3.server;

import crossword.arcade.match3.Messages;
import crossword.protocol.Framing;
import crossword.protocol.wire.BareJsonFramer;
import crossword.runtime.log.Log;
import crossword.runtime.virtual.ScriptedGame;
import io.netty.channel.ChannelPipeline;
import io.netty.channel.EventLoop;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.time.InstantSource;
import java.util.Map;
import java.util.Set;

/** The contest's server, as scripts run it. A script's puzzle is its game file. */
public final class ScriptedMatch3 implements ScriptedGame {
  @Override
  public String name() {
    return "match3";
  }

  @Override
  public void addToClient(ChannelPipeline pipeline, Framing framing, String server) {
    pipeline.addLast(new BareJsonFramer(Messages.MAX_BYTES));
  }

  @Override
  public Set<String> options() {
    return Set.of("delay", "max-moves");
  }

  @Override
  public Server start(EventLoop loop, InstantSource clock, Path folder, Map<String, String> options)
      throws IOException {
    Contest.Terms usual = Contest.Terms.DEFAULT;
    Duration delay =
        options.containsKey("delay")
            ? Duration.ofMillis(Math.round(1000 * Double.parseDouble(options.get("delay"))))
            : usual.delay();
    Contest.Terms terms =
        new Contest.Terms(
            delay, usual.deadline(), ScriptedGame.number(options, "max-moves", usual.maxMoves()));
    return new Server(
        new Contest(
            Contest.load(ScriptedGame.file(folder)),
            terms,
            new Scoreboard(null, Log.SILENT),
            loop,
            Log.SILENT));
  }
}
