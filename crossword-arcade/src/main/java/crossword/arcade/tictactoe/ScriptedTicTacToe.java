package crossword.arcade.tictactoe;

import crossword.arcade.lines.LineHandler;
import crossword.protocol.Framing;
import crossword.protocol.wire.LineFramer;
import crossword.runtime.log.Log;
import crossword.runtime.net.Limits;
import crossword.runtime.virtual.ScriptedGame;
import io.netty.channel.ChannelPipeline;
import io.netty.channel.EventLoop;
import java.nio.file.Path;
import java.time.InstantSource;
import java.util.Map;
import java.util.Set;

/** Tic-tac-toe, as scripts run it. */
public final class ScriptedTicTacToe implements ScriptedGame {
  @Override
  public String name() {
    return "tictactoe";
  }

  @Override
  public void addToClient(ChannelPipeline pipeline, Framing framing, String server) {
    pipeline.addLast(new LineFramer(LineHandler.MAX_LINE_BYTES, "\n"));
  }

  @Override
  public Set<String> options() {
    return Set.of("tables");
  }

  @Override
  public Server start(
      EventLoop loop, InstantSource clock, Path folder, Map<String, String> options) {
    return new Server(
        new TicTacToe(ScriptedGame.number(options, "tables", 1), loop, Log.SILENT)
            .pipeline(ScriptedGame.number(options, "max-rate", Limits.FRAMES_A_SECOND)));
  }
}
