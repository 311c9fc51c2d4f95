package crossword.testkit.stage;

import crossword.protocol.Framing;
import crossword.runtime.virtual.ScriptedGame;
import crossword.script.language.Script;
import crossword.script.language.ScriptFault;
import crossword.script.run.Dialect;
import crossword.script.run.Runner;
import crossword.script.run.Subject;
import crossword.script.split.Search;
import crossword.script.stage.Stage;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.ServiceLoader;
import java.util.Set;

/** A target, as the subject of one script. Closing deletes the folder of the script's puzzle. */
public class GameSubject implements Subject, AutoCloseable {
  /** Each run starts a whole server, so a long send is cut at fewer places than a library's is. */
  private static final int EFFORT = 2_000;

  private static final List<ScriptedGame> GAMES =
      ServiceLoader.load(ScriptedGame.class, GameSubject.class.getClassLoader()).stream()
          .map(ServiceLoader.Provider::get)
          .toList();

  private final Gamedata gamedata = new Gamedata();
  private final Target target;
  private final Framing framing;

  public GameSubject(Target target, Framing framing) {
    this.target = target;
    this.framing = framing;
  }

  /** Returns nothing for a protocol that is not one of this project's. */
  static Optional<ScriptedGame> gameOf(Script script) {
    String name = script.game().isEmpty() ? ScriptedCrossword.NAME : script.game();
    return GAMES.stream().filter(game -> game.name().equals(name)).findFirst();
  }

  @Override
  public Optional<String> lacks(Script script) {
    return Runner.wrongSide(script, target instanceof Target.Client)
        .map(reason -> script.forClients() ? reason + ", which needs --listen" : reason)
        .or(() -> target.lacks(script));
  }

  @Override
  public Dialect dialect(Script script) {
    return dialectOf(script, framing, isLive());
  }

  @Override
  public boolean isLive() {
    return !(target instanceof Target.Embedded);
  }

  @Override
  public int effort() {
    return isLive() ? Search.LIVE_EFFORT : EFFORT;
  }

  /**
   * A live program is held to the schema if the script says that it plays the crossword. One that
   * names neither a game nor a puzzle may be for some other protocol of JSON lines.
   */
  public static Dialect dialectOf(Script script, Framing framing, boolean live) {
    boolean crossword =
        script.game().isEmpty()
            ? !script.puzzle().isEmpty()
            : Set.of(ScriptedCrossword.NAME, ScriptedHost.NAME).contains(script.game());
    return gameOf(script)
        .<Dialect>map(
            game -> new GameDialect(game, framing, script.forClients(), live && crossword))
        .orElseGet(Dialect::lines);
  }

  @Override
  public Stage open(Script script, Duration timeout) throws ScriptFault, IOException {
    return target.open(script, gamedata, timeout);
  }

  @Override
  public void close() {
    gamedata.close();
  }
}
