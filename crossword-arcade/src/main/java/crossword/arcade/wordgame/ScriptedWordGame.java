package crossword.arcade.wordgame;

import crossword.protocol.Framing;
import crossword.protocol.wire.FrameSizes;
import crossword.protocol.wire.LineFramer;
import crossword.runtime.log.Log;
import crossword.runtime.net.Limits;
import crossword.runtime.virtual.ScriptedGame;
import io.netty.channel.ChannelPipeline;
import io.netty.channel.EventLoop;
import java.io.IOException;
import java.nio.file.Path;
import java.time.InstantSource;
import java.util.Map;
import java.util.Random;
import java.util.Set;

/** The word game, as scripts run it. A script's puzzle is its list of words. */
public final class ScriptedWordGame implements ScriptedGame {
  @Override
  public String name() {
    return "wordgame";
  }

  @Override
  public void addToClient(ChannelPipeline pipeline, Framing framing, String server) {
    pipeline.addLast(new LineFramer(FrameSizes.FROM_SERVER, "\r\n"));
  }

  @Override
  public Set<String> options() {
    return Set.of("guesses");
  }

  @Override
  public Server start(EventLoop loop, InstantSource clock, Path folder, Map<String, String> options)
      throws IOException {
    WordGame game =
        new WordGame(
            Lexicon.read(ScriptedGame.file(folder)),
            ScriptedGame.number(options, "guesses", WordGame.DEFAULT_GUESSES),
            new Random(1),
            loop,
            Log.SILENT);
    return new Server(
        game.pipeline(ScriptedGame.number(options, "max-rate", Limits.FRAMES_A_SECOND)));
  }
}
